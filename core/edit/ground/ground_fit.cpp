#include "core/edit/ground/ground_fit.h"

#include "core/edit/variety.h"

namespace stile {

void GroundOutline::draw(Vec2 from, Vec2 to) {
    const int first = floorToInt(from.x * perTile + 0.5);
    const int last = floorToInt(to.x * perTile + 0.5);
    for (int x = std::min(first, last); x <= std::max(first, last); ++x)
        samples_[x] = first == last ? to.y
                                    : std::lerp(from.y, to.y,
                                                static_cast<double>(x - first) / (last - first));
}

double GroundOutline::at(double x) const {
    const auto found = samples_.lower_bound(floorToInt(x * perTile + 0.5));
    return found == samples_.end() ? samples_.rbegin()->second : found->second;
}

Polygon GroundOutline::points() const {
    Polygon points;
    for (const auto& [x, y] : samples_)
        points.push_back({x / perTile, y});
    return points;
}

namespace {

/// How far the fitted surface may stray from the outline, and so how long a join may be, in tiles.
constexpr int reach = 12;

/// A column's surface. Depths count in steps down from the top of the map.
struct Surface {
    int row = 0;
    Profile profile;

    int leftDepth() const { return (row + 1) * stepsPerTile - profile.left; }
    int rightDepth() const { return (row + 1) * stepsPerTile - profile.right; }
    /// The first row below it and, for a slope, below the tile that carries it.
    int endRow() const { return row + (profile.isSlope() ? 2 : 1); }
    bool operator==(const Surface&) const = default;
};

/// Finds the cheapest run of surfaces from left to right by dynamic programming over the depth at
/// each edge between columns.
class Fitter {
public:
    Fitter(const GroundSite& site, const SlopeSet& set, const GroundOutline& outline)
        : site_(site), set_(set), outline_(outline),
          first_(std::max(site.limits.min.x, floorToInt(outline.left() + 0.5))),
          last_(std::min(site.limits.max.x, floorToInt(outline.right() + 0.5))),
          start_(std::max(site.limits.min.x, first_ - reach)),
          end_(std::min(site.limits.max.x, last_ + reach)) {
        if (first_ >= last_)
            return;
        ground_.resize(static_cast<std::size_t>(end_ - start_) + 2);
        // Beyond the outline, follow the ground outward rather than jump to a ledge above it.
        const auto survey = [&](int x, int neighbour) {
            const bool follow = (x < first_ || x >= last_) && ground(neighbour);
            ground_[x - start_ + 1] = surfaceNear(x, follow ? ground(neighbour)->row - 1
                                                            : floorToInt(outline.at(x + 0.5)));
        };
        for (int x = first_; x <= end_; ++x)
            survey(x, x - 1);
        for (int x = first_ - 1; x >= start_ - 1; --x)
            survey(x, x + 1);
    }

    std::vector<CellChange> changes() {
        std::vector<CellChange> changes;
        if (first_ >= last_)
            return changes;
        auto [x, depth] = search();
        std::vector<Surface> run;
        int base = std::numeric_limits<int>::min();
        for (const Way* way = wayTo(x, depth); way && way->surface; way = wayTo(--x, depth)) {
            run.push_back(*way->surface);
            base = std::max(base, run.back().endRow());
            depth = run.back().leftDepth();
        }
        for (auto surface = run.rbegin(); surface != run.rend(); ++surface)
            build(x++, *surface, base, changes);
        return changes;
    }

private:
    /// The best way to one depth at one edge.
    struct Way {
        double cost = 0;
        std::optional<Surface> surface; ///< Of the column before; nothing where the run starts.
    };

    const std::optional<Surface>& ground(int x) const { return ground_[x - start_ + 1]; }

    const Way* wayTo(int edge, int depth) const {
        const auto found = ways_[edge - start_].find(depth);
        return found == ways_[edge - start_].end() ? nullptr : &found->second;
    }

    std::optional<Profile> profileAt(Point at) {
        const Cell cell = site_.cells.at(at);
        auto [entry, isNew] = profiles_.try_emplace(cell.bits);
        if (isNew)
            entry->second = profileOf(site_.level, cell, site_.layerIsSolid);
        return entry->second;
    }

    /// The top of the ground that `row` is in, or else of the first below it.
    std::optional<Surface> surfaceNear(int x, int row) {
        row = std::clamp(row, site_.limits.min.y, site_.limits.max.y - 1);
        const int lowest = std::min(site_.limits.max.y, row + 256);
        while (row < lowest && !profileAt({x, row}))
            ++row;
        if (row == lowest)
            return std::nullopt;
        while (row > site_.limits.min.y && *profileAt({x, row}) == Profile{} &&
               profileAt({x, row - 1}))
            --row;
        return Surface{row, *profileAt({x, row})};
    }

    /// The cost of starting or ending at `depth` beside `neighbour`.
    static double joinCost(const std::optional<Surface>& neighbour, int neighbourDepth, int depth) {
        constexpr double cliff = 1000;
        if (!neighbour)
            return depth % stepsPerTile == 0 ? 0 : 1;
        return depth == neighbourDepth ? 0 : cliff;
    }

    double columnCost(int x, const Surface& surface, const Way& before) const {
        const bool drawn = x >= first_ && x < last_;
        const bool bends =
            before.surface && before.surface->profile.right - before.surface->profile.left !=
                                  surface.profile.right - surface.profile.left;
        double cost = bends ? 0.04 : 0;
        if (!drawn) {
            const int moved = std::abs(surface.leftDepth() - ground(x)->leftDepth()) +
                              std::abs(surface.rightDepth() - ground(x)->rightDepth());
            return cost + 0.05 + 0.05 * moved / stepsPerTile;
        }
        for (const double t : {0.0, 0.5, 1.0}) {
            const double miss =
                std::lerp(surface.leftDepth(), surface.rightDepth(), t) / stepsPerTile -
                outline_.at(x + t);
            cost += miss * miss / 3;
        }
        return cost;
    }

    void offer(int edge, int depth, const Way& way) {
        auto [entry, isNew] = ways_[edge - start_].try_emplace(depth, way);
        if (!isNew && way.cost < entry->second.cost)
            entry->second = way;
    }

    void offerStarts(int edge) {
        const auto& neighbour = ground(edge - 1);
        if (neighbour)
            offer(edge, neighbour->rightDepth(), {});
        const int near = floorToInt(outline_.at(edge));
        for (int row = near - 1; row <= near + 2 && edge == first_; ++row)
            offer(
                edge, row * stepsPerTile,
                {joinCost(neighbour, neighbour ? neighbour->rightDepth() : 0, row * stepsPerTile)});
    }

    void extend(int x) {
        for (const auto& [depth, way] : ways_[x - start_]) {
            for (const SlopeSet::Piece& piece : set_.pieces) {
                if ((depth + piece.profile.left) % stepsPerTile != 0)
                    continue;
                const Surface surface{(depth + piece.profile.left) / stepsPerTile - 1,
                                      piece.profile};
                if (site_.limits.contains({x, surface.row}) &&
                    std::abs(surface.row - outline_.at(x + 0.5)) <= reach + 1)
                    offer(x + 1, surface.rightDepth(),
                          {way.cost + columnCost(x, surface, way), surface});
            }
        }
    }

    /// The edge and depth at which the best run ends.
    std::pair<int, int> search() {
        ways_.resize(static_cast<std::size_t>(end_ - start_) + 1);
        std::pair<int, int> best{start_, std::numeric_limits<int>::min()};
        double lowest = std::numeric_limits<double>::infinity();
        for (int edge = start_; edge <= end_; ++edge) {
            if (edge <= first_)
                offerStarts(edge);
            const auto& next = ground(edge);
            for (const auto& [depth, way] : ways_[edge - start_]) {
                const double cost = way.cost + joinCost(next, next ? next->leftDepth() : 0, depth);
                if (edge >= last_ && (next || edge == last_) && cost < lowest) {
                    lowest = cost;
                    best = {edge, depth};
                }
            }
            // A join stays on existing ground: it does not bridge a pit.
            if (edge < end_ && (next || (edge >= first_ && edge < last_)))
                extend(edge);
        }
        return best;
    }

    /// Under the outline the ground is made whole down to `base`, the foot of the hill, whatever
    /// was there. Caves below that stay.
    void build(int x, const Surface& surface, int base, std::vector<CellChange>& changes) {
        const auto& old = ground(x);
        const bool drawn = x >= first_ && x < last_;
        if (old == surface && !drawn)
            return;
        const auto put = [&](int row, std::span<const Cell> choices) {
            if (!std::ranges::contains(choices, site_.cells.at({x, row})))
                changes.push_back({{x, row}, pickAt(site_.level, choices, {x, row})});
        };
        for (int row = old ? old->row : surface.row; row < surface.row; ++row)
            put(row, {});
        const SlopeSet::Piece& piece = *set_.pieceFor(surface.profile);
        put(surface.row, piece.tiles);
        // The old surface, and the tile that carried its slope, must not show inside the new
        // ground.
        const int bottom =
            !old ? (site_.level.infinite ? surface.row + 4 : site_.limits.max.y)
                 : std::max({old->endRow(), surface.endRow(), drawn ? base : surface.row});
        for (int row = surface.row + 1; row < bottom; ++row)
            put(row, row == surface.row + 1 && !piece.beneath.empty() ? piece.beneath : set_.fill);
    }

    const GroundSite& site_;
    const SlopeSet& set_;
    const GroundOutline& outline_;
    int first_; ///< The outline covers the columns from `first_` up to `last_`,
    int last_;
    int start_; ///< and the joins may use those from `start_` up to `end_`.
    int end_;
    std::vector<std::optional<Surface>> ground_;
    std::vector<std::map<int, Way>> ways_;
    std::map<std::uint32_t, std::optional<Profile>> profiles_;
};

} // namespace

std::vector<CellChange> fitGround(const GroundSite& site, const SlopeSet& set,
                                  const GroundOutline& outline) {
    return outline.empty() ? std::vector<CellChange>{} : Fitter(site, set, outline).changes();
}

} // namespace stile
