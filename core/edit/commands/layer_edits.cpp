#include "core/edit/commands/layer_edits.h"

#include "core/edit/commands/object_edits.h"

namespace stile {
namespace {

struct Place {
    std::vector<Layer>* siblings = nullptr;
    std::vector<Layer>::iterator at;
};

Place placeOf(std::vector<Layer>& layers, LayerId id) {
    for (auto each = layers.begin(); each != layers.end(); ++each) {
        if (each->id == id)
            return {&layers, each};
        if (auto* group = each->as<GroupLayer>())
            if (const Place inside = placeOf(group->layers, id); inside.siblings)
                return inside;
    }
    return {};
}

} // namespace

std::string unusedLayerName(const Level& level, const std::string& base) {
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? base : base + " " + std::to_string(number);
        bool used = false;
        forEachLayer(level.layers, [&](const Layer& layer) { used = used || layer.name == name; });
        if (!used)
            return name;
    }
}

LayerId addLayerAbove(Level& level, LayerId sibling, Layer layer) {
    const Place place = placeOf(level.layers, sibling);
    if (!place.siblings)
        return level.addLayer(std::move(layer));
    layer.id = LayerId{level.nextLayerId++};
    return place.siblings->insert(place.at + 1, std::move(layer))->id;
}

void removeLayer(Level& level, LayerId id) {
    if (const Place place = placeOf(level.layers, id); place.siblings)
        place.siblings->erase(place.at);
}

LayerId duplicateLayer(Level& level, LayerId id) {
    const Layer* original = level.findLayer(id);
    if (!original)
        return LayerId::None;
    std::array<Layer, 1> copy{*original};
    copy[0].name = unusedLayerName(level, original->name);
    forEachLayer(copy, [&](Layer& layer) {
        if (&layer != copy.data())
            layer.id = LayerId{level.nextLayerId++};
        if (auto* content = layer.as<ObjectLayer>()) {
            std::vector<Object> renumbered(content->objects.begin(), content->objects.end());
            giveNewIds(level, renumbered);
            content->objects = {};
            for (Object& object : renumbered)
                content->objects.append(std::move(object));
        }
    });
    return addLayerAbove(level, id, std::move(copy[0]));
}

void moveLayer(Level& level, LayerId id, LayerId group, std::size_t below) {
    const auto contentsOf = [&]() -> std::vector<Layer>* {
        Layer* parent = level.findLayer(group);
        if (!parent)
            return group == LayerId::None ? &level.layers : nullptr;
        return parent->as<GroupLayer>() ? &parent->as<GroupLayer>()->layers : nullptr;
    };
    const Place from = placeOf(level.layers, id);
    if (!from.siblings || !contentsOf() || id == group)
        return;
    if (auto* inner = from.at->as<GroupLayer>(); inner && placeOf(inner->layers, group).siblings)
        return;
    if (from.siblings == contentsOf() &&
        static_cast<std::size_t>(from.at - from.siblings->begin()) < below)
        --below;
    Layer layer = std::move(*from.at);
    from.siblings->erase(from.at);
    std::vector<Layer>& target = *contentsOf();
    target.insert(target.begin() + static_cast<std::ptrdiff_t>(std::min(below, target.size())),
                  std::move(layer));
}

void shiftLayer(Level& level, LayerId id, bool up) {
    const Place place = placeOf(level.layers, id);
    if (place.siblings &&
        (up ? place.at + 1 != place.siblings->end() : place.at != place.siblings->begin()))
        std::iter_swap(place.at, place.at + (up ? 1 : -1));
}

LayerId groupLayer(Level& level, LayerId id) {
    const LayerId group =
        addLayerAbove(level, id, makeLayer(unusedLayerName(level, "Group"), GroupLayer{}));
    moveLayer(level, id, group, 0);
    return group;
}

} // namespace stile
