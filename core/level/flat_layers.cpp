#include "core/level/flat_layers.h"

#include "core/level/collision_name.h"
#include "core/level/fields.h"

namespace stile {
namespace {

Colour multiplied(Colour a, Colour b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue),
            times(a.alpha, b.alpha)};
}

FlatLayer within(FlatLayer flat, const Layer& layer) {
    flat.layer = &layer;
    flat.visible = flat.visible && layer.visible;
    flat.locked = flat.locked || layer.locked;
    flat.opacity *= layer.opacity;
    flat.offset += layer.offset;
    flat.parallax = Affine::scaling(layer.parallax)(flat.parallax);
    flat.tint = multiplied(flat.tint, layer.tint);
    if (const auto elevation = fields::elevation.find(layer.properties))
        flat.elevation = elevation;
    const std::string_view name = trimmed(layer.name);
    if (const auto solid = fields::layerSolid.find(layer.properties))
        flat.solid = solid;
    else if (isCollisionName(name))
        flat.solid = true;
    flat.sorted = fields::sorted.find(layer.properties).value_or(flat.sorted);
    return flat;
}

void flatten(const std::vector<Layer>& layers, const FlatLayer& parent,
             std::vector<FlatLayer>& out) {
    for (const Layer& layer : layers) {
        if (const auto* group = layer.as<GroupLayer>())
            flatten(group->layers, within(parent, layer), out);
        else
            out.push_back(within(parent, layer));
    }
}

} // namespace

std::vector<FlatLayer> flatLayers(const Level& level) {
    std::vector<FlatLayer> layers;
    flatten(level.layers, {}, layers);
    return layers;
}

std::optional<FlatLayer> flatLayer(const Level& level, LayerId id) {
    for (const FlatLayer& flat : flatLayers(level))
        if (flat.layer->id == id)
            return flat;
    return std::nullopt;
}

double elevationOf(const Level& level, const FlatLayer& layer, const Object& object) {
    return fields::elevation.find(propertiesOf(level, object))
        .value_or(layer.elevation.value_or(0));
}

} // namespace stile
