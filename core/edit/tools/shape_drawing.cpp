#include "core/edit/tools/shape_drawing.h"

#include "core/edit/hints.h"
#include "core/edit/targets.h"
#include "core/level/placement.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

Vec2 snappedPointer(const Workspace& workspace, const Pointer& pointer) {
    return snapped(workspace, pointer, pointer.at, workspace.options.floor);
}

Outcome added(const Workspace& workspace, Object object, std::vector<Hint> hints) {
    Outcome outcome{.level = workspace.level, .hints = std::move(hints)};
    // A stair is between floors, and its tool says which.
    const ToolOptions options =
        object.className == classes::stair
            ? workspace.options
            : optionsAt(workspace, boundsOf(outlineOf(workspace.level, object)).centre());
    outcome.selection = Selection::of({addOnFloor(*outcome.level, options, std::move(object))});
    return outcome;
}

Drag byDragging(const Workspace& workspace, const Pointer& start, std::string label, Object model,
                FinishShape finish) {
    return {std::move(label), [&workspace, start, model = std::move(model),
                               finish = std::move(finish)](const Pointer& pointer) {
                const Affine toObjects = workspace.level.grid.objectsToPixels().inverse();
                const Vec2 from = snappedPointer(
                    workspace, {start.at, start.pixel, start.button, false, pointer.ctrl});
                const Vec2 to = snappedPointer(workspace, pointer);
                Object object = model;
                if (model.shape == Shape::Point) {
                    object.position = toObjects(to);
                    return added(workspace, std::move(object), {hints::noSnapping, hints::cancel});
                }
                Vec2 reach = toObjects.linear(to - from);
                if (pointer.shift) {
                    const double side = std::max(std::abs(reach.x), std::abs(reach.y));
                    reach = {std::copysign(side, reach.x), std::copysign(side, reach.y)};
                }
                const std::vector<Hint> hints{
                    {"Shift", "equal sides"}, hints::noSnapping, hints::cancel};
                if (model.shape == Shape::Text && !pointer.hasLeft(start))
                    reach = Vec2{6, 1.5} * model.text->pixelSize;
                else if (!pointer.hasLeft(start) || length(reach) < 1)
                    return Outcome{.selection = Selection{}, .hints = hints};
                // A drag straight along an axis gives the middle line of a shape one tile wide.
                const Vec2 tile =
                    toObjects.linear(workspace.level.grid.tilesToPixels().linear({1, 1}));
                const Vec2 widen{std::abs(reach.x) < 1 ? tile.x : 0,
                                 std::abs(reach.y) < 1 ? tile.y : 0};
                const Rect frame = Rect::between(toObjects(from), toObjects(from) + reach);
                object.position = frame.min - widen / 2;
                object.size = frame.size() + widen;
                if (finish)
                    finish(object, from, to);
                return added(workspace, std::move(object), hints);
            }};
}

Drag byClicks(const Workspace& workspace, const Pointer& start, std::string label, Object model,
              FinishShape finish) {
    const auto clicked = std::make_shared<Polygon>(Polygon{snappedPointer(workspace, start)});
    const bool closed = isClosed(model.shape);
    const auto endsAt = [&workspace, clicked, closed](const Pointer& pointer) {
        const auto isAt = [&](Vec2 point) {
            return point == snappedPointer(workspace, pointer) ||
                   distance(point, pointer.at) < 6 * pointer.pixel;
        };
        return isAt(clicked->back()) || (closed && isAt(clicked->front()));
    };
    auto update = [&workspace, clicked, closed, endsAt, model = std::move(model),
                   finish = std::move(finish)](const Pointer& pointer) {
        const std::vector<Hint> hints{
            {"Click", "add a point"}, {"Double click", "finish"}, hints::noSnapping, hints::cancel};
        Polygon points = *clicked;
        if (!endsAt(pointer))
            points.push_back(snappedPointer(workspace, pointer));
        if (points.size() < (closed ? 3U : 2U)) {
            Outcome outcome{.selection = Selection{}, .hints = hints};
            outcome.marks.lines.push_back({points, colours::cursor});
            outcome.marks.handles.push_back({Handle::Role::Vertex, points.front()});
            return outcome;
        }
        const Affine toObjects = workspace.level.grid.objectsToPixels().inverse();
        Object object = model;
        object.position = toObjects(points.front());
        object.points = transformed(points, Affine::translation(-object.position) * toObjects);
        if (finish)
            finish(object, points.front(), points.back());
        return added(workspace, std::move(object), hints);
    };
    return {std::move(label), std::move(update),
            [&workspace, clicked, endsAt](const Pointer& pointer) {
                if (endsAt(pointer))
                    return clicked->size() == 1;
                clicked->push_back(snappedPointer(workspace, pointer));
                return true;
            }};
}

} // namespace

Drag drawShape(const Workspace& workspace, const Pointer& start, std::string label, Object model,
               FinishShape finish) {
    const auto draw =
        model.shape == Shape::Polygon || model.shape == Shape::Polyline ? byClicks : byDragging;
    return draw(workspace, start, std::move(label), std::move(model), std::move(finish));
}

void markStart(Marks& marks, const Workspace& workspace, const Pointer& pointer) {
    marks.handles.push_back({Handle::Role::NewVertex, snappedPointer(workspace, pointer)});
}

} // namespace stile
