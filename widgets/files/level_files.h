#pragma once

#include "core/io/level_file.h"

#include <atomic>

namespace stile {

/// `loadLevel`, with images measured by Qt.
Result<LoadedLevel> openLevel(const std::string& path, const std::string& levelName = {});
Result<Tileset> openTileset(const std::string& path);

/// Atomic: on failure, a file already at `path` is left as it was.
/// `notes` gains what the format had no place for. Another thread may set `cancelled`, to make it
/// fail.
Result<void> saveLevel(const Level& level, const std::string& path, Notes* notes = nullptr,
                       const std::atomic<bool>* cancelled = nullptr);
/// As .tsx, .tsj or .json, and atomic too. Set `source` to `path` for a level to refer to it.
Result<void> saveTileset(const Tileset& tileset, const std::string& path, Notes* notes = nullptr);

/// The same for any file, whose bytes `write` gives in large pieces.
Result<void> saveFile(const std::string& path,
                      const std::function<Result<void>(std::ostream&)>& write,
                      const std::atomic<bool>* cancelled = nullptr);

} // namespace stile
