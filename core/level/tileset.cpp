#include "core/level/tileset.h"

namespace stile {

Size Tileset::sheetSize() const {
    if (isCollection() || tileSize.empty())
        return {};
    // Like Tiled, count the margin on the leading side only.
    const auto fit = [&](int extent, int tile) {
        return std::max(0, (extent - margin + spacing) / std::max(1, tile + spacing));
    };
    return {fit(image.size.width, tileSize.width), fit(image.size.height, tileSize.height)};
}

TileId Tileset::idLimit() const {
    const Size sheet = sheetSize();
    const TileId described = tiles.empty() ? 0 : tiles.rbegin()->first + 1;
    return std::max(described,
                    static_cast<TileId>(sheet.width) * static_cast<TileId>(sheet.height));
}

bool Tileset::has(TileId id) const {
    if (isCollection())
        return tiles.contains(id);
    const Size sheet = sheetSize();
    return id < static_cast<TileId>(sheet.width) * static_cast<TileId>(sheet.height);
}

const Tile* Tileset::find(TileId id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? nullptr : &found->second;
}

const ImageRef& Tileset::imageOf(TileId id) const {
    return isCollection() ? tiles.at(id).image : image;
}

IntRect Tileset::rectOf(TileId id) const {
    if (isCollection()) {
        const Tile& tile = tiles.at(id);
        return tile.subRect.empty() ? IntRect::at({}, tile.image.size) : tile.subRect;
    }
    const auto columns = static_cast<TileId>(sheetSize().width);
    return IntRect::at({margin + static_cast<int>(id % columns) * (tileSize.width + spacing),
                        margin + static_cast<int>(id / columns) * (tileSize.height + spacing)},
                       tileSize);
}

} // namespace stile
