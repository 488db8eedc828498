#pragma once

#include "core/level/box.h"
#include "core/render/sprite.h"

#include <deque>

namespace stile {

/// A part of a tile that is ordered by a box of its own.
struct Body {
    Box box; ///< From the far bottom corner of the tile's main box; see `placeBox`.
    std::vector<Placed> parts;
};

/// Shares the pixels of `parts` among the tile's `boxes` and `slices`. Each pixel goes to the box
/// that is seen there, or else to the nearest. Gives nothing for a tile that has neither field.
/// The new art is put in `store`.
std::vector<Body> cutIntoBodies(const Grid& grid, Vec2 imageSize, PropertyView properties,
                                std::span<const Placed> parts, std::deque<Art>& store);

} // namespace stile
