#include "core/edit/tilesets/tile_edits.h"

#include "core/edit/commands/tileset_edits.h"

namespace stile {

const Tileset* TileChoice::tilesetIn(const Level& level) const {
    return tileset < level.tilesets.size() ? level.tilesets[tileset].tileset.get() : nullptr;
}

TileRef TileChoice::firstIn(const Level& level) const {
    return tiles.empty() ? TileRef{} : TileRef{tilesetIn(level), tiles.front()};
}

TileChoice TileChoice::onlyFirst() const {
    return {tileset, tiles.empty() ? tiles : std::vector{tiles.front()}};
}

void TileChoice::read(const Level& level, const std::function<void(const Tile&)>& visit) const {
    for (const TileId id : tiles)
        if (const TileRef tile{tilesetIn(level), id}; tile.exists())
            visit(entryOf(tile));
}

void TileChoice::edit(Level& level,
                      const std::function<void(Tile&, const Tileset&, TileId)>& change) const {
    editSet(level, [&](Tileset& set) {
        for (const TileId id : tiles) {
            if (!set.has(id))
                continue;
            Tile tile = entryOf({&set, id});
            change(tile, set, id);
            if (tile == entryOf({&set, id}))
                continue;
            if (tile == Tile{})
                set.tiles.erase(id);
            else
                set.tiles[id] = std::move(tile);
        }
    });
}

void TileChoice::editSet(Level& level, const std::function<void(Tileset&)>& change) const {
    if (const Tileset* set = tilesetIn(level); set && !set->missing)
        editTileset(level, tileset, change);
}

TileChoice allTilesOf(const Level& level, std::size_t tileset) {
    TileChoice all{tileset, {}};
    const Tileset* set = all.tilesetIn(level);
    if (set && set->isCollection())
        for (const auto& entry : set->tiles)
            all.tiles.push_back(entry.first);
    else if (set)
        for (TileId id = 0; set->has(id); ++id)
            all.tiles.push_back(id);
    return all;
}

std::optional<TileChoice> choiceOf(const Level& level, Cell cell) {
    const TileRef tile = level.tileOf(cell);
    for (std::size_t index = 0; tile.exists() && index < level.tilesets.size(); ++index)
        if (level.tilesets[index].firstGid + tile.id == cell.gid())
            return TileChoice{index, {tile.id}};
    return std::nullopt;
}

const Tile& entryOf(TileRef tile) {
    static const Tile silent;
    return tile.tile() ? *tile.tile() : silent;
}

void addImages(Tileset& collection, std::span<const ImageRef> images) {
    for (const ImageRef& image : images) {
        if (std::ranges::any_of(collection.tiles, [&](const auto& entry) {
                return entry.second.image.path == image.path;
            }))
            continue;
        const TileId id = collection.idLimit();
        collection.tiles[id].image = image;
        if (!collection.displayOrder.empty())
            collection.displayOrder.push_back(id);
        collection.tileSize = {std::max(collection.tileSize.width, image.size.width),
                               std::max(collection.tileSize.height, image.size.height)};
    }
}

void removeImages(Level& level, const TileChoice& choice) {
    const Tileset* before = choice.tilesetIn(level);
    if (!before || !before->isCollection())
        return;
    const auto goes = [&](TileId id) { return std::ranges::binary_search(choice.tiles, id); };
    renumberTiles(level, [&](std::uint32_t gid) {
        const TileRef tile = level.tileOf({gid});
        return tile.tileset == before && goes(tile.id) ? 0 : gid;
    });
    choice.editSet(level, [&](Tileset& set) {
        renameTiles(set, [&](TileId id) { return goes(id) ? std::nullopt : std::optional(id); });
    });
}

bool isUnpainted(const Level& level) {
    bool painted = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            painted = painted || !tiles->cells.empty();
        if (const auto* content = layer.as<ObjectLayer>())
            for (auto each = content->objects.begin(); !painted && each != content->objects.end();
                 ++each)
                painted = each->shape == Shape::Tile;
    });
    return !painted;
}

Size cellSizeFor(const Level& level, const Tileset& sheet) {
    const Size tile = sheet.tileSize;
    return level.grid.orientation == Orientation::Isometric
               ? Size{tile.width, std::clamp(tile.width / 2, 1, std::max(1, tile.height))}
               : tile;
}

void setCellSize(Level& level, Size size) {
    const auto cellsToObjects = [&] {
        return level.grid.objectsToPixels().inverse() * level.grid.tilesToPixels();
    };
    const Affine toCells = cellsToObjects().inverse();
    level.grid.tileSize = size;
    const Affine stretch = cellsToObjects() * toCells;
    forEachLayer(level.layers, [&](Layer& layer) {
        auto* content = layer.as<ObjectLayer>();
        if (!content)
            return;
        const ObjectList before = content->objects;
        for (auto each = before.begin(); each != before.end(); ++each) {
            Object& object = content->objects.editAt(each.slot());
            object.position = stretch(object.position);
            object.size = stretch.linear(object.size);
            for (Vec2& point : object.points)
                point = stretch.linear(point);
        }
    });
}

} // namespace stile
