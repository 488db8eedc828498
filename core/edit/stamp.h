#pragma once

#include "core/level/tile_grid.h"

namespace stile {

/// A block of tiles to paint with. Its empty cells leave the level as it is.
struct Stamp {
    Size size;
    std::vector<Cell> cells; ///< Row by row.

    static Stamp of(Cell cell) { return {{1, 1}, {cell}}; }
    static Stamp from(const TileGrid& grid, const IntRect& area);

    bool empty() const;
    /// The stamp repeats in every direction.
    Cell at(Point position) const;
    /// What is under the pointer when the stamp is held at its middle.
    IntRect around(Point cell) const {
        return IntRect::at(cell - Point{(size.width - 1) / 2, (size.height - 1) / 2}, size);
    }

    bool operator==(const Stamp&) const = default;
};

enum class Turn { FlipX, FlipY, Clockwise, CounterClockwise };

Cell turned(Cell cell, Turn turn);
Stamp turned(const Stamp& stamp, Turn turn);

} // namespace stile
