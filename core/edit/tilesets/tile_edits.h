#pragma once

#include "core/level/level.h"

#include <functional>

namespace stile {

/// Some tiles of one of a level's tilesets. It may outlive them: what is gone is skipped.
struct TileChoice {
    std::size_t tileset = 0;
    std::vector<TileId> tiles; ///< Ascending.

    /// Null if it is gone.
    const Tileset* tilesetIn(const Level& level) const;
    TileRef firstIn(const Level& level) const;
    TileChoice onlyFirst() const;

    void read(const Level& level, const std::function<void(const Tile&)>& visit) const;
    /// Through `editTileset`. A sheet keeps no entry for a tile of which nothing is said.
    void edit(Level& level, const std::function<void(Tile&, const Tileset&, TileId)>& change) const;
    void editSet(Level& level, const std::function<void(Tileset&)>& change) const;

    bool operator==(const TileChoice&) const = default;
};

TileChoice allTilesOf(const Level& level, std::size_t tileset);

/// The tile that `cell` shows. Nothing if there is no such tile.
std::optional<TileChoice> choiceOf(const Level& level, Cell cell);

/// What the tileset says of a tile, or an entry that says nothing.
const Tile& entryOf(TileRef tile);

/// Gives a collection a tile for each image that it does not have yet.
void addImages(Tileset& collection, std::span<const ImageRef> images);

/// Takes tiles out of a collection, and with them their uses in the level.
void removeImages(Level& level, const TileChoice& choice);

/// Whether the level has no tiles and no props.
bool isUnpainted(const Level& level);

/// The size of cell that suits a sheet: its tiles' or, on an isometric grid, their diamond's.
Size cellSizeFor(const Level& level, const Tileset& sheet);

/// Objects stay in their cells.
void setCellSize(Level& level, Size size);

} // namespace stile
