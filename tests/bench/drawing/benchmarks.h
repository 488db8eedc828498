#pragma once

namespace stile::bench {

/// Each prints a table.
void town();
void largeMap();
void besideTmxrasterizer();

} // namespace stile::bench
