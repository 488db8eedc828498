#pragma once

#include <chrono>
#include <string_view>
#include <vector>

/// What the benchmarks share: clocks, and the rows of the table that `./dev bench` ends with.
namespace stile::test {

template <class Work>
double millisecondsOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

/// Processor time used by all threads of this process so far. A busy machine changes it little.
double processorMilliseconds();

template <class Work>
double processorMillisecondsOf(Work&& work) {
    const double start = processorMilliseconds();
    work();
    return processorMilliseconds() - start;
}

double medianOf(std::vector<double> values);

struct Target {
    enum class Kind { AtLeast, AtMost } kind;
    double bound;
};

inline Target atLeast(double bound) {
    return {Target::Kind::AtLeast, bound};
}
inline Target atMost(double bound) {
    return {Target::Kind::AtMost, bound};
}

/// Prints a row of the table. `what` says what is compared with what.
void printRatio(std::string_view what, double ratio, Target target);

} // namespace stile::test
