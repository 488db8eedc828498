#pragma once

#include "core/io/level_file.h"

namespace stile {

/// A missing image changes nothing in play, but a missing tileset takes its walls with it. The
/// failure reads on from the level's name.
Result<void> checkTilesets(const LoadedLevel& loaded);

} // namespace stile
