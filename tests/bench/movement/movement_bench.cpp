#include "core/play/simulation.h"
#include "tests/support/figures.h"
#include "tests/support/playground.h"

#include <fmt/core.h>

#include <functional>
#include <random>

namespace stile::test {
namespace {

/// The least processor time, in seconds, that each job took. They take turns, so that a busy
/// machine slows them alike.
std::vector<double> race(const std::vector<std::function<void()>>& jobs) {
    std::vector<double> best(jobs.size(), 1e9);
    for (int round = 0; round < 5; ++round) {
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            best[i] = std::min(best[i], processorMillisecondsOf(jobs[i]) / 1000);
        }
    }
    return best;
}

/// Storeys of hills and ledges over the whole map, with a trigger on each hill of the middle one.
Playground hills(int side, const char* controller = "kinematic") {
    Playground ground(View::Side, {side, side}, {{"controller", controller}, {"speed", 192}});
    for (int y = 0; y < side; y += 8) {
        for (int x = 0; x < side; x += 16) {
            ground.paint({x, y + 3}, {"            --- ", R"(     /##\       )",
                                      R"(    /####\      )", "################"});
            if (y == side / 2)
                ground.box("trigger", Rect{{160, 64}, {288, 128}}.moved(toVec(Point{x, y}) * 32));
        }
    }
    ground.spawn({48, side * 16.0 + 192});
    return ground;
}

/// Streets between houses, each crossed by a bridge with a stair at both ends.
Playground town(int side) {
    Playground ground(View::TopDown, {side, side}, {{"speed", 192}});
    for (int y = 0; y < side; y += 8)
        for (int x = 0; x < side; x += 16)
            ground.paint({x, y}, {"#### ### ##  ###", "#### ### ##  ###"});
    ground.layer({{"elevation", 32}});
    for (int y = 0; y < side; y += 8) {
        for (int x = 0; x < side; x += 16) {
            const Vec2 corner = toVec(Point{x, y}) * 32;
            ground.fill({{x + 5, y + 3}, {x + 9, y + 6}}, '.');
            ground.box("stair", Rect{{128, 96}, {160, 224}}.moved(corner),
                       {{"angle", 45}, {"rise", 32}});
            ground.box("stair", Rect{{288, 96}, {320, 224}}.moved(corner),
                       {{"angle", 135}, {"rise", 32}});
        }
    }
    ground.spawn({48, side * 16.0 + 176});
    return ground;
}

Simulation start(const Playground& ground) {
    Result<Simulation> simulation = Simulation::start(ground.level);
    if (!simulation)
        throw std::runtime_error(simulation.error().message);
    return std::move(*simulation);
}

/// Runs to and fro, turning every `stretch` ticks, and jumps now and then.
void run(Simulation& simulation, int ticks, int stretch) {
    for (int tick = 0; tick < ticks; ++tick)
        simulation.step({{tick / stretch % 2 ? -1.0 : 1.0, 0}, tick % 150 > 120});
}

void compareMaps(const char* name, const Playground& small, const Playground& large) {
    constexpr int ticks = 60'000;
    constexpr int explored = 18'000;
    Simulation onSmall = start(small);
    Simulation onLarge = start(large);
    std::vector<Simulation> fresh;
    const auto times = race({[&] { run(onSmall, ticks, 600); }, [&] { run(onLarge, ticks, 600); },
                             [&] { fresh.push_back(start(large)); },
                             [&] { run(fresh.back(), explored, explored); }});
    const auto pace = [](double seconds, int count) { return count * tickSeconds / seconds; };
    fmt::print("{}: on ground never seen before, {:.0f} times real time; start takes {:.1f} ms\n",
               name, pace(times[3], explored), times[2] * 1e3);
    printRatio(fmt::format("{}: one actor against real time", name), pace(times[0], ticks),
               atLeast(5000));
    printRatio(fmt::format("{}: a tick on 2048² cells against 64²", name), times[1] / times[0],
               atMost(1.5));
}

/// Patrols of the same length, spread evenly over the map. Over each goes a `thing`, if one is
/// named.
Playground crowded(Playground ground, int npcs, const char* thing) {
    const bool side = viewOf(ground.level) == View::Side;
    for (int i = 0; i < npcs; ++i) {
        const Vec2 from = toVec(Point{i % 25 * 512 + 48, i / 25 * 256 + (side ? 192 : 176)});
        ground.point("npc", from, {{"path", ground.polyline("path", {from, from + Vec2{400, 0}})}});
        if (thing)
            ground.box(thing, Rect{{32, -150}, {64, -130}}.moved(from),
                       {{"path", ground.polyline("path", {from, from + Vec2{300, 0}})}});
    }
    return ground;
}

void compareCrowds(const char* name, const Playground& ground, const char* thing = nullptr) {
    constexpr int ticks = 600;
    Simulation few = start(crowded(ground, 100, thing));
    Simulation many = start(crowded(ground, 1000, thing));
    const auto times = race({[&] { run(few, ticks, 60); }, [&] { run(many, ticks, 60); }});
    fmt::print("{}: a tick with 1,000 takes {:.2f} ms\n", name, times[1] / ticks * 1e3);
    printRatio(fmt::format("{}: 1,000 against 100", name), times[1] / times[0], atMost(12));
}

void timeEdits(Playground ground, bool solid) {
    std::mt19937 random(1);
    const Cell tree = ground.plain({{"solid", solid}});
    for (int i = 0; i < 60'000; ++i)
        ground.prop(tree, {random() % 65536 * 1.0, random() % 30000 * 1.0});
    Simulation simulation = start(ground);
    constexpr int edits = 200;
    const auto edit = [&] {
        for (int i = 0; i < edits; ++i) {
            ground.paint({3, 1026}, {i % 2 ? "#" : " "});
            if (simulation.setLevel(ground.level))
                simulation.step({});
        }
    };
    const auto times = race({[&] { start(ground); }, edit});
    fmt::print("With 60,000 {} props, start takes {:.1f} ms, and painting a cell beside the "
               "player and taking a tick {:.3f} ms\n",
               solid ? "solid" : "plain", times[0] * 1e3, times[1] / edits * 1e3);
}

} // namespace
} // namespace stile::test

int main() {
    using namespace stile::test;
    compareMaps("Kinematic", hills(64), hills(2048));
    compareMaps("Rigid", hills(64, "rigid"), hills(2048, "rigid"));
    compareMaps("Top-down", town(64), town(2048));
    compareCrowds("NPCs, side view", hills(512));
    compareCrowds("NPCs, top-down", town(512));
    compareCrowds("NPCs with a platform each", hills(512), "platform");
    compareCrowds("NPCs with a crate each", hills(512), "crate");
    for (const bool solid : {false, true})
        timeEdits(hills(2048), solid);
}
