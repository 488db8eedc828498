#include "core/render/extent.h"
#include "core/render/scene.h"
#include "tests/bench/drawing/benchmarks.h"
#include "tests/support/folders.h"
#include "tests/support/large_level.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"
#include "widgets/view/qt_drawing.h"

#include <QFileInfo>
#include <QProcess>
#include <fmt/core.h>

namespace stile::bench {
namespace {

/// Four layers of the starter tiles, and 60,000 props.
Level mapOfSide(int side) {
    ImageRef sheet{test::sourcePath("resources/art/top-down.png")};
    sheet.size = measureImage(sheet).value();
    return test::makeLevel({.size = {side, side}, .encoding = CellEncoding::Zlib, .sheet = sheet});
}

void compare(const char* name, int side, const QStringList& options) {
    const test::ScratchFolder folder;
    if (const auto saved = saveLevel(mapOfSide(side), folder.path("map.tmx")); !saved)
        return fmt::print("{}\n", saved.error().message);
    const auto path = [&](const char* file) { return QString::fromStdString(folder.path(file)); };
    const auto timed = [&](const QString& program, const QStringList& arguments) {
        QProcess process;
        const double ms = millisecondsOf([&] {
            process.start(program, arguments + options);
            process.waitForFinished(-1);
        });
        return process.error() == QProcess::UnknownError && process.exitCode() == 0 ? ms : NAN;
    };
    const double theirs =
        timed("tmxrasterizer", {"--no-smoothing", path("map.tmx"), path("tiled.png")});
    const double own = timed(QString::fromStdString(test::programPath()),
                             {"render", path("map.tmx"), path("stile.png")});
    fmt::print("{:<34}{:>10.0f}{:>10.0f}{:>9.1f}x{:>9.2f}x\n", name, theirs, own, theirs / own,
               static_cast<double>(QFileInfo(path("stile.png")).size()) /
                   static_cast<double>(QFileInfo(path("tiled.png")).size()));
}

} // namespace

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
    qputenv("QT_QPA_PLATFORM", "offscreen");
    fmt::print("\n{:<34}{:>10}{:>10}{:>10}{:>10}\n", "stile render beside tmxrasterizer",
               "Tiled ms", "Stile ms", "faster", "PNG size");
    compare("256 x 256", 256, {});
    compare("2048 x 2048, --size 1024", 2048, {"--size", "1024"});
}

} // namespace stile::bench
