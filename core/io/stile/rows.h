#pragma once

#include "core/io/loader.h"
#include "core/io/map/writing.h"

/// A tile layer's cells in .stile: upright strips, with a line for each row of a strip.
namespace stile::io {

inline constexpr ListName stripList{"strips", "strip"};

/// Safe on any thread.
TileGrid readRows(Loader& loader, const std::vector<const Node*>& strips, const Grid& grid);

void writeRows(Target& out, const TileGrid& cells, const Grid& grid);

} // namespace stile::io
