#include "core/edit/kits/site.h"

#include "core/edit/cells.h"
#include "core/edit/commands/layer_edits.h"
#include "core/edit/targets.h"
#include "core/level/building_fields.h"
#include "core/level/movement_fields.h"

#include <fmt/core.h>

namespace stile {
namespace {

struct LayerKind {
    std::string_view key; ///< The value of `holds`.
    std::string_view name;
    bool tiles;
    /// Where it goes among the layers, as an elevation; its own if none.
    std::optional<double> rank;
};

/// In the order of Holding.
constexpr LayerKind layerKinds[] = {{"shadows", "Shadows", true, -fields::farthest},
                                    {"cliffs", "Cliffs", true, {}},
                                    {"piers", "Bridge piers", false, 0},
                                    {"platform", "Platform", true, {}},
                                    {"deck", "Bridge deck", true, {}},
                                    {"rails", "Bridge rails", false, fields::farthest},
                                    {"stair art", "Stair art", false, fields::farthest},
                                    {"rear stair art", "Stair art behind", false, -1}};

const LayerKind& kindOf(Holding what) {
    return layerKinds[static_cast<std::size_t>(what)];
}

/// The layer that one of this rank goes above.
LayerId layerBelow(const Level& level, double rank) {
    LayerId below = LayerId::None;
    bool amongSorted = false;
    for (const FlatLayer& flat : flatLayers(level)) {
        amongSorted = amongSorted || flat.sorted;
        std::optional<double> own;
        if (flat.sorted && flat.layer->as<TileLayer>())
            own = flat.elevation.value_or(0);
        for (const LayerKind& kind : layerKinds)
            if (kind.rank && fields::holds.get(flat.layer->properties) == kind.key)
                own = kind.rank;
        if (!amongSorted || (own && *own <= rank))
            below = flat.layer->id;
    }
    return below;
}

Layer newLayer(const Level& level, Holding what, double elevation) {
    const LayerKind& kind = kindOf(what);
    const std::string name = unusedLayerName(
        level, elevation > 0 ? fmt::format("{} {}", kind.name, elevation) : std::string(kind.name));
    Layer layer = kind.tiles
                      ? makeLayer(name, TileLayer{})
                      : makeLayer(name, ObjectLayer{.drawOrder = ObjectLayer::DrawOrder::Index});
    fields::holds.set(layer.properties, std::string(kind.key));
    if (what != Holding::Shadows)
        fields::sorted.set(layer.properties, true);
    if (kind.tiles && what != Holding::Shadows) {
        fields::elevation.set(layer.properties, elevation);
        layer.offset.y = -std::remainder(elevation, level.grid.tileSize.height) + 0.0;
    }
    if (what == Holding::Platform)
        fields::filled.set(layer.properties, true);
    // A filled floor and a stair block by themselves, and exactly where they should.
    if (what == Holding::Cliffs || holdsStairArt(layer))
        fields::layerSolid.set(layer.properties, false);
    // Clicks then go through the art to its stair.
    layer.locked = holdsStairArt(layer);
    return layer;
}

} // namespace

bool holds(const Layer& layer, Holding what) {
    if (kindOf(what).tiles ? !layer.as<TileLayer>() : !layer.as<ObjectLayer>())
        return false;
    return what == Holding::Platform ? fields::filled.get(layer.properties)
                                     : fields::holds.get(layer.properties) == kindOf(what).key;
}

bool holdsStairArt(const Layer& layer) {
    return holds(layer, Holding::StairArt) || holds(layer, Holding::RearStairArt);
}

LayerId ensureLayer(Level& level, Holding what, double elevation) {
    for (const FlatLayer& flat : flatLayers(level))
        if (holds(*flat.layer, what) &&
            (!kindOf(what).tiles || flat.elevation.value_or(0) == elevation))
            return flat.layer->id;
    return addLayerAbove(level, layerBelow(level, kindOf(what).rank.value_or(elevation)),
                         newLayer(level, what, elevation));
}

FloorCells::FloorCells(Level& level, LayerId layer)
    : cells_(&level.findLayer(layer)->as<TileLayer>()->cells), limits_(paintableCells(level)) {
    const FlatLayer flat = *flatLayer(level, layer);
    shift_ = level.grid.cellAt(project(level.grid, {0.5, 0.5}, flat.elevation.value_or(0)) -
                               flat.offset);
}

void FloorCells::set(Point ground, Cell cell) {
    if (fits(ground) && at(ground) != cell)
        cells_->set(ground + shift_, cell);
}

double storeyHeight(const Level& level, const Kit& kit) {
    const double tile = level.grid.tileSize.height;
    if (!kit.has(KitPart::Cliff))
        return 2 * tile;
    if (!isIsometric(level.grid))
        return kit[KitPart::Cliff].size.height * tile;
    const double height = ownBoxOf(level, kit[KitPart::Cliff].at({})).top;
    return height >= 1 ? height : tile;
}

bool isIsometric(const Grid& grid) {
    return grid.orientation == Orientation::Isometric;
}

Vec2 imageSizeOf(const Level& level, Cell cell) {
    return placeCell(level, {}, cell).imageSize;
}

Box ownBoxOf(const Level& level, Cell cell, Vec2 footprint) {
    const Object piece = pieceOn(level, cell, {}, 0, footprint);
    Box box = boxOf(level.grid, placeTileObject(level, piece), propertiesOf(level, piece), 0);
    box.footprint = box.footprint.moved(-box.footprint.min);
    return box;
}

Object pieceOn(const Level& level, Cell cell, Vec2 ground, double elevation, Vec2 footprint) {
    Object piece{.shape = Shape::Tile, .cell = cell, .size = imageSizeOf(level, cell)};
    if (!declaresBox(propertiesOf(level, piece))) {
        // Mirroring swaps a box's sides.
        const bool swapped = cell.has(Cell::flipX) && isIsometric(level.grid);
        fields::boxX.set(piece.properties, swapped ? footprint.y : footprint.x);
        fields::boxY.set(piece.properties, swapped ? footprint.x : footprint.y);
    }
    if (elevation != 0)
        fields::elevation.set(piece.properties, elevation);
    const Placement placement = placeTileObject(level, piece);
    const Vec2 centre =
        boxOf(level.grid, placement, propertiesOf(level, piece), elevation).footprint.centre();
    const Vec2 corner = placement.bounds().min;
    const Vec2 target = corner + level.grid.tilesToPixels().linear(ground - centre);
    moveBy(level.grid, piece, rounded(target) - corner);
    return piece;
}

Object pieceIn(const Level& level, Cell cell, const Rect& frame, const Box& box) {
    Object piece{.shape = Shape::Tile, .cell = cell, .size = frame.size()};
    moveBy(level.grid, piece, frame.min - placeTileObject(level, piece).bounds().min);
    const double scale = frame.height() / imageSizeOf(level, cell).y;
    const double front = project(level.grid, box.footprint.max, box.bottom).y;
    fields::boxY.set(piece.properties, box.footprint.height() / scale);
    fields::boxZ.set(piece.properties, (box.top - box.bottom) / scale);
    if (front != frame.max.y)
        fields::boxOffsetY.set(piece.properties, (front - frame.max.y) / scale);
    if (box.bottom != 0)
        fields::elevation.set(piece.properties, box.bottom);
    return piece;
}

} // namespace stile
