#pragma once

#include "core/edit/gizmos/level_marks.h"

namespace stile {

/// These draw nothing once cells are too small on screen to tell apart.
void markGrid(Marks& marks, const Level& level, const MarkOptions& options);
/// What blocks, with the surfaces that can be walked on picked out in the side view.
void markCollision(Marks& marks, const Level& level, const ObjectIndex& index,
                   const MarkOptions& options);

/// The outline of the cells in `mask`, which belong to a layer at `offset`.
void markCells(Marks& marks, const Grid& grid, const TileGrid& mask, Vec2 offset, Colour colour,
               const MarkOptions& options);

} // namespace stile
