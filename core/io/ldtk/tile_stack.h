#pragma once

#include "core/level/level.h"

namespace stile::io {

/// Turns tiles that may overlap and lie anywhere into layers that draw the same picture: tile
/// layers for those on the grid, as many as they are deep, and object layers for the rest.
class TileStack {
public:
    /// `level` gives the grid and the objects' ids.
    explicit TileStack(Level& level) : level_(level) {}

    /// From the bottom up.
    void add(Cell cell, const IntRect& pixels, double opacity);

    /// Bottom to top, without ids or names.
    std::vector<Layer> take() { return std::move(layers_); }

private:
    std::size_t layerFrom(std::size_t lowest, bool onGrid, double opacity);

    Level& level_;
    std::vector<Layer> layers_;
    /// For each cell, the first layer that is above all of its tiles so far.
    TileGrid clearFrom_;
};

} // namespace stile::io
