#include "core/level/marker_layers.h"

#include "core/base/text.h"
#include "core/level/flat_layers.h"

namespace stile {

std::vector<LayerId> markerLayers(const Level& level) {
    constexpr TileId mostMarkers = 32;
    std::vector<LayerId> markers;
    bool anyArt = false;
    for (const FlatLayer& flat : flatLayers(level)) {
        const auto* tiles = flat.layer->as<TileLayer>();
        if (!tiles || !flat.visible)
            continue;
        bool marks = flat.solid == true && containsIgnoringCase(flat.layer->name, "collision");
        const std::vector<Point> chunks =
            marks ? tiles->cells.chunkPositions() : std::vector<Point>{};
        if (!chunks.empty()) {
            tiles->cells.forEachIn(TileGrid::cellsOf(chunks.front()), [&](Point, Cell cell) {
                const Tileset* set = level.tileOf(cell).tileset;
                marks =
                    marks && set &&
                    (set->idLimit() <= mostMarkers || containsIgnoringCase(set->name, "collision"));
            });
        }
        if (marks)
            markers.push_back(flat.layer->id);
        anyArt = anyArt || !marks;
    }
    return anyArt ? markers : std::vector<LayerId>{};
}

} // namespace stile
