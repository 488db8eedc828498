#pragma once

#include "core/level/level.h"

namespace stile {

/// The whole pixels around the level's cells, as Tiled measures them.
Rect mapBounds(const Level& level);

/// What a picture of the whole level shows: its `mapBounds`, and room for its layers' offsets.
Rect pictureBounds(const Level& level);

} // namespace stile
