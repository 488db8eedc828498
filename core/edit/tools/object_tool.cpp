#include "core/edit/gizmos/handles.h"
#include "core/edit/tools/shape_drawing.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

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
    const bool spawn = model.className == classes::spawn;
    Drag drag = drawShape(workspace, start, "Add object", std::move(model));
    if (!spawn)
        return drag;
    // Only one spawn counts, so the new one takes the place of any other.
    std::vector<ObjectId> others;
    const Rect everywhere = Rect{}.grown(1e9);
    for (const Located& located :
         workspace.index.touching(workspace.level, ObjectIndex::Sort::Shapes, everywhere))
        if (hasClass(workspace.level, *located.object, classes::spawn))
            others.push_back(located.object->id);
    drag.update = [others, add = std::move(drag.update)](const Pointer& pointer) {
        Outcome outcome = add(pointer);
        for (const ObjectId id : others)
            if (outcome.level)
                outcome.level->removeObject(id);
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
    Outcome outcome{.hints = {how, {"Ctrl", "no snapping"}}};
    markStart(outcome.marks, workspace, pointer);
    return outcome;
}

} // namespace

const Tool tools::object{"object", "Object", "O",   {},  Tool::Palette::Objects,
                         press,    hover,    false, true};

} // namespace stile
