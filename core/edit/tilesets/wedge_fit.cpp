// Finds the block, slab or slope in a tile's pixels. Declared in tile_collision.h.
#include "core/edit/tilesets/tile_collision.h"

namespace stile {
namespace {

using Base = Wedge::Base;

/// A tile's opaque pixels, as columns that stand on one of its sides.
class Columns {
public:
    Columns(const Image& image, const IntRect& rect, Base base) {
        const bool upright = base == Base::Bottom || base == Base::Top;
        const bool fromFar = base == Base::Bottom || base == Base::Right;
        count = upright ? rect.width() : rect.height();
        height = upright ? rect.height() : rect.width();
        sums_.reserve(static_cast<std::size_t>(count) * (height + 1));
        for (int column = 0; column < count; ++column) {
            sums_.push_back(0);
            for (int out = 0; out < height; ++out) {
                const int across = fromFar ? height - 1 - out : out;
                const Point pixel =
                    rect.min + (upright ? Point{column, across} : Point{across, column});
                const bool opaque =
                    IntRect::at({}, image.size).contains(pixel) && image.at(pixel) >> 24 >= 128;
                sums_.push_back(sums_.back() + (opaque ? 1 : 0));
            }
        }
    }

    /// How much of a column is opaque between two distances from the base, in pixels.
    double opaque(int column, double from, double to) const {
        return std::max(0.0, upTo(column, to) - upTo(column, from));
    }
    double clear(int column, double from, double to) const {
        return std::max(0.0, to - from) - opaque(column, from, to);
    }

    int count = 0;
    int height = 0;

private:
    double upTo(int column, double out) const {
        out = std::clamp<double>(out, 0, height);
        const int whole = std::min(static_cast<int>(out), height - 1);
        const int* sums = &sums_[static_cast<std::size_t>(column) * (height + 1) + whole];
        return sums[0] + (sums[1] - sums[0]) * (out - whole);
    }

    std::vector<int> sums_;
};

/// How art departs from a profile, in shares of the tile's area.
struct Misfit {
    double area = 0; ///< The profile's own.
    double missing = 0;
    double extra = 0;
    double deepMissing = 0; ///< Further from the outline than a rough edge or a rounded corner.
    double farExtra = 0;    ///< Further from the surface than grass.

    /// Grass stands on the ground more often than the ground is notched.
    double cost() const { return missing + 0.6 * extra; }
};

double reachAt(const Columns& columns, Profile profile, int column) {
    return std::lerp(profile.left, profile.right, (column + 0.5) / columns.count) * columns.height /
           stepsPerTile;
}

Misfit misfitOf(const Columns& columns, Profile profile) {
    const double rough = columns.height / 8.0;
    const int inset = (columns.count + 4) / 8;
    const double share = 1.0 / columns.count / columns.height;
    Misfit misfit;
    for (int column = 0; column < columns.count; ++column) {
        const double reach = reachAt(columns, profile, column);
        misfit.area += reach * share;
        misfit.missing += columns.clear(column, 0, reach) * share;
        misfit.extra += columns.opaque(column, reach, columns.height) * share;
        misfit.farExtra += columns.opaque(column, reach + rough, columns.height) * share;
        if (column >= inset && column < columns.count - inset)
            misfit.deepMissing += columns.clear(column, rough, reach - rough) * share;
    }
    return misfit;
}

/// Ground runs on into the next tile, where a bush or a stone has tapered off.
bool reachesEnd(const Columns& columns, Profile profile, bool left) {
    const int column = left ? 0 : columns.count - 1;
    const double reach = reachAt(columns, profile, column);
    return columns.opaque(column, 0, reach) >= 0.7 * reach;
}

bool standsOnBase(const Columns& columns, Profile profile) {
    double wanted = 0;
    double found = 0;
    for (int column = 0; column < columns.count; ++column) {
        const double sole = std::min(reachAt(columns, profile, column), columns.height / 8.0);
        wanted += sole;
        found += columns.opaque(column, 0, sole);
    }
    return found >= 0.8 * wanted;
}

/// A row of spikes or of tall grass, which would otherwise pass for a slab.
bool isJagged(const Columns& columns) {
    double climbed = 0;
    for (int column = 1; column < columns.count; ++column)
        climbed += std::abs(columns.opaque(column, 0, columns.height) -
                            columns.opaque(column - 1, 0, columns.height));
    return climbed > 1.25 * columns.height;
}

/// Whether the art rises from one half to the other, as what is only bumpy does not.
bool climbs(const Columns& columns, Profile profile) {
    double found = 0;
    double wanted = 0;
    for (int left = 0, right = columns.count - 1; left < right; ++left, --right) {
        found += columns.opaque(right, 0, columns.height) - columns.opaque(left, 0, columns.height);
        wanted += reachAt(columns, profile, right) - reachAt(columns, profile, left);
    }
    return found * wanted > 0.6 * wanted * wanted;
}

bool isBelievable(const Columns& columns, Profile profile, const Misfit& misfit) {
    if (profile == Profile{})
        return misfit.missing <= 0.16 || (misfit.missing <= 0.28 && misfit.deepMissing <= 0.002);
    if (profile.isSlope() ? !climbs(columns, profile) : isJagged(columns))
        return false;
    const bool reaches =
        profile.isSlope()
            ? reachesEnd(columns, profile, profile.left > profile.right)
            : reachesEnd(columns, profile, true) || reachesEnd(columns, profile, false);
    return reaches && standsOnBase(columns, profile) && misfit.deepMissing <= 0.01 &&
           misfit.farExtra <= 0.04 && misfit.cost() <= std::min(0.12, 0.35 * misfit.area);
}

/// What a rarer wedge has to fit better by. Nothing for one that is not looked for.
std::optional<double> rarityOf(Profile profile, Base base) {
    const auto liesOn = [&](int steps) {
        return profile.left % steps == 0 && profile.right % steps == 0;
    };
    const int rise = std::abs(profile.left - profile.right);
    if (profile == Profile{})
        return base == Base::Bottom ? std::optional(0.0) : std::nullopt;
    if (profile == Profile{0, 0})
        return std::nullopt;
    if (liesOn(12))
        return base == Base::Bottom || base == Base::Top ? 0.02 : 0.025;
    if (base == Base::Left || base == Base::Right)
        return std::nullopt;
    if (liesOn(6))
        return rise == 0 ? 0.035 : rise == 6 ? 0.045 : 0.07;
    if (liesOn(8))
        return rise <= 8 ? 0.045 : 0.07;
    return std::nullopt;
}

} // namespace

std::optional<Wedge> wedgeIn(const Image& image, const IntRect& rect) {
    std::optional<Wedge> best;
    double leastCost = 1;
    if (rect.empty())
        return best;
    constexpr std::array ends{0, 6, 8, 12, 16, 18, 24};
    for (const Base base : {Base::Bottom, Base::Top, Base::Left, Base::Right}) {
        const Columns columns(image, rect, base);
        for (const int left : ends) {
            for (const int right : ends) {
                const Profile profile{left, right};
                const auto rarity = rarityOf(profile, base);
                if (!rarity || *rarity >= leastCost)
                    continue;
                const Misfit misfit = misfitOf(columns, profile);
                // The margin keeps a diagonal, which two bases describe, on the first of them.
                if (misfit.cost() + *rarity < leastCost - 1e-9 &&
                    isBelievable(columns, profile, misfit)) {
                    leastCost = misfit.cost() + *rarity;
                    best = {profile, base};
                }
            }
        }
    }
    return best;
}

} // namespace stile
