#include "core/edit/gizmos/level_marks.h"
#include "core/edit/hints.h"
#include "core/edit/targets.h"
#include "core/level/box.h"

namespace stile {
namespace {

constexpr double ghostOpacity = 0.6;

/// The chosen prop, standing on the pointer.
Object propAt(const Workspace& workspace, const Pointer& pointer) {
    const Level& level = workspace.level;
    const double floor = optionsAt(workspace, pointer.at).floor;
    const TileRef tile = level.tileOf(workspace.options.prop);
    Object prop{.shape = Shape::Tile,
                .cell = workspace.options.prop,
                .size = toVec(tile.tileset->rectOf(tile.id).size())};
    const Placement placement = placeTileObject(level, prop);
    Vec2 middle = placement.bounds().bottomCentre();
    Vec2 corner = middle;
    if (viewOf(level) != View::Side) {
        // It is held by the middle of its footprint, and snaps by a corner so that it fits the
        // grid.
        const Rect footprint =
            boxOf(level.grid, placement, propertiesOf(level, prop), floor).footprint;
        middle = project(level.grid, footprint.centre(), floor);
        corner = project(level.grid, footprint.max, floor);
    }
    moveBy(level.grid, prop,
           snapped(workspace, pointer, pointer.at + corner - middle, floor) - corner);
    return prop;
}

Outcome placed(const Workspace& workspace, const Pointer& pointer, double opacity) {
    Object prop = propAt(workspace, pointer);
    prop.opacity = opacity;
    Outcome outcome{.level = workspace.level};
    const ObjectId id =
        addOnFloor(*outcome.level, optionsAt(workspace, pointer.at), std::move(prop));
    outcome.selection = Selection::of({id});
    if (opacity < 1)
        markBox(outcome.marks, *outcome.level, *locate(*outcome.level, id),
                colours::cursor.withAlpha(170));
    return outcome;
}

Drag pickProp(const Workspace& workspace, const Pointer& start) {
    Outcome outcome{.options = workspace.options};
    if (const Object* prop = workspace.level.findObject(workspace.viewport.pickProp(start.at)))
        outcome.options->prop = prop->cell;
    return {"Pick prop", [outcome](const Pointer&) { return outcome; }};
}

std::optional<Drag> press(const Workspace& workspace, const Pointer& start) {
    if (start.button == Button::Right)
        return pickProp(workspace, start);
    if (!workspace.level.tileOf(workspace.options.prop).exists())
        return std::nullopt;
    return Drag{"Place prop", [&workspace](const Pointer& pointer) {
                    Outcome outcome = placed(workspace, pointer, 1);
                    outcome.hints = {{"Release", "put it down"}, hints::noSnapping, hints::cancel};
                    return outcome;
                }};
}

Outcome hover(const Workspace& workspace, const Pointer& pointer) {
    constexpr Hint pickHint{"Right click", "pick a prop from the level"};
    if (!workspace.level.tileOf(workspace.options.prop).exists())
        return {.hints = {{"", "Choose a prop in the palette"}, pickHint}};
    Outcome outcome = placed(workspace, pointer, ghostOpacity);
    outcome.hints = {{"Click", "place"}, {"X", "mirror"}, hints::noSnapping, pickHint};
    return outcome;
}

} // namespace

const Tool tools::prop{"prop", "Prop", "P", {}, Tool::Palette::Props, press, hover};

} // namespace stile
