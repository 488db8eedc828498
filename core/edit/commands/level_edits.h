#pragma once

#include "core/level/level.h"
#include "core/level/view.h"

namespace stile {

/// A level that can be played at once: the usual layers, a spawn and, where the first tileset has a
/// tile for it, ground.
Level makeLevel(View view, Size size, Size tileSize, std::vector<Tileset> tilesets);

/// Moves everything by `shift` cells, and drops the cells that then lie outside `size`. A
/// staggered grid moves by whole pairs of rows or columns, which keeps its picture.
void resizeLevel(Level& level, Size size, Point shift);

/// Removes the objects that lie wholly outside a finite level. A stair's art goes or stays with it.
void removeObjectsOutside(Level& level);

/// An infinite level made finite keeps all its cells, and moves if it must.
void setInfinite(Level& level, bool infinite);

} // namespace stile
