#include "core/edit/targets.h"

#include "core/base/text.h"
#include "core/edit/commands/layer_edits.h"
#include "core/level/fields.h"
#include "core/level/vocabulary.h"

#include <fmt/core.h>

namespace stile {
namespace {

bool editable(const FlatLayer& flat) {
    return flat.visible && !flat.locked;
}

template <class Test>
std::optional<FlatLayer> highest(const Level& level, Test&& test) {
    const std::vector<FlatLayer> layers = flatLayers(level);
    const auto found = std::find_if(layers.rbegin(), layers.rend(), test);
    return found == layers.rend() ? std::nullopt : std::optional(*found);
}

/// Sorted layers order together only as neighbours, so a new one goes next to those there are.
LayerId addSortedLayer(Level& level, Layer layer) {
    fields::sorted.set(layer.properties, true);
    const auto top = highest(level, [](const FlatLayer& flat) { return flat.sorted; });
    return addLayerAbove(level, top ? top->layer->id : LayerId::None, std::move(layer));
}

LayerId ensureObjectLayer(Level& level, const ToolOptions& options, bool prop) {
    const auto takesObjects = [](const FlatLayer& flat) {
        return flat.layer->as<ObjectLayer>() && editable(flat);
    };
    if (const auto current = flatLayer(level, options.layer); current && takesObjects(*current))
        return options.layer;
    const bool wantsSorted = prop && viewOf(level) != View::Side;
    const std::string_view name = prop ? "Props" : "Objects";
    const auto existing = highest(level, [&](const FlatLayer& flat) {
        return takesObjects(flat) && flat.elevation.value_or(0) == 0 &&
               (wantsSorted ? flat.sorted : equalsIgnoringCase(flat.layer->name, name));
    });
    if (existing)
        return existing->layer->id;
    Layer layer = makeLayer(std::string(name), ObjectLayer{});
    return wantsSorted ? addSortedLayer(level, std::move(layer)) : level.addLayer(std::move(layer));
}

/// 0 and the elevations of the level's layers, ascending.
std::vector<double> floorsOf(const Level& level) {
    std::vector<double> floors{0};
    for (const FlatLayer& flat : flatLayers(level))
        floors.push_back(flat.elevation.value_or(0));
    std::ranges::sort(floors);
    floors.erase(std::unique(floors.begin(), floors.end()), floors.end());
    return floors;
}

} // namespace

LayerId firstLayerToEdit(const Level& level) {
    LayerId first = level.layers.empty() ? LayerId::None : level.layers.back().id;
    bool foundTiles = false;
    for (const FlatLayer& flat : flatLayers(level)) {
        if (!flat.layer->as<TileLayer>() || !editable(flat) || flat.elevation.value_or(0) != 0)
            continue;
        if (equalsIgnoringCase(flat.layer->name, "ground"))
            return flat.layer->id;
        if (!std::exchange(foundTiles, true))
            first = flat.layer->id;
    }
    return first;
}

std::optional<FlatLayer> tileLayerFor(const Level& level, const ToolOptions& options) {
    const auto suits = [&](const FlatLayer& flat) {
        return flat.layer->as<TileLayer>() && flat.elevation.value_or(0) == options.floor;
    };
    if (const auto current = flatLayer(level, options.layer); current && suits(*current))
        return current;
    if (const auto ground = flatLayer(level, firstLayerToEdit(level)); ground && suits(*ground))
        return ground;
    return highest(level, [&](const FlatLayer& flat) { return suits(flat) && editable(flat); });
}

LayerId ensureTileLayer(Level& level, const ToolOptions& options) {
    if (const auto existing = tileLayerFor(level, options))
        return existing->layer->id;
    if (options.floor == 0)
        return level.addLayer(makeLayer("Tiles", TileLayer{}));
    Layer floor = makeLayer(fmt::format("Floor {}", options.floor), TileLayer{});
    fields::elevation.set(floor.properties, options.floor);
    return addSortedLayer(level, std::move(floor));
}

ObjectId addOnFloor(Level& level, const ToolOptions& options, Object object) {
    const ObjectId id{level.nextObjectId++};
    object.id = id;
    appendOnFloor(level, options, {&object, 1});
    return id;
}

void appendOnFloor(Level& level, const ToolOptions& options, std::span<Object> objects) {
    for (const bool props : {true, false}) {
        const auto ofThisSort = [props](const Object& object) {
            return (object.shape == Shape::Tile) == props;
        };
        if (std::ranges::none_of(objects, ofThisSort))
            continue;
        const LayerId layer = ensureObjectLayer(level, options, props);
        const FlatLayer flat = *flatLayer(level, layer);
        ObjectList& list = level.findLayer(layer)->as<ObjectLayer>()->objects;
        for (Object& object : objects) {
            if (!ofThisSort(object))
                continue;
            if (flat.offset != Vec2{})
                moveBy(level.grid, object, -flat.offset);
            if (options.floor != flat.elevation.value_or(0) &&
                !fields::elevation.find(object.properties))
                fields::elevation.set(object.properties, options.floor);
            list.append(std::move(object));
        }
    }
}

void moveBy(const Grid& grid, Object& object, Vec2 pixels) {
    object.position += grid.objectsToPixels().inverse().linear(pixels);
}

Vec2 snapped(const Workspace& workspace, const Pointer& pointer, Vec2 pixel, double elevation) {

    if (workspace.options.snap == pointer.ctrl)
        return rounded(pixel);
    const Affine halves = Affine::translation({0, -elevation}) *
                          workspace.level.grid.tilesToPixels() * Affine::scaling({0.5, 0.5});
    return halves(rounded(halves.inverse()(pixel)));
}

double nextFloor(const Level& level, double from, bool up) {
    const std::vector<double> floors = floorsOf(level);
    const double storey = 2.0 * level.grid.tileSize.height;
    if (up)
        return from >= floors.back() ? from + storey
                                     : *std::upper_bound(floors.begin(), floors.end(), from);
    if (from - storey > floors.back())
        return from - storey;
    const auto notBelow = std::lower_bound(floors.begin(), floors.end(), from);
    return notBelow == floors.begin() ? floors.front() : *(notBelow - 1);
}

ToolOptions optionsAt(const Workspace& workspace, Vec2 pixel) {
    ToolOptions options = workspace.options;
    if (options.floor == 0 && viewOf(workspace.level) != View::Side)
        options.floor = floorAt(workspace.level, pixel);
    return options;
}

double floorAt(const Level& level, Vec2 pixel) {
    double floor = 0;
    for (const FlatLayer& flat : flatLayers(level)) {
        const auto* tiles = flat.layer->as<TileLayer>();
        if (tiles && flat.elevation > floor &&
            !tiles->cells.at(level.grid.cellAt(pixel - flat.offset)).empty())
            floor = *flat.elevation;
    }
    return floor;
}

} // namespace stile
