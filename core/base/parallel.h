#pragma once

#include <cstddef>
#include <functional>
#include <string>

/// All of `core`'s use of threads.
namespace stile {

/// Runs `job(0)` to `job(count - 1)` on all cores. If any throw, the first of them in that order
/// does so here, so that a message does not depend on timing.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& job);

/// Runs `here` on this thread while others may start on `elsewhere`. What `here` throws comes
/// first.
void runBeside(const std::function<void()>& here, const std::function<void()>& elsewhere);

/// Makes texts on several threads and hands them to `use` in order. Only a few exist at a time, so
/// their memory is reused and `use` can write one while the next are made.
void streamInOrder(std::size_t count, const std::function<std::string(std::size_t)>& make,
                   const std::function<void(std::size_t, const std::string&)>& use);

} // namespace stile
