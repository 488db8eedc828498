#pragma once

#include "core/play/playfield.h"

namespace stile {

/// The player as a level starts: at its spawn, or else at an object with "spawn" in its name, or
/// else at a spot near the middle that has room to walk. Fails if the spawn is inside a wall.
Result<Motion> spawnPlayer(Playfield& field, MoversInPlay movers);

} // namespace stile
