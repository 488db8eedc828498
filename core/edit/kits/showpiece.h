#pragma once

#include "core/edit/kits/kit.h"

namespace stile {

/// A small level with `level`'s tilesets, in which one structure is built from its parts and
/// nothing else is drawn.
Level showpieceOf(const Level& level, Structure structure);

} // namespace stile
