#pragma once

#include <cstddef>
#include <functional>

namespace stile::io {

/// Runs `job(0)` to `job(count - 1)` on several threads. If any throw, the first of them in that
/// order does so here, so that a file's message does not depend on timing.
void runInParallel(std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace stile::io
