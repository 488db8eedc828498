#include "core/edit/object_index.h"

#include "core/level/placement.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

Rect indexedBounds(const Level& level, const Object& object) {
    return object.shape == Shape::Tile ? placeTileObject(level, object).bounds()
                                       : boundsOf(outlineOf(level, object));
}

} // namespace

ObjectIndex::ObjectIndex(const Level& level) {
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            for (auto each = content->objects.begin(); each != content->objects.end(); ++each)
                slotsFor(level, layer.id, *each).insert(indexedBounds(level, *each), each.slot());
    });
}

ObjectIndex::Slots& ObjectIndex::slotsFor(const Level& level, LayerId layer, const Object& object) {
    const bool prop = object.shape == Shape::Tile && !findKind(classOf(level, object));
    // A query scans a few hundred entries in no time, and few buckets are quick to fill.
    constexpr double bucketPx = 1024;
    return slots_.try_emplace({layer, prop ? Sort::Props : Sort::Shapes}, bucketPx).first->second;
}

void ObjectIndex::update(const Level& before, const Level& after, const Changes& changes) {
    std::size_t objects = 0;
    forEachLayer(after.layers, [&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            objects += content->objects.size();
    });
    // Taking an object out costs more than putting one in, and much more from a pile.
    const auto takenOut = std::ranges::count_if(
        changes.objects, [](const auto& change) { return change.before != nullptr; });
    if (changes.grid || changes.tilesets || 3 * static_cast<std::size_t>(takenOut) > objects) {
        *this = ObjectIndex(after);
        return;
    }
    for (const auto& change : changes.objects) {
        if (const Object* was = change.before)
            slotsFor(before, change.layer, *was).erase(indexedBounds(before, *was), change.slot);
        if (const Object* is = change.after)
            slotsFor(after, change.layer, *is).insert(indexedBounds(after, *is), change.slot);
    }
}

std::vector<Located> ObjectIndex::touching(const Level& level, Sort sort, const Rect& area) const {
    std::vector<Located> found;
    for (const FlatLayer& flat : flatLayers(level)) {
        const auto* content = flat.layer->as<ObjectLayer>();
        const auto index = slots_.find({flat.layer->id, sort});
        if (!content || !flat.visible || index == slots_.end())
            continue;
        std::vector<ObjectList::Slot> slots;
        index->second.forEachTouching(area.moved(-flat.offset),
                                      [&](auto slot) { slots.push_back(slot); });
        std::ranges::sort(slots);
        for (const ObjectList::Slot slot : slots)
            if (const Object* object = content->objects.at(slot); object && object->visible)
                found.push_back({flat, slot, object});
    }
    return found;
}

} // namespace stile
