#include "core/edit/tools/picking.h"

#include "core/edit/commands/object_edits.h"
#include "core/edit/hints.h"
#include "core/edit/targets.h"
#include "core/edit/tools/last_outcome.h"
#include "core/level/placement.h"
#include "core/level/vocabulary.h"

namespace stile {

std::optional<Located> objectAt(const Workspace& workspace, const Pointer& pointer,
                                std::string_view className) {
    constexpr double edgeReach = 5;
    // A point is drawn as a pin that stands this far above it.
    constexpr double pinHeight = 14;
    const Level& level = workspace.level;
    const auto wanted = [&](const Located& located) {
        return className.empty() || hasClass(level, *located.object, className);
    };
    std::optional<Located> byEdge;
    std::optional<Located> around;
    double nearest = edgeReach * pointer.pixel;
    double smallest = std::numeric_limits<double>::infinity();
    const Rect near =
        Rect{pointer.at, pointer.at}.grown((pinHeight + 2 * edgeReach) * pointer.pixel);
    for (const Located& located :
         workspace.index.touching(level, ObjectIndex::Sort::Shapes, near)) {
        if (located.layer.locked || !wanted(located))
            continue;
        Polygon outline = outlineOf(level, located);
        const bool pin = outline.size() == 1;
        if (pin)
            outline.push_back(outline[0] - Vec2{0, pinHeight * pointer.pixel});
        const bool closed = isClosed(located.object->shape);
        const double away =
            distanceToOutline(outline, closed, pointer.at) - (pin ? 4 * pointer.pixel : 0);
        if (away <= nearest) {
            nearest = away;
            byEdge = located;
        }
        // What is selected stays in hand, so that it can be dragged out from under something else.
        const double area =
            workspace.selection.has(located.object->id) ? 0 : std::abs(signedArea(outline));
        if (closed && area <= smallest && contains(outline, pointer.at)) {
            smallest = area;
            around = located;
        }
    }
    if (byEdge || smallest == 0)
        return byEdge ? byEdge : around;
    const auto prop = locate(level, workspace.viewport.pickProp(pointer.at));
    return prop && wanted(*prop) ? prop : around;
}

Drag dragObjects(const Workspace& workspace, const Located& grabbed, const Pointer& start) {
    const Selection picked = workspace.selection.has(grabbed.object->id)
                                 ? workspace.selection
                                 : Selection::of({grabbed.object->id});
    const Vec2 anchor = anchorOf(workspace.level, *grabbed.object) + grabbed.layer.offset;
    const double elevation = elevationOf(workspace.level, grabbed.layer, *grabbed.object);
    // A click without a drag reaches what lies inside a selected shape.
    const Workspace unselected{workspace.level, {}, {}, workspace.index, workspace.viewport};
    const ObjectId clicked = objectAt(unselected, start).value_or(grabbed).object->id;
    return {start.alt ? "Duplicate" : "Move",
            [&workspace, picked, clicked, anchor, elevation, start, moved = false,
             last = LastOutcome<Vec2>()](const Pointer& pointer) mutable {
                Outcome outcome{
                    .hints = {{"Shift", "along one axis"}, hints::noSnapping, hints::cancel}};
                moved = moved || pointer.hasLeft(start);
                outcome.selection = moved ? picked : Selection::of({clicked});
                if (!moved)
                    return outcome;
                // Snapping the distance keeps a prop's place within its tile.
                const Vec2 from = snapped(workspace, pointer, anchor, elevation);
                Vec2 by =
                    snapped(workspace, pointer, from + pointer.at - start.at, elevation) - from;
                if (pointer.shift) {
                    const Affine tiles = workspace.level.grid.tilesToPixels();
                    const Vec2 along = tiles.inverse().linear(by);
                    by = tiles.linear(std::abs(along.x) > std::abs(along.y) ? Vec2{along.x, 0}
                                                                            : Vec2{0, along.y});
                }
                return last.of(by, [&] {
                    outcome.level = workspace.level;
                    if (start.alt)
                        outcome.selection = duplicateObjects(*outcome.level, picked);
                    moveObjects(*outcome.level, *outcome.selection, by);
                    return outcome;
                });
            }};
}

Outcome hoverObject(const Workspace& workspace, const Located& located) {
    Outcome outcome{.hints = {{"Drag", "move"}, {"Alt drag", "copy"}}};
    if (!workspace.selection.has(located.object->id))
        outcome.marks.lines.push_back({outlineOf(workspace.level, located),
                                       colours::cursor.withAlpha(170),
                                       isClosed(located.object->shape)});
    return outcome;
}

Outcome hoverChoice(const Workspace& workspace, const Pointer& pointer,
                    std::string_view className) {
    Outcome outcome;
    if (const auto found = objectAt(workspace, pointer, className)) {
        outcome = hoverObject(workspace, *found);
        outcome.marks.labels.push_back({pointer.at - Vec2{0, 24 * pointer.pixel},
                                        describe(workspace.level, *found->object),
                                        colours::cursor});
    }
    outcome.hints = {{"Click", "choose the object"}, hints::cancel};
    return outcome;
}

} // namespace stile
