#include "core/render/box_guess.h"

#include "core/level/fields.h"
#include "core/render/art.h"

namespace stile {
namespace {

/// For each column, the y of the bottom edge of its lowest pixel; 0 where it has none.
std::vector<int> underside(const Art& art) {
    std::vector<int> lowest(art.size.width);
    IntRect::at({}, art.size).forEach([&](Point p) {
        if (art.at(p) != 0)
            lowest[p.x] = p.y + 1;
    });
    return lowest;
}

} // namespace

void guessBox(const Grid& grid, const Image& image, const IntRect& rect, Properties& properties) {
    const IntRect within = rect.intersected(IntRect::at({}, image.size));
    if (within.empty())
        return;
    // A soft shadow is no part of the thing.
    const Art art = painted(within, [&](Point p) { return image.at(p) >> 24 >= 192 ? 1U : 0U; });
    if (art.size.empty())
        return;
    const Vec2 tile = toVec(grid.tileSize);
    const bool isometric = grid.orientation == Orientation::Isometric;
    const std::vector<int> lowest = underside(art);
    const int bottom = art.size.height;
    const auto first = std::ranges::find(lowest, bottom) - lowest.begin();
    const auto end = lowest.rend() - std::find(lowest.rbegin(), lowest.rend(), bottom);
    const double tip = static_cast<double>(first + end) / 2;

    // From the lowest point, the base runs along the map's axes for as long as the outline does.
    const double slope = isometric ? tile.y / tile.x : 0;
    const auto onBase = [&](std::ptrdiff_t x) {
        const double expected = bottom - slope * std::abs(static_cast<double>(x) + 0.5 - tip);
        return x >= 0 && x < art.size.width && lowest[x] > 0 && lowest[x] >= expected - tile.y / 4;
    };
    auto left = first;
    auto right = end;
    while (onBase(left - 1))
        --left;
    while (onBase(right))
        ++right;

    const auto tiles = [](double count) { return std::max(1.0, std::round(count * 8)) / 8; };
    const double across = tiles(static_cast<double>(right - left) / tile.x);
    const Vec2 footprint = isometric
                               ? Vec2{tiles((tip - static_cast<double>(left)) * 2 / tile.x),
                                      tiles((static_cast<double>(right) - tip) * 2 / tile.x)}
                               : Vec2{across, std::min({across, 1.0, tiles(bottom / tile.y / 2)})};
    const double depthPx = grid.tilesToPixels().bounds({{}, footprint}).height();
    const Vec2 base = toVec(art.corner - rect.min) + toVec(Point{0, bottom}) +
                      Vec2{static_cast<double>(left + right) / 2, 0};
    fields::boxX.set(properties, footprint.x);
    fields::boxY.set(properties, footprint.y);
    fields::boxZ.set(properties, std::round(bottom - depthPx));
    fields::boxOffsetX.set(properties, base.x - rect.width() / 2.0);
    fields::boxOffsetY.set(properties, base.y - rect.height());
}

} // namespace stile
