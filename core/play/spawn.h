#pragma once

#include "core/play/playfield.h"

namespace stile {

/// The player as a level starts: at its spawn, or else at an object with "spawn" in its name, or
/// else at a spot near the middle that has room to walk. Fails if the spawn is inside a wall.
Result<Motion> spawnPlayer(Playfield& field, std::span<const Mover> movers);

/// An object without an elevation stands on the ground, even under a bridge. A plateau has no
/// under.
Spot onGroundUnlessStated(const Spot& place, const Terrain& terrain);

} // namespace stile
