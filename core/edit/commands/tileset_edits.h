#pragma once

#include "core/level/tileset_changes.h"

#include <functional>

namespace stile {

/// The first gid of `tileset` in the level, which gains it unless it has it already.
std::uint32_t ensureTileset(Level& level, const Tileset& tileset);

/// Passes the path of each tileset file and image through `rewrite`.
void rewritePaths(Level& level, const std::function<std::string(const std::string&)>& rewrite);

/// Its tiles go from every layer, and its props too.
void removeTileset(Level& level, std::size_t index);

} // namespace stile
