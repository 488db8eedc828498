#include "core/level/layer.h"

#include <tuple>

namespace stile {

bool GroupLayer::operator==(const GroupLayer& other) const {
    return layers == other.layers;
}

bool LayerInfo::operator==(const LayerInfo& other) const {
    const auto values = [](const LayerInfo& l) {
        return std::tie(l.id, l.name, l.className, l.visible, l.locked, l.opacity, l.offset,
                        l.parallax, l.tint, l.blendMode, l.properties, l.foreign);
    };
    return values(*this) == values(other);
}

bool Layer::operator==(const Layer& other) const {
    return LayerInfo::operator==(other) && content == other.content;
}

} // namespace stile
