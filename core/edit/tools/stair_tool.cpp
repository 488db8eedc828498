#include "core/edit/gizmos/handles.h"
#include "core/edit/gizmos/stair_gizmo.h"
#include "core/edit/hints.h"
#include "core/edit/kits/stair_art.h"
#include "core/edit/kits/stair_drag.h"
#include "core/edit/targets.h"
#include "core/edit/tools/picking.h"
#include "core/edit/tools/shape_drawing.h"
#include "core/level/building_fields.h"
#include "core/level/movement_fields.h"
#include "core/level/placement.h"
#include "core/level/vocabulary.h"
#include "core/motion/blockers.h"

namespace stile {
namespace {

/// A stair climbs up the screen, whichever end the drag began at.
Degrees uphillOf(const Grid& grid, Vec2 drag) {
    if (grid.orientation == Orientation::Isometric) {
        const Vec2 along = grid.tilesToPixels().inverse().linear(drag);
        const Affine axes = grid.tilesToPixels();
        return headingOf(std::abs(along.x) > std::abs(along.y) ? -axes.xAxis : -axes.yAxis);
    }
    if (std::abs(drag.y) > 1.3 * std::abs(drag.x))
        return {90};
    return snapStairAngle(headingOf(drag.y > 0 ? -drag : drag), false);
}

/// Other editors' maps often keep walkers off their stair art, which a stair is drawn to undo.
bool coversBlockingTiles(const Level& level, const Polygon& area) {
    bool covers = false;
    for (const FlatLayer& flat : flatLayers(level)) {
        if (const auto* tiles = flat.layer->as<TileLayer>()) {
            tiles->cells.forEachIn(
                level.grid.cellsTouching(boundsOf(area).moved(-flat.offset)),
                [&](Point at, Cell cell) {
                    covers =
                        covers || (natureOfTile(level, flat, cell).blocks &&
                                   contains(area, boundsOf(level.grid.cellOutline(at)).centre() +
                                                      flat.offset));
                });
        }
    }
    return covers;
}

void aimBareVolume(const Level& level, Object& stair, Vec2 from, Vec2 to) {
    const Vec2 beyond = normalised(to - from) * (level.grid.tileSize.height / 4.0);
    const double start = floorAt(level, from - beyond);
    const double end = floorAt(level, to + beyond);
    if (stair.shape != Shape::Polyline) {
        fields::stairAngle.set(stair.properties, uphillOf(level.grid, to - from).value);
        // A drag from foot to head is nearly straight, and would give a sliver.
        const Vec2 tile = level.grid.objectsToPixels().inverse().linear(
            level.grid.tilesToPixels().linear({1, 1}));
        const Vec2 size{std::max(stair.size.x, tile.x), std::max(stair.size.y, tile.y)};
        stair.position -= (size - stair.size) / 2;
        stair.size = size;
    }
    if (start != end) {
        fields::stairRise.set(stair.properties, std::abs(end - start));
        fields::elevation.set(stair.properties, std::min(start, end));
    }
    if (start > end)
        std::ranges::reverse(stair.points);
}

void aim(const Workspace& workspace, Object& stair, Vec2 from, Vec2 to) {
    const Level& level = workspace.level;
    const auto plan =
        stair.shape == Shape::Polyline ? std::nullopt : planStair(workspace, from, to);
    if (plan) {
        // Its floors and its art follow when the edit is completed.
        shapeStair(level, stair, *plan);
        fields::stairArt.set(stair.properties, true);
    } else {
        aimBareVolume(level, stair, from, to);
    }
    if (coversBlockingTiles(level, outlineOf(level, stair)))
        fields::clearsTiles.set(stair.properties, true);
}

std::optional<Located> stairAt(const Workspace& workspace, const Pointer& pointer) {
    const auto found = pointer.shift ? std::nullopt : objectAt(workspace, pointer);
    return found && isStair(workspace.level, *found->object) ? found : std::nullopt;
}

std::optional<Drag> press(const Workspace& workspace, const Pointer& start) {
    if (const auto handle = handleAt(workspace, start))
        return dragHandle(workspace, *handle, start);
    if (start.button != Button::Left)
        return std::nullopt;
    if (const auto stair = stairAt(workspace, start))
        return dragObjects(workspace, *stair, start);
    return drawShape(
        workspace, start, "Add stair",
        {.shape = start.alt ? Shape::Polyline : Shape::Rectangle,
         .className = std::string(classes::stair)},
        [&workspace](Object& stair, Vec2 from, Vec2 to) { aim(workspace, stair, from, to); });
}

Outcome hover(const Workspace& workspace, const Pointer& pointer) {
    if (const auto handle = handleAt(workspace, pointer))
        return hoverHandle(*handle);
    if (const auto stair = stairAt(workspace, pointer)) {
        Outcome outcome = hoverObject(workspace, *stair);
        outcome.hints.push_back({"Shift drag", "draw another over it"});
        return outcome;
    }
    Outcome outcome{.hints = {{"Drag", "draw a stair from foot to head"},
                              {"Alt click", "draw a curved one by points"},
                              hints::noSnapping}};
    const Kit kit(workspace.level);
    if (!hasStairArt(workspace.level, kit, {0, -1}) && !hasStairArt(workspace.level, kit, {1, 0}))
        outcome.hints.insert(outcome.hints.begin() + 1,
                             {hints::assignParts.input, "assign parts, to have it draw its steps"});
    markStart(outcome.marks, workspace, pointer);
    return outcome;
}

} // namespace

const Tool tools::stair{"stair", "Stair", "S",   groundViews, Tool::Palette::None,
                        press,   hover,   false, true};

} // namespace stile
