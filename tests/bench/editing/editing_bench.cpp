// From an input event to the painted frame, in the whole window, on small, huge and real levels.
// An argument picks one part: targets, local, whole or maps.
#include "tests/bench/editing/stopwatch.h"

#include "core/edit/commands/setup_proposal.h"
#include "core/edit/gizmos/handles.h"
#include "core/level/fields.h"
#include "core/level/vocabulary.h"
#include "tests/support/figures.h"
#include "tests/support/large_level.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"

#include <fmt/core.h>

namespace stile::test {
namespace {

constexpr int rounds = 41;

/// Both levels are equally crowded, so the same amount of each is on screen.
Level levelOf(int side) {
    LargeLevel recipe{.size = {side, side},
                      .objects = static_cast<int>(60'000LL * side * side / (2048 * 2048))};
    recipe.sheet = {dataPath("art/top-down.png")};
    recipe.sheet.size = measureImage(recipe.sheet).value();
    Level level = makeLevel(recipe);
    fields::view.set(level.properties, View::TopDown);
    fields::sorted.set(level.layers.back().properties, true);
    level.addObject(level.layers.back().id, {.shape = Shape::Point,
                                             .className = std::string(classes::spawn),
                                             .position = Vec2{8, 8} * side});
    return level;
}

/// The median time of `timed`, in milliseconds. `between` runs after each, off the clock.
double median(const std::function<void(int)>& timed, const std::function<void()>& between = [] {}) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        times.push_back(millisecondsOf([&] { timed(round); }));
        between();
    }
    return medianOf(times);
}

/// How many times faster than real time a 30-second run is played again after an edit.
double trailSpeed(int side) {
    constexpr int seconds = 30;
    Level level = levelOf(side);
    const Vec2 middle = Vec2{8, 8} * side;
    const ObjectId stair =
        level.addObject(level.layers.back().id, {.className = std::string(classes::stair),
                                                 .position = middle + Vec2{32, -64},
                                                 .size = {96, 128}});
    Run run;
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
        run.inputs.push_back({{tick / 180 % 2 == 0 ? 1.0 : -1.0, tick % 200 < 10 ? 1.0 : 0.0}});
    return seconds * 1000 / median([&](int round) {
               fields::stairAngle.set(level.editObject(stair)->properties, round);
               ghostOf(level, run).value();
           });
}

std::array<double, 4> measure(int side) {
    User user;
    user.window().addTab({levelOf(side), {}}, {.name = "bench"});
    user.settle();
    const Vec2 middle = Vec2{8, 8} * side;
    user.tab().canvas().setZoom(2);
    user.tab().canvas().centreOn(middle);
    user.pickTile({30});

    const double dab = median(
        [&](int round) { user.click(middle + toVec(Point{round % 9 - 4, round / 9 - 2}) * 32); });
    const double undo = median([&](int) { user.press("Ctrl+Z"); });

    user.press("S");
    user.drag({middle + Vec2{-32, 32}, middle + Vec2{32, -32}});
    const Vec2 pivot =
        boundsOf(user.level(), locate(user.level(), user.editor().selection().objects)).centre();
    user.beginDrag({handlesOf(user.level(), user.editor().selection(), 0.5).back().at},
                   Qt::ControlModifier);
    const double gizmo =
        median([&](int round) { user.hover(pivot + direction({100.0 + 2 * round}) * 60); });
    user.endDrag();

    const double play = median([&](int) { user.press("F5"); }, [&] { user.press("Esc"); });
    return {dab, gizmo, undo, play};
}

void measureTargets() {
    const auto small = measure(64);
    const auto large = measure(2048);
    constexpr std::array names{"A brush dab", "A step of a gizmo drag", "Undo", "Entering play"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        fmt::print("{}: {:.2f} ms at 64², {:.2f} ms at 2048²\n", names[i], small[i], large[i]);
        printRatio(fmt::format("{}, 2048² against 64²", names[i]), large[i] / small[i], atMost(2));
    }
    printRatio("The trail after an edit at 2048², against real time", trailSpeed(2048),
               atLeast(2000));
}

/// The highest of some figures, with its name.
struct Worst {
    double value = 0;
    std::string name;

    void offer(double figure, const std::string& of) {
        if (figure > value)
            *this = {figure, of};
    }
};

/// Prints the times of one sweep on two levels, and gives the one that grew most.
Worst compare(const Costs& small, const Costs& large) {
    Worst worst;
    fmt::print("{:<44}{:>9}{:>9}{:>7}\n", "", "small ms", "large ms", "ratio");
    for (std::size_t i = 0; i < small.times.size(); ++i) {
        const double was = medianOf(small.times[i].milliseconds);
        const double is = medianOf(large.times.at(i).milliseconds);
        fmt::print("{:<44}{:>9.1f}{:>9.1f}{:>7.1f}\n", small.times[i].name, was, is, is / was);
        worst.offer(is / was, small.times[i].name);
    }
    return worst;
}

Costs costsOn(View view, int side, const std::function<void(Stopwatch&)>& sweep) {
    Stopwatch user([&] { return crowdedLevel(view, side); });
    sweep(user);
    return user.costs;
}

void measureLocalEdits() {
    for (const View view : {View::TopDown, View::Side, View::Isometric}) {
        const auto sweep = [view](Stopwatch& user) {
            sweepTools(user, 5, true);
            if (view == View::TopDown)
                sweepLocalEdits(user, 5);
        };
        const std::string_view name = fields::viewNames[static_cast<int>(view)];
        fmt::print("\nLocal edits in the {} view, at 128² and 2048²\n", name);

        const Costs small = costsOn(view, 128, sweep);
        const Worst time = compare(small, costsOn(view, 2048, sweep));
        printRatio(fmt::format("The worst of {} local {} edits ({}), 2048² against 128²",
                               small.times.size(), name, time.name),
                   time.value, atMost(2));
    }
}

void measureWholeEdits() {
    const auto sweep = [](Stopwatch& user) { sweepWholeEdits(user, 3); };
    fmt::print("\nEdits of everything, at 648² with 6,000 props and at ten times that\n");

    const Costs small = costsOn(View::TopDown, 648, sweep);
    const Costs large = costsOn(View::TopDown, 2048, sweep);
    const Worst time = compare(small, large);
    fmt::print("The most memory in use: {:.0f} and {:.0f} MB\n", small.mostMegabytes,
               large.mostMegabytes);
    printRatio(fmt::format("The worst of {} edits of everything ({}), at ten times the size",
                           small.times.size(), time.name),
               time.value, atMost(12));
    printRatio("The most memory during those edits, at ten times the size",
               large.mostMegabytes / small.mostMegabytes, atMost(12));
}

void measureRealMaps() {
    if (!haveRealLevels())
        return;
    fmt::print("\nThe slowest use of any tool on other people's maps\n");
    for (const char* path :
         {"sourceoftales/maps/goldenfields/main.tmx", "flare/tiled/frontier/ancient_temple.tmx",
          "phaser-tilemap-posts/examples/post-5/assets/tilemaps/level.tmx",
          "tiled/examples/isometric_staggered_grass_and_water.tmx",
          "tiled/examples/hexagonal-mini.tmx",
          "ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk"}) {
        Stopwatch user([path] {
            Level level = openLevel(realLevelPath(path)).value().level;
            applySetup(level, proposeSetup(level));
            return level;
        });
        sweepTools(user, 3, false);
        Worst slowest;
        for (const Times& cost : user.costs.times)
            slowest.offer(medianOf(cost.milliseconds), cost.name);
        fmt::print("{:<66}{:>7.1f} ms  {}\n", path, slowest.value, slowest.name);
    }
}

} // namespace
} // namespace stile::test

int main(int count, char** arguments) {
    using namespace stile::test;
    const std::pair<std::string_view, void (*)()> parts[] = {{"targets", measureTargets},
                                                             {"local", measureLocalEdits},
                                                             {"whole", measureWholeEdits},
                                                             {"maps", measureRealMaps}};
    for (const auto& [name, run] : parts)
        if (count < 2 || name == arguments[1])
            run();
}
