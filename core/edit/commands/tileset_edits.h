#pragma once

#include "core/level/tileset_changes.h"

#include <functional>

namespace stile {

/// The first gid of `tileset` in the level, which gains it unless it has it already.
std::uint32_t ensureTileset(Level& level, const Tileset& tileset);

/// Its tiles go from every layer, and its props too.
void removeTileset(Level& level, std::size_t index);

} // namespace stile
