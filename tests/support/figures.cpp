#include "tests/support/figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

namespace stile::test {

double processorMilliseconds() {
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

void printRatio(std::string_view what, double ratio, Target target) {
    const bool least = target.kind == Target::Kind::AtLeast;
    const bool met = least ? ratio >= target.bound : ratio <= target.bound;
    fmt::print("| {:<72} | {:>8.{}f} | {} {:<5} | {:<6} |\n", what, ratio, ratio < 100 ? 2 : 0,
               least ? "≥" : "≤", target.bound, met ? "met" : "MISSED");
    std::fflush(stdout);
}

} // namespace stile::test
