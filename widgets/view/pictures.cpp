#include "widgets/view/pictures.h"

#include "core/render/extent.h"
#include "core/render/png.h"
#include "core/render/scene.h"
#include "widgets/view/qt_drawing.h"

#include <QSaveFile>
#include <fmt/core.h>

namespace stile {
namespace {

Result<Camera> exportCamera(const Level& level, const ExportOptions& options) {
    const Rect bounds = pictureBounds(level);
    const double scale =
        options.fitWithin > 0
            ? std::min(1.0,
                       cameraToFit(mapBounds(level), {options.fitWithin, options.fitWithin}).scale)
            : options.scale;
    const Vec2 size{std::floor(bounds.width() * scale), std::floor(bounds.height() * scale)};
    constexpr double longestSide = 65535;
    constexpr double mostPixels = 2e9;
    if (!(size.x >= 1 && size.y >= 1))
        return failure(fmt::format("the picture would be {:.0f} x {:.0f} pixels, which is empty",
                                   size.x, size.y));
    if (std::max(size.x, size.y) > longestSide || size.x * size.y > mostPixels)
        return failure(fmt::format("the picture would be {:.0f} x {:.0f} pixels, and the limit is "
                                   "65,535 a side and 2,000 million in all; use a smaller scale",
                                   size.x, size.y));
    return Camera{bounds.min, scale, {floorToInt(size.x), floorToInt(size.y)}};
}

} // namespace

Result<void> exportPng(const Level& level, const std::string& path, const ExportOptions& options) {
    const auto failed = [&](const std::string& cause) {
        return failure(fmt::format("{}: {}", path, cause));
    };
    const Result<Camera> camera = exportCamera(level, options);
    if (!camera)
        return failed(camera.error().message);
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly))
        return failed("cannot be written: " + file.errorString().toStdString());

    Scene scene(qtArtSources(camera->scale));
    scene.setLevel(level);
    scene.setFrame(options.frame);
    const auto cancelled = [&] { return options.cancelled && options.cancelled(); };
    const bool whole = writePng(
        camera->size, [&](const Surface& surface) { scene.paint(*camera, surface); },
        [&](std::string_view bytes, double done) {
            if (options.progress)
                options.progress(done);
            return !cancelled() && !scene.problem() &&
                   file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
        });
    if (whole && file.commit())
        return {};
    if (const auto problem = scene.problem())
        return failure(problem->message);
    return failed(cancelled() ? "the export was cancelled"
                              : "cannot be written: " + file.errorString().toStdString());
}

QImage pictureOf(const Level& level, const Rect& area, Size most, Frame frame) {
    const Camera camera = cameraToFit(area, most);
    Scene scene(qtArtSources(camera.scale));
    scene.setLevel(level);
    scene.setFrame(std::move(frame));
    return pictureOf(scene, camera);
}

QImage pictureOf(const Level& level, Size most) {
    return pictureOf(level, pictureBounds(level), most);
}

} // namespace stile
