#include "core/motion/blockers.h"

#include "core/geometry/convex.h"
#include "core/level/box.h"
#include "core/level/movement_fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

bool hasShapes(const Tile* tile) {
    return tile && std::ranges::any_of(tile->shapes, [](const Object& shape) {
               return shape.size != Vec2{} || shape.points.size() > 1;
           });
}

Blocker natureOf(const Level& level, const FlatLayer& layer, PropertyView properties, bool shaped) {
    Blocker nature{.oneWay = fields::oneWay.get(properties),
                   .ladder = fields::ladder.get(properties) && viewOf(level) == View::Side,
                   .hazard = fields::hazard.get(properties),
                   .elevation = layer.elevation};
    // A hazard's shapes say where it hurts; it blocks only if something says so.
    const bool byItself = fields::solid.get(properties) || fields::collides.get(properties) ||
                          nature.oneWay || (shaped && !nature.hazard);
    nature.blocks = layer.solid.value_or(byItself) && !nature.ladder;
    return nature;
}

/// Shapes drawn by hand often miss the tile's border by a fraction of a pixel, which would leave
/// cracks between neighbours.
double snapped(double value, double size) {
    constexpr double slop = 0.45;
    return std::abs(value) < slop ? 0 : std::abs(value - size) < slop ? size : value;
}

std::vector<Blocker> shapesOf(const Tile& tile, const Placement& placement, const Blocker& nature) {
    std::vector<Blocker> blockers;
    for (const Object& shape : tile.shapes) {
        Blocker blocker = nature;
        blocker.outline = outlineInTile(shape);
        for (Vec2& point : blocker.outline)
            point = placement.toMap(
                {snapped(point.x, placement.imageSize.x), snapped(point.y, placement.imageSize.y)});
        blocker.closed = isClosed(shape.shape) && signedArea(blocker.outline) != 0;
        blocker.oneWay |= fields::oneWay.get(shape.properties);
        if (blocker.outline.size() > 1 && std::ranges::all_of(blocker.outline, isFinite))
            blockers.push_back(std::move(blocker));
    }
    return blockers;
}

Polygon footprintOf(const Grid& grid, const Box& box) {
    Polygon corners = toPolygon(box.footprint);
    for (Vec2& corner : corners)
        corner = project(grid, corner, box.bottom);
    return corners;
}

bool standsOnBox(const Level& level, const Tile* tile) {
    return tile && declaresBox(tile->properties) && viewOf(level) != View::Side;
}

/// Whether the object's class gives it another role in play than that of scenery.
bool hasOtherRole(const Level& level, const Object& object) {
    if (classOf(level, object).empty())
        return false;
    const auto kinds = movementVocabulary().kinds;
    return std::ranges::any_of(kinds, [&](const ObjectKind& kind) {
        return kind.className != classes::wall && kind.className != classes::ladder &&
               hasClass(level, object, kind.className) && kind.views.has(viewOf(level));
    });
}

} // namespace

Blocker natureOfTile(const Level& level, const FlatLayer& layer, Cell cell) {
    static const Properties none;
    const Tile* tile = level.tileOf(cell).tile();
    return natureOf(level, layer, tile ? tile->properties : none, hasShapes(tile));
}

bool fillsItsCell(const Level& level, Cell cell) {
    const Tile* tile = level.tileOf(cell).tile();
    return !hasShapes(tile) && !standsOnBox(level, tile);
}

std::vector<Blocker> blockersOfCell(const Level& level, const FlatLayer& layer, Point position) {
    const auto* tiles = layer.layer->as<TileLayer>();
    const Cell cell = tiles ? tiles->cells.at(position) : Cell{};
    Blocker nature = natureOfTile(level, layer, cell);
    if (cell.empty() || !matters(nature))
        return {};
    const Tile* tile = level.tileOf(cell).tile();
    Placement placement = placeCell(level, position, cell);
    placement.toMap.origin += layer.offset;
    if (hasShapes(tile))
        return shapesOf(*tile, placement, nature);
    nature.outline =
        transformed(level.grid.cellOutline(position), Affine::translation(layer.offset));
    std::vector<Blocker> blockers{nature};
    if (standsOnBox(level, tile)) {
        nature.outline = footprintOf(level.grid, boxOf(level.grid, placement, tile->properties, 0));
        blockers.push_back(nature);
    }
    return blockers;
}

std::vector<Blocker> blockersOfObject(const Level& level, const FlatLayer& layer,
                                      const Object& object) {
    const bool prop = object.shape == Shape::Tile;
    const Tile* tile = prop ? level.tileOf(object.cell).tile() : nullptr;
    const PropertyView properties = propertiesOf(level, object);
    Blocker nature = natureOf(level, layer, properties, hasShapes(tile));
    nature.ladder |= hasClass(level, object, classes::ladder) && viewOf(level) == View::Side;
    nature.blocks = fields::solid.find(object.properties)
                        .value_or(nature.blocks || hasClass(level, object, classes::wall)) &&
                    !nature.ladder;
    if (!matters(nature) || object.shape == Shape::Text || hasOtherRole(level, object))
        return {};
    nature.elevation = statedElevation(level, layer, object);
    if (prop) {
        Placement placement = placeTileObject(level, object);
        placement.toMap.origin += layer.offset;
        if (viewOf(level) != View::Side) {
            const Box box = boxOf(level.grid, placement, properties, nature.elevation.value_or(0));
            nature.elevation = box.bottom;
            nature.height = box.top - box.bottom;
            nature.outline = footprintOf(level.grid, box);
        }
        if (hasShapes(tile))
            return shapesOf(*tile, placement, nature);
    }
    if (nature.outline.empty())
        nature.outline = drawnOutline(level, layer, object);
    nature.closed = isClosed(object.shape) && signedArea(nature.outline) != 0;
    if (boundsOf(nature.outline).size() == Vec2{})
        return {};
    return {nature};
}

std::vector<Polygon> piecesOf(const Blocker& blocker) {
    return blocker.closed ? convexPieces(blocker.outline) : segmentPieces(blocker.outline);
}

Polygon drawnOutline(const Level& level, const FlatLayer& layer, const Object& object) {
    return transformed(outlineOf(level, object), Affine::translation(layer.offset));
}

std::optional<double> statedElevation(const Level& level, const FlatLayer& layer,
                                      const Object& object) {
    const auto own = fields::elevation.find(propertiesOf(level, object));
    return own ? own : layer.elevation;
}

} // namespace stile
