#pragma once

#include <chrono>

namespace stile::bench {

/// Each prints a table.
void town();
void largeMap();
void besideTmxrasterizer();

template <class Work>
double millisecondsOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

} // namespace stile::bench
