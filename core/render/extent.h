#pragma once

#include "core/level/level.h"

namespace stile {

/// The map pixels that a picture of the whole level shows: those of Tiled's `tmxrasterizer`.
Rect pictureBounds(const Level& level);

} // namespace stile
