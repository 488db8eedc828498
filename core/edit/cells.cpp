#include "core/edit/cells.h"

#include "core/edit/selection.h"
#include "core/edit/variety.h"
#include "core/level/tile_cursor.h"

namespace stile {
namespace {

/// The cells that share an edge with cell 0, 0.
std::vector<Point> neighboursOfOrigin(const Grid& grid) {
    const Polygon outline = grid.cellOutline({});
    const Vec2 centre = boundsOf(outline).centre();
    std::vector<Point> neighbours;
    for (std::size_t i = 0; i < outline.size(); ++i)
        neighbours.push_back(grid.cellAt(outline[i] + outline[(i + 1) % outline.size()] - centre));
    return neighbours;
}

/// `enter(cell)` marks a cell, and is false if it is marked already or is not to be.
void floodByCells(const Grid& grid, Point start, const auto& enter) {
    const std::vector<Point> neighbours = neighboursOfOrigin(grid);
    std::vector<Point> seeds;
    if (enter(start))
        seeds.push_back(start);
    while (!seeds.empty()) {
        const Point seed = seeds.back();
        seeds.pop_back();
        for (const Point neighbour : neighbours)
            if (const Point next = carried(grid, neighbour, {}, seed); enter(next))
                seeds.push_back(next);
    }
}

/// The same along rows, which is quicker. `open(cell)` says whether it could be entered.
void floodByRows(Point start, const auto& open, const auto& enter) {
    std::vector<Point> seeds{start};
    while (!seeds.empty()) {
        const Point seed = seeds.back();
        seeds.pop_back();
        if (!enter(seed))
            continue;
        int left = seed.x;
        int right = seed.x;
        while (enter({left - 1, seed.y}))
            --left;
        while (enter({right + 1, seed.y}))
            ++right;
        for (const int y : {seed.y - 1, seed.y + 1}) {
            bool inRun = false;
            for (int x = left; x <= right; ++x)
                if (!std::exchange(inRun, open({x, y})) && inRun)
                    seeds.push_back({x, y});
        }
    }
}

} // namespace

IntRect paintableCells(const Level& level) {
    return level.infinite ? IntRect{}.grown(1 << 20) : level.grid.cells();
}

Stamp stampOf(const Grid& grid, const TileGrid& cells, const TileGrid& mask) {
    TileGrid picked;
    TileWriter writer(picked);
    TileReader reader(cells);
    mask.forEach([&](Point cell, Cell) { writer.set(cell, reader.at(cell)); });
    IntRect area = mask.bounds();
    const bool columns = grid.staggerAxis == StaggerAxis::X;
    if (grid.isStaggered() && (columns ? area.width() : area.height()) > 1)
        (columns ? area.min.x : area.min.y) &= ~1;
    return Stamp::from(picked, area);
}

std::vector<Point> cellsOnLine(Point from, Point to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(floorToPoint(
            lerp(toVec(from), toVec(to), static_cast<double>(step) / steps) + Vec2{0.5, 0.5}));
    return cells;
}

TileGrid floodFrom(const Level& level, const TileGrid& cells, Point start, const IntRect& limit) {
    const Cell first = cells.at(start);
    const std::vector<Cell> variants =
        first.flags() == 0 ? variantsOf(level, first) : std::vector{first};
    TileGrid flooded;
    TileWriter mask(flooded);
    TileReader tiles(cells);
    const auto open = [&](Point cell) {
        if (!limit.contains(cell) || !mask.at(cell).empty())
            return false;
        const Cell tile = tiles.at(cell);
        return tile == first || std::ranges::contains(variants, tile);
    };
    const auto enter = [&](Point cell) {
        if (!open(cell))
            return false;
        mask.set(cell, Selection::marked);
        return true;
    };
    if (level.grid.isStaggered())
        floodByCells(level.grid, start, enter);
    else
        floodByRows(start, open, enter);
    return flooded;
}

} // namespace stile
