#include "core/level/changes.h"

#include "core/base/overloaded.h"

namespace stile {
namespace {

bool sameStructure(const std::vector<Layer>& a, const std::vector<Layer>& b);

bool sameApartFromContents(const Layer& a, const Layer& b) {
    const auto compare = Overloaded{
        [](const TileLayer& x, const TileLayer& y) { return x.encoding == y.encoding; },
        [](const ObjectLayer& x, const ObjectLayer& y) {
            return x.drawOrder == y.drawOrder && x.colour == y.colour;
        },
        [](const ImageLayer& x, const ImageLayer& y) { return x == y; },
        [](const GroupLayer& x, const GroupLayer& y) { return sameStructure(x.layers, y.layers); },
        [](const auto&, const auto&) { return false; }};
    return a.LayerInfo::operator==(b) && std::visit(compare, a.content, b.content);
}

bool sameStructure(const std::vector<Layer>& a, const std::vector<Layer>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), sameApartFromContents);
}

template <class Content>
const Content& contentOrEmpty(const Layer* layer) {
    static const Content empty;
    const Content* content = layer ? layer->as<Content>() : nullptr;
    return content ? *content : empty;
}

void compareContents(LayerId id, const Layer* before, const Layer* after, Changes& changes) {
    const TileGrid& cells = contentOrEmpty<TileLayer>(after).cells;
    for (const IntRect& area : cells.differences(contentOrEmpty<TileLayer>(before).cells))
        changes.cells.push_back({id, area});
    const ObjectList& objects = contentOrEmpty<ObjectLayer>(after).objects;
    for (const auto& change : objects.changesSince(contentOrEmpty<ObjectLayer>(before).objects))
        changes.objects.push_back({change, id});
}

std::vector<const Layer*> layersById(const Level& level) {
    std::vector<const Layer*> layers;
    forEachLayer(level.layers, [&](const Layer& layer) { layers.push_back(&layer); });
    std::ranges::sort(layers, [](auto* a, auto* b) { return a->id < b->id; });
    return layers;
}

} // namespace

Changes changesBetween(const Level& before, const Level& after) {
    Changes changes;
    changes.grid = before.grid != after.grid || before.infinite != after.infinite ||
                   before.renderOrder != after.renderOrder;
    changes.settings =
        before.properties != after.properties || before.className != after.className ||
        before.background != after.background || before.parallaxOrigin != after.parallaxOrigin ||
        before.foreign != after.foreign;
    changes.tilesets = before.tilesets != after.tilesets;
    changes.layers = !sameStructure(before.layers, after.layers);

    const auto oldLayers = layersById(before);
    const auto newLayers = layersById(after);
    auto was = oldLayers.begin();
    auto is = newLayers.begin();
    while (was != oldLayers.end() || is != newLayers.end()) {
        const bool hasOld =
            was != oldLayers.end() && (is == newLayers.end() || (*was)->id <= (*is)->id);
        const bool hasNew =
            is != newLayers.end() && (was == oldLayers.end() || (*is)->id <= (*was)->id);
        const Layer* oldLayer = hasOld ? *was++ : nullptr;
        const Layer* newLayer = hasNew ? *is++ : nullptr;
        compareContents(hasOld ? oldLayer->id : newLayer->id, oldLayer, newLayer, changes);
    }
    return changes;
}

} // namespace stile
