#include "core/io/ldtk/tile_stack.h"

namespace stile::io {

std::size_t TileStack::layerFrom(std::size_t lowest, bool onGrid, double opacity) {
    // A layer of objects orders its own, so it may take a tile that overlaps them.
    for (std::size_t i = onGrid || lowest == 0 ? lowest : lowest - 1; i < layers_.size(); ++i)
        if (onGrid ? layers_[i].as<TileLayer>() && layers_[i].opacity == opacity
                   : layers_[i].as<ObjectLayer>() != nullptr)
            return i;
    Layer& added = layers_.emplace_back();
    if (onGrid)
        added.opacity = opacity;
    else
        added.content = ObjectLayer{{}, ObjectLayer::DrawOrder::Index};
    return layers_.size() - 1;
}

void TileStack::add(Cell cell, const IntRect& pixels, double opacity) {
    const Grid& grid = level_.grid;
    const int side = grid.tileSize.width;
    const IntRect covered = IntRect::covering({toVec(pixels.min) / side, toVec(pixels.max) / side})
                                .intersected(grid.cells());
    std::size_t lowest = 0;
    covered.forEach(
        [&](Point at) { lowest = std::max<std::size_t>(lowest, clearFrom_.at(at).bits); });

    // A tile stands on its cell's bottom left corner. Past this many layers, objects serve better.
    constexpr std::size_t mostLayers = 32;
    const Point position{pixels.min.x / side, pixels.max.y / side - 1};
    const bool onGrid = pixels.min.x % side == 0 && pixels.max.y % side == 0 &&
                        grid.cells().contains(position) && layers_.size() < mostLayers;
    const std::size_t index = layerFrom(lowest, onGrid, opacity);
    covered.forEach([&](Point at) { clearFrom_.set(at, {static_cast<std::uint32_t>(index + 1)}); });

    if (onGrid) {
        layers_[index].as<TileLayer>()->cells.set(position, cell);
        return;
    }
    layers_[index].as<ObjectLayer>()->objects.append(
        {.id = ObjectId{level_.nextObjectId++},
         .shape = Shape::Tile,
         .cell = cell,
         .position = toVec(Point{pixels.min.x, pixels.max.y}),
         .size = toVec(pixels.size()),
         .opacity = opacity});
}

} // namespace stile::io
