#include "core/edit/gizmos/handles.h"
#include "core/edit/hints.h"
#include "core/edit/tools/shape_drawing.h"
#include "core/level/placement.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

std::vector<ObjectId> spawnsOf(const Workspace& workspace) {
    std::vector<ObjectId> spawns;
    for (const Located& located :
         workspace.index.touching(workspace.level, ObjectIndex::Sort::Shapes, Rect{}.grown(1e9)))
        if (hasClass(workspace.level, *located.object, classes::spawn))
            spawns.push_back(located.object->id);
    return spawns;
}

/// A platform or an NPC that is put on a path takes it, and a train its track.
void linkToWhatItTouches(const Workspace& workspace, const ObjectKind& kind, Level& level,
                         ObjectId added) {
    const Rect near =
        boundsOf(outlineOf(level, *locate(level, added))).grown(level.grid.tileSize.height / 2.0);
    for (const Field field : kind.fields) {
        const auto* reference = std::get_if<const ReferenceField*>(&field);
        if (!reference || (*reference)->targetClass.empty())
            continue;
        double nearest = std::numeric_limits<double>::infinity();
        for (const Located& other :
             workspace.index.touching(workspace.level, ObjectIndex::Sort::Shapes, near)) {
            if (!hasClass(workspace.level, *other.object, (*reference)->targetClass))
                continue;
            const double away = distanceToOutline(outlineOf(workspace.level, other),
                                                  isClosed(other.object->shape), near.centre());
            if (away < nearest && away <= std::max(near.width(), near.height()) / 2) {
                nearest = away;
                (*reference)->set(level.editObject(added)->properties, other.object->id);
            }
        }
    }
}

std::optional<Drag> press(const Workspace& workspace, const Pointer& start) {
    if (const auto handle = handleAt(workspace, start))
        return dragHandle(workspace, *handle, start);
    if (start.button != Button::Left)
        return std::nullopt;
    const ObjectKind* kind = workspace.options.kind;
    Object model{.shape = workspace.options.shape,
                 .className = std::string(kind ? kind->className : "")};
    if (model.shape == Shape::Text)
        model.text.edit() = {.text = "Text", .colour = white, .wrap = true};
    Drag drag = drawShape(workspace, start, "Add object", std::move(model));
    if (!kind)
        return drag;
    // Only one spawn counts, so the new one takes the place of any other.
    const std::vector<ObjectId> replaced =
        kind->className == classes::spawn ? spawnsOf(workspace) : std::vector<ObjectId>{};
    drag.update = [&workspace, kind, replaced,
                   add = std::move(drag.update)](const Pointer& pointer) {
        Outcome outcome = add(pointer);
        if (outcome.level) {
            for (const ObjectId id : replaced)
                outcome.level->removeObject(id);
            linkToWhatItTouches(workspace, *kind, *outcome.level,
                                outcome.selection->objects.front());
        }
        return outcome;
    };
    return drag;
}

Outcome hover(const Workspace& workspace, const Pointer& pointer) {
    if (const auto handle = handleAt(workspace, pointer))
        return hoverHandle(*handle);
    const Shape shape = workspace.options.shape;
    const bool byPoints = shape == Shape::Polygon || shape == Shape::Polyline;
    const Hint how = shape == Shape::Point ? Hint{"Click", "place"}
                     : byPoints            ? Hint{"Click", "set the first point"}
                                           : Hint{"Drag", "draw"};
    Outcome outcome{.hints = {how, hints::noSnapping}};
    markStart(outcome.marks, workspace, pointer);
    return outcome;
}

} // namespace

const Tool tools::object{"object", "Object", "O",   {},  Tool::Palette::Objects,
                         press,    hover,    false, true};

} // namespace stile
