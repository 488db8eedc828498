#include "core/check/problems.h"
#include "tests/support/playground.h"

#include <fmt/core.h>

#include <ctime>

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

/// The least processor time of a few checks, in seconds.
double timeCheck(const char* name, const Playground& ground, Verdict expected) {
    double best = 1e9;
    Report report;
    for (int round = 0; round < 2; ++round) {
        const std::clock_t start = std::clock();
        report = checkLevel(ground.level);
        best = std::min(best, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    if (!report.reach || report.reach->ranOut || report.reach->goals.at(0).verdict != expected)
        throw std::runtime_error(fmt::format("{}: the verdict is wrong", name));
    const double crossing = ground.level.grid.size.width * Playground::tile / speed;
    fmt::print(
        "{}: {:.2f} s and {:.1f} million ticks, 1/{:.0f} of the time to walk straight across\n",
        name, best, static_cast<double>(report.reach->ticksSpent) / 1e6, crossing / best);
    return best;
}

} // namespace
} // namespace stile::test

int main() {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    using namespace stile::test;
    using stile::Verdict;
    const double small = timeCheck("Side, 200 x 50", storeys(200, false), Verdict::Reachable);
    timeCheck("Side, 200 x 50, goal walled in", storeys(200, true), Verdict::Unreachable);
    const double large = timeCheck("Side, 2000 x 50", storeys(2000, false), Verdict::Reachable);
    fmt::print("Ten times the level takes {:.1f} times as long\n", large / small);
    timeCheck("Top-down, 200 x 200", streets(200), Verdict::Reachable);
}
