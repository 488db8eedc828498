#include "core/runtime/catalogue.h"

#include "core/runtime/descriptions.h"

namespace stile::runtime {

Catalogue::Catalogue(const Level& level) {
    for (const FlatLayer& layer : flatLayers(level)) {
        if (const auto* content = layer.layer->as<ObjectLayer>()) {
            for (const Object& object : content->objects) {
                objects_.push_back(describeObject(level, layer, object));
                byId_.push_back({nullptr, &object});
            }
        }
    }
    for (std::size_t i = 0; i < objects_.size(); ++i)
        byId_[i].description = &objects_[i];
    std::ranges::stable_sort(byId_, [](const Entry& a, const Entry& b) {
        return a.description->id < b.description->id;
    });
}

const Catalogue::Entry* Catalogue::find(StileObjectId id) const {
    const auto found = std::ranges::partition_point(
        byId_, [&](const Entry& entry) { return entry.description->id < id; });
    return found != byId_.end() && found->description->id == id ? &*found : nullptr;
}

} // namespace stile::runtime
