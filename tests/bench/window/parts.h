#pragma once

#include "core/level/level.h"

namespace stile::test {

void saveOrThrow(const Level& level, const std::string& path);

/// From launch to the first drawn frame of a map, beside Tiled's window.
void benchLaunch();

/// The window's features on a level, and on one of ten times the size.
void benchGrowth();

/// Opening and moving about other people's maps.
void benchRealLevels();

} // namespace stile::test
