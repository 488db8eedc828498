#pragma once

#include "core/level/level.h"

#include <functional>

namespace stile {

/// The first gid of `tileset` in the level, which gains it unless it has it already.
std::uint32_t ensureTileset(Level& level, const Tileset& tileset);

/// Changes a tileset. One from a file of its own becomes the level's own copy, so that other levels
/// keep theirs. Placed tiles keep their pictures when the sheet gains or loses columns, and later
/// tilesets make room for new tiles.
void editTileset(Level& level, std::size_t index, const std::function<void(Tileset&)>& change);

/// The same, for a tileset that was read again or found: its `source` stays as given.
void replaceTileset(Level& level, std::size_t index, Tileset tileset);

/// Passes the path of each tileset file and image through `rewrite`.
void rewritePaths(Level& level, const std::function<std::string(const std::string&)>& rewrite);

/// Its tiles go from every layer, and its props too.
void removeTileset(Level& level, std::size_t index);

} // namespace stile
