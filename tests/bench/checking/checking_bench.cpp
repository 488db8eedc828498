#include "core/check/problems.h"
#include "tests/support/figures.h"
#include "tests/support/playground.h"

#include <fmt/core.h>

namespace stile::test {
namespace {

constexpr double speed = 192;

/// Four storeys of hills, gaps and one-way ledges, joined by ladders, with the goal at the far end
/// of the top one. `sealed` walls it in, which makes the search try everything.
Playground storeys(int width, bool sealed) {
    Playground ground(View::Side, {width, 50}, {{"speed", speed}});
    for (int y = 8; y < 50; y += 12) {
        for (int x = 0; x < width; x += 20) {
            ground.paint({x, y}, {"           ---      ", R"(     /##\           )",
                                  R"(    /####\          )", "################  ##"});
            if (x % 100 == 20 && y > 8)
                ground.fill({{x + 2, y - 9}, {x + 3, y + 3}}, 'H');
        }
    }
    if (sealed)
        ground.paint({width - 3, 8}, {" ##", " # ", " # "});
    ground.spawn({48, 47 * 32});
    ground.box("goal", Rect{{-24, -32}, {0, 0}}.moved({width * 32.0, 11 * 32}));
    return ground;
}

Playground streets(int side) {
    Playground ground(View::TopDown, {side, side}, {{"speed", speed}});
    for (int y = 2; y + 4 < side; y += 8)
        for (int x = 2; x + 6 < side; x += 8)
            ground.fill(IntRect::at({x, y}, {5, 4}), '#');
    ground.spawn({24, 24});
    ground.box("goal", Rect{{-32, -32}, {0, 0}}.moved(Vec2{32, 32} * side));
    return ground;
}

struct Timing {
    double seconds;     ///< The least processor time of a few checks.
    double perCrossing; ///< How many would fit in the time to run straight across.
};

Timing timeCheck(const char* name, const Playground& ground, Verdict expected) {
    double best = 1e9;
    Report report;
    for (int round = 0; round < 3; ++round)
        best = std::min(best,
                        processorMillisecondsOf([&] { report = checkLevel(ground.level); }) / 1e3);
    if (!report.reach || report.reach->ranOut || report.reach->goals.at(0).verdict != expected)
        throw std::runtime_error(fmt::format("{}: the verdict is wrong", name));
    const double crossing = ground.level.grid.size.width * Playground::tile / speed;
    fmt::print(
        "{}: {:.2f} s and {:.1f} million ticks, 1/{:.0f} of the time to walk straight across\n",
        name, best, static_cast<double>(report.reach->ticksSpent) / 1e6, crossing / best);
    return {best, crossing / best};
}

} // namespace
} // namespace stile::test

int main() {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    using namespace stile::test;
    using stile::Verdict;
    const Timing small = timeCheck("Side, 200 x 50", storeys(200, false), Verdict::Reachable);
    const Timing walled =
        timeCheck("Side, 200 x 50, goal walled in", storeys(200, true), Verdict::Unreachable);
    const Timing large = timeCheck("Side, 2000 x 50", storeys(2000, false), Verdict::Reachable);
    timeCheck("Top-down, 200 x 200", streets(200), Verdict::Reachable);
    printRatio("Checking a 200 x 50 side level, against running across it", small.perCrossing,
               atLeast(20));
    printRatio("The same with the goal walled in, so that every move is tried", walled.perCrossing,
               atLeast(20));
    printRatio("Checking ten times that level", large.seconds / small.seconds, atMost(15));
}
