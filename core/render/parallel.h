#pragma once

#include <cstddef>
#include <functional>

namespace stile {

/// Calls `work(i)` for each `i` below `count`, on all cores, and returns when all are done.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace stile
