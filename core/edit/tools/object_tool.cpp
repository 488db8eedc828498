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
    return drawShape(workspace, start, "Add object", std::move(model));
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
