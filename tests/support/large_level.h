#pragma once

#include "core/level/level.h"

namespace stile::test {

struct LargeLevel {
    Size size{2048, 2048};
    /// One tile layer for each, with that share of its cells painted at random.
    std::vector<double> fills{1, 0.5, 0.2, 0.05};
    int objects = 60'000; ///< Tile objects, scattered over one more layer.
    CellEncoding encoding = CellEncoding::Csv;
    Orientation orientation = Orientation::Orthogonal;
    Size tileSize{16, 16};
    /// The one tileset's image, which is not made here. Tiles are drawn from all of it.
    ImageRef sheet{"/tiles.png", {256, 256}};
    unsigned seed = 1;
};

/// The same level for the same recipe, on every machine.
Level makeLevel(const LargeLevel& recipe);

} // namespace stile::test
