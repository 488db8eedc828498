#include "core/edit/commands/tileset_edits.h"

namespace stile {

std::uint32_t ensureTileset(Level& level, const Tileset& tileset) {
    for (const TilesetRef& ref : level.tilesets) {
        const Tileset& own = *ref.tileset;
        const bool sameFile = !tileset.source.empty() &&
                              (own.source == tileset.source || originOf(own) == tileset.source);
        const bool sameSheet = !own.isCollection() && own.image == tileset.image &&
                               own.tileSize == tileset.tileSize && own.margin == tileset.margin &&
                               own.spacing == tileset.spacing &&
                               own.drawOffset == tileset.drawOffset;
        if (sameFile || sameSheet || own == tileset)
            return ref.firstGid;
    }
    return level.addTileset(tileset);
}

void removeTileset(Level& level, std::size_t index) {
    const Tileset* removed = level.tilesets.at(index).tileset.get();
    renumberTiles(
        level, [&](std::uint32_t gid) { return level.tileOf({gid}).tileset == removed ? 0 : gid; });
    level.tilesets.erase(level.tilesets.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace stile
