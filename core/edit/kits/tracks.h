#pragma once

#include "core/level/level.h"

namespace stile {

/// After points were added to a track or taken from it, gives those that stayed their old
/// elevations, and new ones what lies between their neighbours'.
void keepElevationsInStep(const Object& was, Object& track);

/// The names of the vehicles that the level has tiles for, a locomotive first.
std::vector<std::string_view> vehiclesOf(const Level& level);

} // namespace stile
