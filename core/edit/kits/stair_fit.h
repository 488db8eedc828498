#pragma once

#include "core/geometry/grid.h"
#include "core/level/image.h"

namespace stile {

/// Uphill on the steps that `picture` shows within `area`, which is in its pixels. A picture cannot
/// tell a foot from a head, so the answer points up the screen. Nothing if no steps are seen.
std::optional<Degrees> angleOfSteps(const Grid& grid, const Image& picture, const Polygon& area);

} // namespace stile
