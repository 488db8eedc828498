#include "tests/bench/drawing/benchmarks.h"
#include "tests/bench/drawing/town.h"
#include "tests/support/figures.h"
#include "widgets/view/qt_drawing.h"

#include <fmt/core.h>

namespace stile::bench {
namespace {

/// In milliseconds a frame.
struct Timing {
    double qt;
    double own;
};

Timing measure(const Recipe& recipe) {
    const Town town(recipe);
    QImage target(recipe.screen.width, recipe.screen.height, QImage::Format_RGB32);
    std::vector<double> own;
    std::vector<double> qt;
    std::size_t sprites = 0;
    // Each round starts afresh, so that panning has to gather and order what comes into view.
    for (int round = 0; round < 3; ++round) {
        const auto scene = town.newScene();
        const auto draw = [&](int frame) {
            scene->setFrame({.poses = town.posesAt(frame)});
            rasterise(scene->drawList(town.cameraAt(frame)), surfaceOf(target));
        };
        draw(0);
        own.push_back(test::millisecondsOf([&] {
                          for (int frame = 1; frame <= recipe.frames; ++frame)
                              draw(frame);
                      }) /
                      recipe.frames);
        for (int frame = 0; frame < recipe.frames; frame += 16)
            qt.push_back(test::millisecondsOf([&] { sprites = town.drawWithQt(frame, target); }));
    }
    const Timing timing{test::medianOf(qt), test::medianOf(own)};
    fmt::print("{:<34}{:>9}{:>10.1f}{:>10.1f}{:>9.1f}x\n", recipe.name, sprites, timing.qt,
               timing.own, timing.qt / timing.own);
    return timing;
}

} // namespace

void besideQt() {
    fmt::print(
        "A panning town, one sprite in twelve moving, beside std::stable_sort and QPainter\n");
    fmt::print("{:<34}{:>9}{:>10}{:>10}{:>10}\n", "", "sprites", "Qt ms", "Stile ms", "faster");
    const Recipe recipes[] = {{"hard edges"},
                              {.name = "soft edges", .soft = true},
                              {.name = "hard edges, zoom 1.37", .zoom = 1.37},
                              {.name = "soft edges, zoom 1.37", .soft = true, .zoom = 1.37}};
    std::vector<Timing> usual;
    for (const Recipe& recipe : recipes)
        usual.push_back(measure(recipe));
    const Timing wide =
        measure({.name = "ten times the screen", .sprites = 600'000, .screen = {6072, 3415}});
    const Timing dense = measure({.name = "ten times as dense", .sprites = 600'000});
    for (std::size_t i = 0; i < usual.size(); ++i)
        test::printRatio(fmt::format("60,000 sprites against Qt, {}", recipes[i].name),
                         usual[i].qt / usual[i].own, test::atLeast(3));
    test::printRatio("600,000 sprites against 60,000, on ten times the screen",
                     wide.own / usual[0].own, test::atMost(12));
    test::printRatio("600,000 sprites against 60,000, on the same screen", dense.own / usual[0].own,
                     test::atMost(12));
}

} // namespace stile::bench
