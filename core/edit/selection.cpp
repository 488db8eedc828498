#include "core/edit/selection.h"

#include "core/level/placement.h"

namespace stile {

Selection Selection::of(std::vector<ObjectId> ids) {
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return {std::move(ids), {}};
}

TileGrid maskOf(const IntRect& area) {
    TileGrid mask;
    mask.fill(area, Selection::marked);
    return mask;
}

Object& Located::editIn(Level& copy) const {
    return copy.findLayer(layer.layer->id)->as<ObjectLayer>()->objects.editAt(slot);
}

std::vector<Located> locate(const Level& level, std::span<const ObjectId> ids) {
    std::vector<Located> found;
    if (ids.empty())
        return found;
    found.reserve(ids.size());
    // Looking one id up costs about as much as passing this many objects.
    constexpr std::size_t lookUpCost = 100;
    for (const FlatLayer& flat : flatLayers(level)) {
        const auto* layer = flat.layer->as<ObjectLayer>();
        if (!layer)
            continue;
        const ObjectList& list = layer->objects;
        std::vector<ObjectList::Slot> slots;
        if (ids.size() * lookUpCost < list.size()) {
            for (const ObjectId id : ids)
                if (const auto slot = list.slotOf(id))
                    slots.push_back(*slot);
            std::ranges::sort(slots);
        } else {
            // Ids mostly ascend in file order, so the one after the last match is tried first.
            auto next = ids.begin();
            for (auto each = list.begin(); each != list.end(); ++each) {
                if (next == ids.end() || *next != each->id)
                    next = std::lower_bound(ids.begin(), ids.end(), each->id);
                if (next != ids.end() && *next == each->id) {
                    slots.push_back(each.slot());
                    ++next;
                }
            }
        }

        for (const ObjectList::Slot slot : slots)
            found.push_back({flat, slot, list.at(slot)});
    }
    return found;
}

std::optional<Located> locate(const Level& level, ObjectId id) {
    const std::vector<Located> found = locate(level, std::span(&id, 1));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Polygon outlineOf(const Level& level, const Located& located) {
    return transformed(outlineOf(level, *located.object),
                       Affine::translation(located.layer.offset));
}

Rect boundsOf(const Level& level, std::span<const Located> objects) {
    std::optional<Rect> all;
    for (const Located& located : objects) {
        const Rect bounds = boundsOf(outlineOf(level, located));
        all = all ? all->united(bounds) : bounds;
    }
    return all.value_or(Rect{});
}

} // namespace stile
