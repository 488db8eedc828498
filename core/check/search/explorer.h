#pragma once

#include "core/check/reach.h"
#include "core/check/search/course.h"

namespace stile::search {

/// One whole search, which first lets `waitTicks` go by. Its routes have not been replayed, and its
/// doubt says nothing of crates and balls.
Reach explore(Course& course, int waitTicks, const SearchOptions& options);

} // namespace stile::search
