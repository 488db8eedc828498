#include "core/edit/gizmos/handles.h"

#include "core/edit/commands/object_edits.h"
#include "core/edit/gizmos/stair_gizmo.h"
#include "core/edit/hints.h"
#include "core/edit/kits/stair_art.h"
#include "core/edit/targets.h"
#include "core/level/fields.h"
#include "core/level/placement.h"

#include <fmt/core.h>

namespace stile {
namespace {

using Role = Handle::Role;

Affine ownToMap(const Level& level, const Located& located) {
    return Affine::translation(located.layer.offset) * shapeToMap(level, *located.object);
}

void addFrame(std::vector<Handle>& handles, const Rect& frame, const Affine& toMap) {
    for (int corner = 0; corner < 4; ++corner)
        handles.push_back({Role::Corner, toMap(frame.corners()[corner]), corner});
}

void addRotate(std::vector<Handle>& handles, const Rect& bounds, double pixel) {
    handles.push_back({Role::Rotate, {bounds.centre().x, bounds.min.y - 22 * pixel}});
}

void addVertices(std::vector<Handle>& handles, const Polygon& points, bool closed, double pixel) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        handles.push_back({Role::Vertex, points[i], static_cast<int>(i)});
        const Vec2 next = points[(i + 1) % points.size()];
        if ((closed || i + 1 < points.size()) && distance(points[i], next) > 32 * pixel)
            handles.push_back(
                {Role::NewVertex, lerp(points[i], next, 0.5), static_cast<int>(i + 1)});
    }
}

/// Where a dragged handle goes: it keeps its distance from the pointer, and snaps.
Vec2 draggedTo(const Workspace& workspace, const Located& located, const Handle& handle,
               const Pointer& start, const Pointer& pointer) {
    return snapped(workspace, pointer, handle.at + pointer.at - start.at,
                   elevationOf(workspace.level, located.layer, *located.object));
}

/// The frame with one corner moved. It never collapses or turns inside out.
Rect stretched(const Rect& frame, int corner, Vec2 to, bool keepShape) {
    const Vec2 fixed = frame.corners()[(corner + 2) % 4];
    const Vec2 sign{corner == 1 || corner == 2 ? 1.0 : -1.0, corner >= 2 ? 1.0 : -1.0};
    Vec2 size{std::max(1.0, (to.x - fixed.x) * sign.x), std::max(1.0, (to.y - fixed.y) * sign.y)};
    if (keepShape && frame.width() > 0 && frame.height() > 0)
        size = frame.size() * std::max(size.x / frame.width(), size.y / frame.height());
    return Rect::between(fixed, fixed + Affine::scaling(sign)(size));
}

void resize(Level& level, const Workspace& workspace, std::span<const Located> objects, int corner,
            Vec2 to, bool keepShape) {
    if (objects.size() == 1) {
        const Located& only = objects.front();
        const Vec2 own = ownToMap(workspace.level, only).inverse()(to);
        reframe(level, only.editIn(level),
                stretched(frameOf(workspace.level, *only.object), corner, own, keepShape));
        return;
    }
    const Rect bounds = boundsOf(workspace.level, objects);
    const Vec2 size = stretched(bounds, corner, to, keepShape).size();
    scaleObjects(level, workspace.selection, bounds.corners()[(corner + 2) % 4],
                 {bounds.width() > 0 ? size.x / bounds.width() : 1,
                  bounds.height() > 0 ? size.y / bounds.height() : 1});
}

void moveVertex(Level& level, const Located& located, const Handle& handle, Vec2 to) {
    const Vec2 own = ownToMap(level, located).inverse()(to);
    Polygon& points = located.editIn(level).points;
    if (handle.role == Role::NewVertex)
        points.insert(points.begin() + handle.index, own);
    else
        points[handle.index] = own;
}

void removeVertex(Level& level, const Located& located, int index) {
    if (located.object->points.size() > (isClosed(located.object->shape) ? 3U : 2U)) {
        Polygon& points = located.editIn(level).points;
        points.erase(points.begin() + index);
    }
}

void rotate(Outcome& outcome, const Workspace& workspace, std::span<const Located> objects,
            const Pointer& start, const Pointer& pointer) {
    const Vec2 centre = boundsOf(workspace.level, objects).centre();
    const double turned = headingOf(start.at - centre).value - headingOf(pointer.at - centre).value;
    const double step = pointer.ctrl ? 1 : 15;
    const Degrees by = wrapped({std::round(turned / step) * step});
    rotateObjects(*outcome.level, workspace.selection, centre, by);
    outcome.marks.labels.push_back({centre, fmt::format("{:g}°", by.value), colours::cursor});
}

} // namespace

std::vector<Handle> handlesOf(const Level& level, const Selection& selection, double pixel) {
    // Handles are found again for every frame, which must not cost a huge selection's size.
    constexpr std::size_t mostWithHandles = 500;
    std::vector<Handle> handles;
    if (selection.objects.size() > mostWithHandles)
        return handles;
    const std::vector<Located> objects = locate(level, selection.objects);
    const auto fixed = [](const Located& located) {
        return located.layer.locked || !located.layer.visible;
    };
    if (objects.empty() || std::ranges::any_of(objects, fixed))
        return handles;
    const Located& first = objects.front();
    const Rect bounds = boundsOf(level, objects);
    if (objects.size() > 1)
        addFrame(handles, bounds, {});
    else if (hasOwnArt(level, *first.object))
        addStairCorners(handles, level, first);
    else if (!first.object->points.empty())
        addVertices(handles, outlineOf(level, first), isClosed(first.object->shape), pixel);
    else if (first.object->shape == Shape::Point)
        return handles;
    else
        addFrame(handles, frameOf(level, *first.object), ownToMap(level, first));

    if (objects.size() > 1 || !isStair(level, *first.object))
        addRotate(handles, bounds, pixel);
    else if (const auto angle = stairAngleHandle(level, first, pixel))
        handles.push_back(*angle);
    return handles;
}

std::optional<Handle> handleAt(const Workspace& workspace, const Pointer& pointer) {
    std::optional<Handle> nearest;
    double reach = 9 * pointer.pixel;
    for (const Handle& handle : handlesOf(workspace.level, workspace.selection, pointer.pixel)) {
        if (distance(handle.at, pointer.at) <= reach) {
            reach = distance(handle.at, pointer.at);
            nearest = handle;
        }
    }
    return nearest;
}

Outcome hoverHandle(const Handle& handle) {
    Outcome outcome;
    outcome.marks.hot = handle;
    switch (handle.role) {
    case Role::Corner:
        outcome.hints = {{"Drag", "resize"}, {"Shift", "keep the proportions"}, hints::noSnapping};
        break;
    case Role::Vertex:
        outcome.hints = {
            {"Drag", "move the point"}, {"Right click", "remove it"}, hints::noSnapping};
        break;
    case Role::NewVertex:
        outcome.hints = {{"Drag", "add a point"}, hints::noSnapping};
        break;
    case Role::Rotate:
        outcome.hints = {{"Drag", "rotate in steps of 15°"}, hints::noSnapping};
        break;
    case Role::StairAngle:
        outcome.hints = {{"Drag", "point uphill, snapping to 1:1, 1:2, 1:3 and 15°"},
                         {"Ctrl", "any angle"}};
        break;
    }
    return outcome;
}

Drag dragHandle(const Workspace& workspace, const Handle& handle, const Pointer& start) {
    constexpr std::array labels{"Resize", "Edit points", "Add point", "Rotate", "Turn stair"};
    const std::vector<Located> objects = locate(workspace.level, workspace.selection.objects);
    return {labels[static_cast<std::size_t>(handle.role)],
            [&workspace, objects, handle, start, moved = false](const Pointer& pointer) mutable {
                Outcome outcome{.level = workspace.level, .hints = hoverHandle(handle).hints};
                outcome.hints.push_back(hints::cancel);
                Level& level = *outcome.level;
                const Located& first = objects.front();
                const Vec2 to = draggedTo(workspace, first, handle, start, pointer);
                moved = moved || pointer.hasLeft(start);
                if (start.button == Button::Right && handle.role == Role::Vertex)
                    removeVertex(level, first, handle.index);
                else if (!moved || start.button == Button::Right)
                    return outcome;
                else if (handle.role == Role::Corner && objects.size() == 1 &&
                         hasOwnArt(level, *first.object))
                    dragStairCorner(level, first, handle.index, pointer.at - start.at,
                                    pointer.ctrl);
                else if (handle.role == Role::Corner)
                    resize(level, workspace, objects, handle.index, to, pointer.shift);
                else if (handle.role == Role::Rotate)
                    rotate(outcome, workspace, objects, start, pointer);
                else if (handle.role == Role::StairAngle)
                    fields::stairAngle.set(
                        first.editIn(level).properties,
                        snapStairAngle(headingOf(pointer.at - stairPivot(workspace.level, first)),
                                       pointer.ctrl)
                            .value);
                else
                    moveVertex(level, first, handle, to);
                return outcome;
            }};
}

} // namespace stile
