#pragma once

#include "core/render/movers.h"

namespace stile {

/// Adds the trains, and the weeds on the tracks in `area` of the map.
void addTraffic(const Contents& contents, const Rect& area, Movers& movers);

} // namespace stile
