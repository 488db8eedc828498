#pragma once

#include "core/base/result.h"
#include "core/level/level.h"
#include "widgets/dialogs/level_dialogs.h"

namespace stile {

std::string samplePath(View view);

/// The starter tiles and props for a view.
Result<std::vector<Tileset>> starterTilesets(View view);

Result<Level> createLevel(const NewLevel& wanted);

/// Copies the starter art that `level` uses into the folder "stile-art" beside `levelPath`, and
/// gives the level that refers to the copies, so that it can be moved to another machine.
/// A file that is there already is kept: the user may have painted over it.
Result<Level> withOwnArt(Level level, const std::string& levelPath);

} // namespace stile
