#pragma once

#include "core/level/level.h"

namespace stile {

class StairArtIndex;

/// Adds what follows from the edit that turned `before` into `level`, whoever made it: a stair's
/// floors and art, and a track's elevations. It looks only at the objects that changed.
void completeEdit(const Level& before, Level& level, StairArtIndex& art);

} // namespace stile
