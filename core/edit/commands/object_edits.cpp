#include "core/edit/commands/object_edits.h"

#include "core/edit/targets.h"
#include "core/level/fields.h"
#include "core/level/placement.h"
#include "core/level/tile_cursor.h"
#include "core/level/vocabulary.h"

#include <unordered_map>

namespace stile {
namespace {

/// Calls `change(object, located)` for each selected object, with `located` as it was before.
template <class Change>
void editEach(Level& level, const Selection& selection, Change&& change) {
    const Level before = level;
    for (const Located& located : locate(before, selection.objects))
        change(located.editIn(level), located);
}

void followRenumbering(Properties& properties,
                       const std::unordered_map<ObjectId, ObjectId>& newIds) {
    for (Property& property : properties) {
        if (auto* id = std::get_if<ObjectId>(&property.value); id && newIds.contains(*id))
            *id = newIds.at(*id);
        else if (auto* instance = std::get_if<ClassValue>(&property.value))
            followRenumbering(instance->members, newIds);
        else if (auto* list = std::get_if<ListValue>(&property.value))
            followRenumbering(list->items, newIds);
    }
}

void moveAnchor(const Level& level, Object& object, const Located& located, const Affine& by) {
    const Vec2 anchor = anchorOf(level, object) + located.layer.offset;
    moveBy(level.grid, object, by(anchor) - anchor);
}

Affine about(Vec2 fixed, const Affine& linear) {
    return Affine::translation(fixed) * linear * Affine::translation(-fixed);
}

void turnStairAngle(const Level& level, Object& object, const Affine& by) {
    if (!hasClass(level, object, classes::stair) || object.shape == Shape::Polyline)
        return;
    const Vec2 uphill = direction({fields::stairAngle.get(propertiesOf(level, object), level)});
    constexpr double millionths = 1e6;
    fields::stairAngle.set(object.properties,
                           std::round(headingOf(by.linear(uphill)).value * millionths) /
                               millionths);
}

void mirror(const Level& level, Object& object, const Located& located, const Affine& flip) {
    const Vec2 target = flip(boundsOf(outlineOf(level, located)).centre());
    object.rotation.value = 0 - object.rotation.value;
    if (object.shape == Shape::Tile) {
        object.cell = turned(object.cell, flip.xAxis.x < 0 ? Turn::FlipX : Turn::FlipY);
    } else if (!object.points.empty()) {
        const Affine own =
            shapeToMap(level, object).inverse() * flip * shapeToMap(level, *located.object);
        for (Vec2& point : object.points)
            point = own.linear(point);
    } else if (level.grid.orientation == Orientation::Isometric && object.shape != Shape::Text) {
        std::swap(object.size.x, object.size.y);
    }
    moveBy(level.grid, object,
           target - located.layer.offset - boundsOf(outlineOf(level, object)).centre());
    turnStairAngle(level, object, flip);
}

ObjectList& objectsOf(Level& level, const Located& located) {
    return level.findLayer(located.layer.layer->id)->as<ObjectLayer>()->objects;
}

} // namespace

void giveNewIds(Level& level, std::span<Object> objects) {
    std::unordered_map<ObjectId, ObjectId> newIds(objects.size());
    for (Object& object : objects) {
        const ObjectId fresh{level.nextObjectId++};
        newIds[std::exchange(object.id, fresh)] = fresh;
    }
    for (Object& object : objects)
        followRenumbering(object.properties, newIds);
}

void moveObjects(Level& level, const Selection& selection, Vec2 pixels) {
    editEach(level, selection,
             [&](Object& object, const Located&) { moveBy(level.grid, object, pixels); });
}

void rotateObjects(Level& level, const Selection& selection, Vec2 centre, Degrees by) {
    if (wrapped(by).value == 0)
        return;
    const Affine turn = about(centre, Affine::rotation(by));
    editEach(level, selection, [&](Object& object, const Located& located) {
        moveAnchor(level, object, located, turn);
        if (object.shape != Shape::Point)
            object.rotation = wrapped({object.rotation.value + by.value});
        turnStairAngle(level, object, turn);
    });
}

void scaleObjects(Level& level, const Selection& selection, Vec2 fixed, Vec2 by) {
    const Affine scale = Affine::scaling(by);
    editEach(level, selection, [&](Object& object, const Located& located) {
        const Rect frame = frameOf(level, object);
        reframe(level, object, {scale(frame.min), scale(frame.max)});
        moveAnchor(level, object, located, about(fixed, scale));
    });
}

void turnObjects(Level& level, const Selection& selection, Turn turn) {
    const Vec2 centre = boundsOf(level, locate(level, selection.objects)).centre();
    if (turn == Turn::Clockwise || turn == Turn::CounterClockwise) {
        rotateObjects(level, selection, centre, {turn == Turn::Clockwise ? 90.0 : -90.0});
        return;
    }
    const Affine flip =
        about(centre, Affine::scaling(turn == Turn::FlipX ? Vec2{-1, 1} : Vec2{1, -1}));
    editEach(level, selection,
             [&](Object& object, const Located& located) { mirror(level, object, located, flip); });
}

Rect frameOf(const Level& level, const Object& object) {
    if (object.shape == Shape::Tile)
        return boundsOf(transformed(outlineOf(level, object), shapeToMap(level, object).inverse()));
    return object.points.empty() ? Rect::between({}, object.size) : boundsOf(object.points);
}

void reframe(const Level& level, Object& object, const Rect& frame) {
    const Rect old = frameOf(level, object);
    const auto ratio = [](double now, double was) { return was > 0 ? now / was : 1; };
    const Affine scale =
        Affine::scaling({ratio(frame.width(), old.width()), ratio(frame.height(), old.height())});
    moveBy(level.grid, object, shapeToMap(level, object).linear(frame.min - scale(old.min)));
    if (object.shape == Shape::Tile)
        object.size = object.size == Vec2{} ? frame.size() : scale(object.size);
    else if (object.points.empty() && object.shape != Shape::Point)
        object.size = frame.size();
    object.points = transformed(std::move(object.points), scale);
}

Selection duplicateObjects(Level& level, const Selection& selection) {
    const Level before = level;
    const std::vector<Located> originals = locate(before, selection.objects);
    std::vector<Object> copies;
    copies.reserve(originals.size());
    for (const Located& located : originals)
        copies.push_back(*located.object);
    giveNewIds(level, copies);
    Selection result;
    for (std::size_t i = 0; i < copies.size(); ++i) {
        result.objects.push_back(copies[i].id);
        objectsOf(level, originals[i]).append(std::move(copies[i]));
    }
    return result;
}

void eraseSelection(Level& level, const Selection& selection, LayerId layer) {
    const Level before = level;
    for (const Located& located : locate(before, selection.objects))
        objectsOf(level, located).eraseAt(located.slot);
    const auto flat = flatLayer(before, layer);
    if (flat && !flat->locked && flat->layer->as<TileLayer>()) {
        TileWriter cells(level.findLayer(layer)->as<TileLayer>()->cells);
        selection.cells.forEach([&](Point cell, Cell) { cells.set(cell, {}); });
    }
}

void alignObjects(Level& level, const Selection& selection, Edge edge) {
    const Rect all = boundsOf(level, locate(level, selection.objects));
    const double along = (static_cast<int>(edge) % 3) / 2.0;
    editEach(level, selection, [&](Object& object, const Located& located) {
        const Rect own = boundsOf(outlineOf(level, located));
        const Vec2 away = lerp(all.min, all.max, along) - lerp(own.min, own.max, along);
        moveBy(level.grid, object, edge < Edge::Top ? Vec2{away.x, 0} : Vec2{0, away.y});
    });
}

void restackObjects(Level& level, const Selection& selection, bool toFront) {
    forEachLayer(level.layers, [&](Layer& layer) {
        auto* content = layer.as<ObjectLayer>();
        const auto selected = [&](const Object& object) { return selection.has(object.id); };
        if (!content || std::ranges::none_of(content->objects, selected))
            return;
        ObjectList restacked;
        for (const bool wanted : {!toFront, toFront})
            for (const Object& object : content->objects)
                if (selected(object) == wanted)
                    restacked.append(object);
        content->objects = std::move(restacked);
    });
}

void moveObjectsToLayer(Level& level, const Selection& selection, LayerId layer) {
    const Level before = level;
    const auto target = flatLayer(before, layer);
    if (!target || !target->layer->as<ObjectLayer>())
        return;
    for (const Located& located : locate(before, selection.objects)) {
        if (located.layer.layer == target->layer)
            continue;
        Object object = *located.object;
        moveBy(level.grid, object, located.layer.offset - target->offset);
        objectsOf(level, located).eraseAt(located.slot);
        level.findLayer(layer)->as<ObjectLayer>()->objects.append(std::move(object));
    }
}

void deselectMissing(const Level& level, Selection& selection) {
    std::vector<ObjectId> left;
    for (const Located& located : locate(level, selection.objects))
        left.push_back(located.object->id);
    selection.objects = Selection::of(std::move(left)).objects;
}

Selection allObjects(const Level& level) {
    std::vector<ObjectId> ids;
    for (const FlatLayer& flat : flatLayers(level))
        if (const auto* content = flat.layer->as<ObjectLayer>();
            content && flat.visible && !flat.locked)
            for (const Object& object : content->objects)
                if (object.visible)
                    ids.push_back(object.id);
    return Selection::of(std::move(ids));
}

} // namespace stile
