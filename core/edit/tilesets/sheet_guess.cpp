#include "core/edit/tilesets/sheet_guess.h"

#include <algorithm>
#include <array>

namespace stile {
namespace {

constexpr int widestGutter = 4;
constexpr int smallestTile = 8;
constexpr int largestTile = 512;

bool isOpaque(std::uint32_t pixel) {
    return pixel >> 24 >= 128;
}

/// What a sheet's columns, or its rows, say about where tiles begin.
class Axis {
public:
    Axis(const Image& sheet, bool columns)
        : lines_(columns ? sheet.size.width : sheet.size.height) {
        constexpr int mostSamples = 1024;
        const int length = columns ? sheet.size.height : sheet.size.width;
        const int stride = length / mostSamples + 1;
        const double share = static_cast<double>(stride) / length;
        const auto at = [&](int line, int along) {
            return sheet.at(columns ? Point{line, along} : Point{along, line});
        };
        for (int i = 0; i < extent(); ++i) {
            Line& line = lines_[i];
            for (int along = 0; along < length; along += stride) {
                const std::uint32_t pixel = at(i, along);
                const std::uint32_t before = at(std::max(0, i - 1), along);
                line.change += colourDistance(before, pixel) * share;
                line.joined += isOpaque(before) && isOpaque(pixel) ? share : 0;
                line.plain = line.plain && pixel == at(i, 0);
            }
        }
        for (int i = 1; i < extent(); ++i)
            lines_[i].seam = seamAt(i);
        for (int spacing = 0; spacing <= widestGutter; ++spacing)
            for (int i = 1; i < extent(); ++i)
                usual_[spacing] += seamIn(i, spacing) / (extent() - 1);
    }

    /// How far the seams on this grid stand out. Nothing if there is art in its gutters.
    std::optional<double> score(int tile, int margin, int spacing) const {
        const int pitch = tile + spacing;
        const int count = (extent() - margin + spacing) / pitch;
        if (count < 1 || !isGutter(0, margin))
            return std::nullopt;
        double sum = 0;
        for (int i = 1; i < count; ++i) {
            const int start = margin + i * pitch - spacing;
            if (!isGutter(start, spacing))
                return std::nullopt;
            // A clear gutter may be mere room around small sprites. A painted one is meant.
            const bool painted =
                spacing > 0 && lines_[start].joined > 0 &&
                std::max(lines_[start].change, lines_[start + spacing / 2].change) > 0;
            sum += painted ? 1 - usual_[0] : seamIn(start, spacing) - usual_[spacing];
        }
        const int rest = extent() - (margin + count * pitch - spacing);
        const bool fits = rest == margin || (margin == 0 && rest == spacing && count > 1);
        const double raggedCost = margin == 0 ? 0.7 : 1.5;
        // Over about the root of the count, the true grid beats both its multiples and its
        // fractions.
        return 1.5 * sum / std::pow(std::max(1, count - 1), 0.6) - (fits ? 0 : raggedCost);
    }

private:
    struct Line {
        double change = 0; ///< How much it differs from the line before.
        double joined = 0; ///< The share of it where art runs on from the line before.
        bool plain = true; ///< All of one colour.
        double seam = 0;   ///< From 0 to 1: how much it looks like a tile's first.
    };

    int extent() const { return static_cast<int>(lines_.size()); }

    /// A seam is a sharper change than those near it, or a gap between sprites.
    double seamAt(int i) const {
        constexpr int near = 4;
        constexpr double noise = 0.01;
        std::vector<double> changes;
        double mostJoined = 0;
        for (int other = std::max(1, i - near); other <= std::min(extent() - 1, i + near);
             ++other) {
            changes.push_back(lines_[other].change);
            mostJoined = std::max(mostJoined, lines_[other].joined);
        }
        std::ranges::sort(changes);
        const double ordinary = changes[changes.size() / 2];
        const Line& line = lines_[i];
        return std::max((line.change - ordinary) / (line.change + ordinary + noise),
                        1 - line.joined / (mostJoined + noise * noise));
    }

    double seamIn(int start, int spacing) const {
        double most = 0;
        for (int i = start; i <= std::min(start + spacing, extent() - 1); ++i)
            most = std::max(most, lines_[i].seam);
        return most;
    }

    /// A gutter's lines are plain, or repeat the edge of the tile beside them.
    bool isGutter(int start, int width) const {
        for (int i = start; i < start + width; ++i) {
            const bool nearerNext = start == 0 || 2 * (i - start) >= width;
            const int twin = std::min(nearerNext ? i + 1 : i, extent() - 1);
            if (!lines_[i].plain && lines_[twin].change != 0)
                return false;
        }
        return true;
    }

    std::vector<Line> lines_;
    std::array<double, widestGutter + 1> usual_{}; ///< The mean of `seamIn`, by spacing.
};

/// How likely a grid is before the picture is looked at.
double habit(const SheetGrid& grid, Size expected) {
    const Size tile = grid.tileSize;
    const bool powerOfTwo = (tile.width & (tile.width - 1)) == 0;
    double score = powerOfTwo ? 0.6 : tile.width % 8 == 0 ? 0.2 : -0.6;
    if (tile == expected)
        score += 0.5;
    else if (tile.width != tile.height)
        score -= expected.width == expected.height ? 0.7 : 0;
    if (tile.width == smallestTile)
        score -= 0.8;
    return score - 0.05 * (grid.margin + grid.spacing);
}

} // namespace

double colourDistance(std::uint32_t a, std::uint32_t b) {
    constexpr int plain = 96;
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = std::max(most, std::abs(static_cast<int>(a >> shift & 255) -
                                       static_cast<int>(b >> shift & 255)));
    return std::min(most, plain) / static_cast<double>(plain);
}

SheetGrid guessGrid(const Image& sheet, Size expected) {
    SheetGrid best{{std::clamp(expected.width, 1, std::max(1, sheet.size.width)),
                    std::clamp(expected.height, 1, std::max(1, sheet.size.height))}};
    if (sheet.size.empty())
        return best;
    const Axis across(sheet, true);
    const Axis down(sheet, false);
    std::vector<Size> sizes{best.tileSize};
    for (int width = smallestTile; width <= largestTile; ++width)
        for (const int height : {width, width / 2, width * 2, width * 3 / 2})
            sizes.push_back({width, height});
    std::optional<double> bestScore;
    for (const Size tile : sizes) {
        for (int spacing = 0; spacing <= widestGutter; ++spacing) {
            for (int margin = 0; margin <= widestGutter; ++margin) {
                const auto x = across.score(tile.width, margin, spacing);
                const auto y = down.score(tile.height, margin, spacing);
                const SheetGrid grid{tile, margin, spacing};
                if (x && y && *x + *y + habit(grid, expected) > bestScore) {
                    bestScore = *x + *y + habit(grid, expected);
                    best = grid;
                }
            }
        }
    }
    return best;
}

std::optional<Colour> guessColourKey(const Image& sheet) {
    if (!std::ranges::all_of(sheet.pixels, isOpaque))
        return std::nullopt;
    for (const std::uint32_t key : {0xffff00ffU, 0xff00ffffU})
        if (std::ranges::count(sheet.pixels, key) * 100 > std::ssize(sheet.pixels))
            return Colour::rgb(key);
    return std::nullopt;
}

} // namespace stile
