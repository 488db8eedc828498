#pragma once

#include "core/io/map/reading.h"

/// Tiled has stored terrains in three ways. All become wang sets.
namespace stile::io {

/// Today's form, or the one from before Tiled 1.5 with separate colours for corners and edges.
WangSet readWangSet(const Source& source, const Node& node, Foreign& foreign);

/// The oldest form: a list in the tileset, and four corners on each tile.
class OldTerrains {
public:
    OldTerrains(const Source& source, const Node& tileset, Foreign& foreign);

    void addTile(TileId id, const Node& tile);
    void addTo(Tileset& tileset);

private:
    WangSet set_;
};

} // namespace stile::io
