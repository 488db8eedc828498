#include "core/edit/tilesets/bench.h"

#include "core/edit/commands/layer_edits.h"
#include "core/level/fields.h"

namespace stile {

Vec2 Bench::tileSize() const {
    const TileRef shown = tile();
    return shown.exists() ? toVec(shown.tileset->rectOf(shown.id).size()) : Vec2{};
}

Level Bench::picture() const {
    Level alone;
    alone.grid = level().grid;
    alone.infinite = true;
    const TileRef shown = tile();
    if (!shown.exists())
        return alone;
    fields::view.set(alone.properties, viewOf(level()));
    Tileset tileset = *shown.tileset;
    tileset.drawOffset = {};
    tileset.objectAlignment = Alignment::TopLeft;
    Layer layer = makeLayer("Tile", ObjectLayer{});
    fields::sorted.set(layer.properties, true);
    alone.addObject(alone.addLayer(std::move(layer)),
                    {.shape = Shape::Tile,
                     .cell = {alone.addTileset(std::move(tileset)) + shown.id},
                     .position = alone.grid.objectsToPixels().inverse()({}),
                     .size = tileSize()});
    return alone;
}

} // namespace stile
