#pragma once

#include "core/io/map/reading.h"

namespace stile::io {

/// `level` is in the project's file or in one of its own. The definitions are in `project`.
Level importLdtkLevel(const Source& source, const Node& project, const Node& level);

} // namespace stile::io
