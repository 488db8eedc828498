#pragma once

#include "core/level/level.h"
#include "core/level/view.h"

namespace stile {

/// A level that can be played at once: the usual layers, a spawn and, where the first tileset has a
/// tile for it, ground.
Level makeLevel(View view, Size size, Size tileSize, std::vector<Tileset> tilesets);

/// Moves everything by `shift` cells, and drops the cells that then lie outside `size`.
void resizeLevel(Level& level, Size size, Point shift);

/// An infinite level made finite keeps all its cells, and moves if it must.
void setInfinite(Level& level, bool infinite);

} // namespace stile
