#pragma once

#include "core/level/level.h"

namespace stile::bench {

/// Four layers of the starter tiles, and 60,000 props.
Level mapOfSide(int side);

/// Each prints a table.
void besideQt();
void backEnds();
void largeMap();
void besideTmxrasterizer();

} // namespace stile::bench
