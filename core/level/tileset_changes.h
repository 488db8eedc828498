#pragma once

#include "core/level/level.h"

#include <functional>

/// Changes to a tileset after which the placed tiles keep their pictures.
namespace stile {

/// Changes a tileset. One from a file of its own becomes the level's own copy, so that other levels
/// keep theirs. Placed tiles keep their pictures when the sheet gains or loses columns, and later
/// tilesets make room for new tiles.
void editTileset(Level& level, std::size_t index, const std::function<void(Tileset&)>& change);

/// The property in which such a copy names the file that it came from.
inline constexpr std::string_view originProperty = "copied_from";
/// Empty for a tileset that is no such copy.
std::string originOf(const Tileset& tileset);

/// Like `editTileset`, for a tileset that was read again or found: its `source` stays as given.
void replaceTileset(Level& level, std::size_t index, Tileset tileset);

/// Changes the gid of every placed tile. Tile objects whose gid becomes 0 are removed.
void renumberTiles(Level& level, const std::function<std::uint32_t(std::uint32_t)>& newGid);

/// Moves what a tileset says of its tiles to their new ids, and drops it where there is none.
using NewTileId = std::function<std::optional<TileId>(TileId)>;
void renameTiles(Tileset& tileset, const NewTileId& newId);

} // namespace stile
