#pragma once

#include "core/edit/stamp.h"
#include "core/level/level.h"

/// Which cells a tool reaches, on any grid.
namespace stile {

/// The grid's cells or, in an infinite level, far more than anyone paints.
IntRect paintableCells(const Level& level);

/// Where `cell` goes when a block of cells is moved so that `from` comes to `to`. On a staggered
/// grid that is no plain sum, since the block keeps its shape as drawn.
inline Point carried(const Grid& grid, Point cell, Point from, Point to) {
    Point moved = cell + (to - from);
    if (!grid.isStaggered())
        return moved;
    const bool columns = grid.staggerAxis == StaggerAxis::X;
    const auto odd = [&](Point p) { return (columns ? p.x : p.y) & 1; };
    const int slip = (odd(cell) - odd(from) + odd(to) - odd(moved)) / 2;
    (columns ? moved.y : moved.x) += grid.staggerIndex == StaggerIndex::Odd ? slip : -slip;
    return moved;
}

/// The cells that `mask` marks. On a staggered grid a stamp has the shape that it would have at
/// cell 0, 0, so it may begin with an empty row or column.
Stamp stampOf(const Grid& grid, const TileGrid& cells, const TileGrid& mask);

/// From `from` to `to`, both included, with no gaps.
std::vector<Point> cellsOnLine(Point from, Point to);

/// A mask of the cells within `limit` that are joined to `start` and hold its tile, or
/// another variant of the same terrain.
TileGrid floodFrom(const Level& level, const TileGrid& cells, Point start, const IntRect& limit);

} // namespace stile
