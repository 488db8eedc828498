// From an input event to the painted frame, in the whole window, on a small and on a huge level.
#include "tests/app/driver/user.h"

#include "core/edit/gizmos/handles.h"
#include "core/level/fields.h"
#include "core/level/vocabulary.h"
#include "tests/support/large_level.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/image_files.h"

#include <QElapsedTimer>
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
double median(
    const std::function<void(int)>& timed, const std::function<void()>& between = [] {}) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer clock;
        clock.start();
        timed(round);
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        between();
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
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

    const double dab = median([&](int round) {
        user.click(middle + toVec(Point{round % 9 - 4, round / 9 - 2}) * 32);
    });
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

} // namespace
} // namespace stile::test

int main() {
    const auto small = stile::test::measure(64);
    const auto large = stile::test::measure(2048);
    constexpr std::array names{"brush dab", "gizmo drag", "undo", "entering play"};
    fmt::print("{:<16}{:>10}{:>14}{:>8}   (at most 2)\n", "input to frame", "64² ms", "2048² ms",
               "ratio");
    for (std::size_t i = 0; i < names.size(); ++i)
        fmt::print("{:<16}{:>10.2f}{:>14.2f}{:>8.2f}\n", names[i], small[i], large[i],
                   large[i] / small[i]);
    fmt::print(
        "trail after an edit, times real time: {:.0f} at 64², {:.0f} at 2048² (at least 2000)\n",
        stile::test::trailSpeed(64), stile::test::trailSpeed(2048));
}
