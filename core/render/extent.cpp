#include "core/render/extent.h"

#include "core/level/flat_layers.h"

namespace stile {

Rect mapBounds(const Level& level) {
    IntRect cells = level.cellBounds();
    // Tiled measures an infinite map in chunks of 16 cells.
    if (level.infinite)
        cells = cells.empty() ? IntRect::at({}, {1, 1})
                              : IntRect{{cells.min.x & ~15, cells.min.y & ~15},
                                        {(cells.max.x + 15) & ~15, (cells.max.y + 15) & ~15}};
    const Rect pixels = level.grid.pixelBounds(cells);
    return {{std::floor(pixels.min.x), std::floor(pixels.min.y)},
            {std::floor(pixels.max.x), std::floor(pixels.max.y)}};
}

Rect pictureBounds(const Level& level) {
    const Rect map = mapBounds(level);
    Rect bounds = map;
    for (const FlatLayer& layer : flatLayers(level))
        bounds = bounds.united(map.moved(layer.offset));
    return {{std::floor(bounds.min.x), std::floor(bounds.min.y)},
            {std::ceil(bounds.max.x), std::ceil(bounds.max.y)}};
}

} // namespace stile
