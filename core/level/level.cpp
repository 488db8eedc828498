#include "core/level/level.h"

#include <fmt/core.h>

#include <tuple>

namespace stile {
namespace {

template <class Layers, class Test>
auto* findIn(Layers& layers, Test&& test) {
    decltype(layers.data()) found = nullptr;
    forEachLayer(layers, [&](auto& layer) {
        if (!found && test(layer))
            found = &layer;
    });
    return found;
}

auto holding(ObjectId id) {
    return [id](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        return objects && objects->objects.find(id);
    };
}

const Tile* tileOf(const Level& level, const Object& object) {
    return object.shape == Shape::Tile ? level.tileOf(object.cell).tile() : nullptr;
}

} // namespace

TileRef Level::tileOf(Cell cell) const {
    const auto after = std::upper_bound(
        tilesets.begin(), tilesets.end(), cell.gid(),
        [](std::uint32_t gid, const TilesetRef& ref) { return gid < ref.firstGid; });
    if (cell.empty() || after == tilesets.begin())
        return {};
    const TilesetRef& owner = *(after - 1);
    return {owner.tileset.get(), cell.gid() - owner.firstGid};
}

const Layer* Level::findLayer(LayerId id) const {
    return findIn(layers, [id](const Layer& layer) { return layer.id == id; });
}

Layer* Level::findLayer(LayerId id) {
    return const_cast<Layer*>(std::as_const(*this).findLayer(id));
}

const Layer* Level::layerOf(ObjectId id) const {
    return findIn(layers, holding(id));
}

const Object* Level::findObject(ObjectId id) const {
    const Layer* layer = layerOf(id);
    return layer ? layer->as<ObjectLayer>()->objects.find(id) : nullptr;
}

Object* Level::editObject(ObjectId id) {
    Layer* layer = findIn(layers, holding(id));
    return layer ? layer->as<ObjectLayer>()->objects.edit(id) : nullptr;
}

LayerId Level::addLayer(Layer layer) {
    layer.id = LayerId{nextLayerId++};
    layers.push_back(std::move(layer));
    return layers.back().id;
}

ObjectId Level::addObject(LayerId layer, Object object) {
    const ObjectId id{nextObjectId++};
    object.id = id;
    std::get<ObjectLayer>(findLayer(layer)->content).objects.append(std::move(object));
    return id;
}

void Level::removeObject(ObjectId id) {
    if (Layer* layer = findIn(layers, holding(id)))
        layer->as<ObjectLayer>()->objects.erase(id);
}

std::uint32_t Level::addTileset(Tileset tileset) {
    std::uint32_t firstGid = 1;
    if (!tilesets.empty())
        firstGid = tilesets.back().firstGid + std::max(1U, tilesets.back().tileset->idLimit());
    // Cells may name tiles past the end of a tileset that is missing or has shrunk.
    const auto stayAbove = [&](Cell cell) { firstGid = std::max(firstGid, cell.gid() + 1); };
    forEachLayer(layers, [&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            tiles->cells.forEachChunkIn(TileGrid::everywhere,
                                        [&](Point, const TileGrid::Chunk& cells) {
                                            std::uint32_t highest = 0;
                                            for (const Cell cell : cells)
                                                highest = std::max(highest, cell.gid());
                                            stayAbove({highest});
                                        });
        else if (const auto* objects = layer.as<ObjectLayer>())
            for (const Object& object : objects->objects)
                stayAbove(object.cell);
    });
    tilesets.push_back({firstGid, Shared<Tileset>(std::move(tileset))});
    return firstGid;
}

IntRect Level::cellBounds() const {
    if (!infinite)
        return grid.cells();
    IntRect used;
    forEachLayer(layers, [&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            used = used.united(tiles->cells.bounds());
    });
    return used;
}

bool Level::operator==(const Level& other) const {
    const auto values = [](const Level& l) {
        return std::tie(l.grid, l.infinite, l.renderOrder, l.className, l.background,
                        l.parallaxOrigin, l.nextLayerId, l.nextObjectId, l.properties, l.foreign,
                        l.tilesets, l.layers);
    };
    return values(*this) == values(other);
}

std::string_view classOf(const Level& level, const Object& object) {
    const Tile* tile = object.className.empty() ? tileOf(level, object) : nullptr;
    return tile ? tile->className : object.className;
}

PropertyView propertiesOf(const Level& level, const Object& object) {
    const Tile* tile = tileOf(level, object);
    return {object.properties, tile ? &tile->properties : nullptr};
}

std::string describe(const Level& level, const Object& object) {
    const std::string_view kind = classOf(level, object);
    std::string text = fmt::format("{} {}", kind.empty() ? "object" : kind, toNumber(object.id));
    return object.name.empty() ? text : fmt::format("{} \"{}\"", text, object.name);
}

} // namespace stile
