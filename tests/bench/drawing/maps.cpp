#include "core/render/extent.h"
#include "core/render/scene.h"
#include "tests/bench/drawing/benchmarks.h"
#include "tests/bench/fastest.h"
#include "tests/support/figures.h"
#include "tests/support/folders.h"
#include "tests/support/large_level.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"
#include "widgets/view/qt_drawing.h"

#include <fmt/core.h>

#include <filesystem>

namespace stile::bench {
namespace {

using test::millisecondsOf;

/// Returns the size of Stile's PNG against tmxrasterizer's.
double compare(const std::string& name, int side, const std::vector<std::string>& options,
               double target) {
    const test::ScratchFolder folder;
    const std::string map = folder.path("map.tmx");
    test::require(saveLevel(mapOfSide(side), map));
    const auto timed = [&](std::vector<std::string> command) {
        command.insert(command.end(), options.begin(), options.end());
        return test::fastestOf(2, command).seconds;
    };
    const double theirs = timed({"tmxrasterizer", "--no-smoothing", map, folder.path("tiled.png")});
    const double own = timed({test::programPath(), "render", map, folder.path("stile.png")});
    const double size = static_cast<double>(std::filesystem::file_size(folder.path("stile.png"))) /
                        static_cast<double>(std::filesystem::file_size(folder.path("tiled.png")));
    fmt::print("{:<34}{:>10.0f}{:>10.0f}{:>9.2f}x\n", name, theirs * 1e3, own * 1e3, size);
    test::printRatio("`render` against tmxrasterizer, " + name, theirs / own,
                     test::atLeast(target));
    return size;
}

} // namespace

Level mapOfSide(int side) {
    ImageRef sheet{test::sourcePath("resources/art/top-down.png")};
    sheet.size = measureImage(sheet).value();
    return test::makeLevel({.size = {side, side}, .encoding = CellEncoding::Zlib, .sheet = sheet});
}

void largeMap() {
    Level level = mapOfSide(2048);
    Scene scene(qtArtSources());
    fmt::print("\nA 2048 x 2048 map of four layers and 60,000 props on 1920 x 1080, in ms\n");
    fmt::print("{:<34}{:>10.1f}\n", "taking it in", millisecondsOf([&] { scene.setLevel(level); }));
    fmt::print("{:<34}{:>10}{:>10}{:>10}{:>10}\n", "zoom", "first", "pan", "worst", "edit");
    QImage target(1920, 1080, QImage::Format_RGB32);
    const Surface surface = surfaceOf(target);
    for (const double zoom : {4.0, 1.0, 0.5, 0.3, 0.1, 0.03}) {
        Camera camera{mapBounds(level).centre() - Vec2{960, 540} / zoom, zoom, surface.rect.size()};
        const auto draw = [&] { rasterise(scene.drawList(camera), surface); };
        const double first = millisecondsOf(draw);
        constexpr int frames = 64;
        double total = 0;
        double worst = 0;
        for (int frame = 0; frame < frames; ++frame) {
            camera.topLeft.x += 8 / zoom;
            const double ms = millisecondsOf(draw);
            total += ms;
            worst = std::max(worst, ms);
        }
        TileGrid& cells = level.layers.front().as<TileLayer>()->cells;
        const Point cell = level.grid.cellAt(camera.visible().centre());
        cells.set(cell, {cells.at(cell).bits ^ Cell::flipX});
        const double edit = millisecondsOf([&] {
            const Rect area = scene.setLevel(level).areas.at(0);
            rasterise(scene.drawList(camera),
                      surface.part(IntRect::covering(
                          {camera.toDevice(area.min), camera.toDevice(area.max)})));
        });
        fmt::print("{:<34}{:>10.1f}{:>10.1f}{:>10.1f}{:>10.2f}\n", zoom, first, total / frames,
                   worst, edit);
    }
}

void besideTmxrasterizer() {
    fmt::print("\n{:<34}{:>10}{:>10}{:>10}\n", "stile render beside tmxrasterizer", "Tiled ms",
               "Stile ms", "PNG size");
    const double size = compare("256 x 256", 256, {}, 3);
    test::printRatio("The size of its PNG, against tmxrasterizer's", size, test::atMost(1.5));
    compare("2048 x 2048, --size 1024", 2048, {"--size", "1024"}, 5);
}

} // namespace stile::bench
