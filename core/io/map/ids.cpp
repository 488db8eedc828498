#include "core/io/map/ids.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

template <class Visit>
void forEachReference(Properties& properties, Visit&& visit) {
    for (Property& property : properties) {
        if (auto* id = std::get_if<ObjectId>(&property.value))
            visit(*id);
        else if (auto* value = std::get_if<ClassValue>(&property.value))
            forEachReference(value->members, visit);
        else if (auto* list = std::get_if<ListValue>(&property.value))
            forEachReference(list->items, visit);
    }
}

template <class Visit>
void editEachObject(Level& level, Visit&& visit) {
    forEachLayer(level.layers, [&](Layer& layer) {
        if (auto* content = layer.as<ObjectLayer>())
            for (auto at = content->objects.begin(); at != content->objects.end(); ++at)
                visit(content->objects.editAt(at.slot()));
    });
}

} // namespace

std::uint32_t IdPool::claim(std::uint32_t wanted, const Node& where) {
    if (auto taken = claimed_[wanted / 1024][wanted % 1024]; wanted != 0 && !taken) {
        taken = true;
        return wanted;
    }
    if (next_ >= limits::id)
        where.refuse("this needs a new id, and there is none left");
    return next_++;
}

std::string describeSharedId(const Level& level, ObjectId stated, ObjectId given) {
    const Object& first = *level.findObject(stated);
    Object second = *level.findObject(given);
    const Vec2 other = std::exchange(second.position, first.position);
    second.id = stated;
    if (second != first)
        return fmt::format("two objects had the id {}; one now has {}", toNumber(stated),
                           toNumber(given));
    return fmt::format(
        "{} is at {:g}, {:g} and again at {:g}, {:g}, where it now has the id {}; if "
        "it was moved on two branches that were merged, delete one",
        describe(level, first), first.position.x, first.position.y, other.x, other.y,
        toNumber(given));
}

void repairReferences(Level& level, const Renumbering& renumbering) {
    if (renumbering.empty())
        return;
    std::unordered_map<ObjectId, Vec2> positions;
    editEachObject(level, [&](const Object& object) { positions[object.id] = object.position; });
    editEachObject(level, [&](Object& object) {
        forEachReference(object.properties, [&](ObjectId& id) {
            const auto others = renumbering.find(id);
            // A crowd with one id comes from a script rather than from a merge.
            if (others == renumbering.end() || others->second.size() > 16)
                return;
            for (const ObjectId other : others->second)
                if (distance(object.position, positions[other]) <
                    distance(object.position, positions[id]))
                    id = other;
        });
    });
}

} // namespace stile::io
