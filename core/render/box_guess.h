#pragma once

#include "core/geometry/grid.h"
#include "core/level/image.h"
#include "core/level/property.h"

namespace stile {

/// Sets `box_x`, `box_y`, `box_z` and the box's offsets from the outline of the tile at `rect` of
/// `image`. The footprint is what touches the ground: a tree gets its trunk's. A tile with no solid
/// pixel is left alone.
void guessBox(const Grid& grid, const Image& image, const IntRect& rect, Properties& properties);

} // namespace stile
