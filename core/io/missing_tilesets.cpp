#include "core/io/missing_tilesets.h"

namespace stile {

Result<void> checkTilesets(const LoadedLevel& loaded) {
    for (const TilesetRef& ref : loaded.level.tilesets)
        for (const MissingFile& missing : loaded.missing)
            if (ref.tileset->missing && missing.path == ref.tileset->source)
                return failure("cannot be played without its tileset: " + missing.message);
    return {};
}

} // namespace stile
