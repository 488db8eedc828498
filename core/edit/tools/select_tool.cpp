#include "core/edit/gizmos/handles.h"
#include "core/edit/hints.h"
#include "core/edit/tools/picking.h"

namespace stile {
namespace {

/// A box takes the props that it touches, but only the shapes whose edge it reaches: a large
/// trigger should not come along with everything inside it.
bool reachesEdge(const Polygon& outline, const Rect& box) {
    const auto corners = box.corners();
    return std::ranges::any_of(outline, [&](Vec2 point) { return box.contains(point); }) ||
           std::ranges::any_of(corners, [&](Vec2 corner) { return contains(outline, corner); }) !=
               std::ranges::all_of(corners, [&](Vec2 corner) { return contains(outline, corner); });
}

Drag selectInBox(const Workspace& workspace, const Pointer& start) {
    return {"Select", [&workspace, start](const Pointer& pointer) {
                Outcome outcome{
                    .hints = {{"Release", "select what the box touches"}, hints::cancel}};
                std::vector<ObjectId> ids =
                    start.shift ? workspace.selection.objects : std::vector<ObjectId>{};
                if (pointer.hasLeft(start)) {
                    const Rect box = Rect::between(start.at, pointer.at);
                    outcome.marks.area(toPolygon(box), colours::selection, 30);
                    for (const auto sort : {ObjectIndex::Sort::Props, ObjectIndex::Sort::Shapes})
                        for (const Located& located :
                             workspace.index.touching(workspace.level, sort, box))
                            if (!located.layer.locked &&
                                (sort == ObjectIndex::Sort::Props ||
                                 reachesEdge(outlineOf(workspace.level, located), box)))
                                ids.push_back(located.object->id);
                }
                outcome.selection = Selection::of(std::move(ids));
                return outcome;
            }};
}

/// A click adds or removes one object; a drag is a box that adds.
Drag toggle(const Workspace& workspace, ObjectId id, const Pointer& start) {
    std::vector<ObjectId> ids = workspace.selection.objects;
    if (std::erase(ids, id) == 0)
        ids.push_back(id);
    return {"Select", [toggled = Selection::of(std::move(ids)), box = selectInBox(workspace, start),
                       start](const Pointer& pointer) {
                return pointer.hasLeft(start) ? box.update(pointer) : Outcome{.selection = toggled};
            }};
}

std::optional<Drag> press(const Workspace& workspace, const Pointer& start) {
    if (const auto handle = handleAt(workspace, start))
        return dragHandle(workspace, *handle, start);
    if (start.button != Button::Left)
        return std::nullopt;
    const auto object = objectAt(workspace, start);
    if (!object)
        return selectInBox(workspace, start);
    return start.shift ? toggle(workspace, object->object->id, start)
                       : dragObjects(workspace, *object, start);
}

Outcome hover(const Workspace& workspace, const Pointer& pointer) {
    if (const auto handle = handleAt(workspace, pointer))
        return hoverHandle(*handle);
    const auto object = objectAt(workspace, pointer);
    Outcome outcome = object ? hoverObject(workspace, *object)
                             : Outcome{.hints = {{"Click", "select"}, {"Drag", "select in a box"}}};
    outcome.hints.push_back({"Shift", "add to the selection"});
    return outcome;
}

} // namespace

const Tool tools::select{"select", "Select", "V",   {},  Tool::Palette::None,
                         press,    hover,    false, true};

} // namespace stile
