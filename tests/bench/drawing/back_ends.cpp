// The same frames through both back ends, up to the finished picture. Showing it is left out.
#include "core/level/drawing_fields.h"
#include "core/render/extent.h"
#include "tests/bench/drawing/benchmarks.h"
#include "tests/bench/drawing/town.h"
#include "tests/support/figures.h"
#include "tests/support/folders.h"
#include "widgets/files/level_files.h"
#include "widgets/view/gl_renderer.h"
#include "widgets/view/qt_drawing.h"

#include <QOffscreenSurface>
#include <QOpenGLFunctions>
#include <fmt/core.h>

namespace stile::bench {
namespace {

using NewScene = std::function<std::unique_ptr<Scene>()>;
/// Sets a scene up for a frame, and tells where to look.
using Direct = std::function<Camera(Scene&, int frame)>;

double millisecondsEach(const NewScene& newScene, const Direct& direct,
                        const std::function<void(const DrawList&)>& draw) {
    constexpr int frames = 64;
    const auto scene = newScene();
    const auto show = [&](int frame) { draw(scene->drawList(direct(*scene, frame))); };
    show(0);
    return test::millisecondsOf([&] {
               for (int frame = 1; frame <= frames; ++frame)
                   show(frame);
           }) /
           frames;
}

void compare(const std::string& name, Size screen, const NewScene& newScene, const Direct& direct) {
    QImage target(screen.width, screen.height, QImage::Format_RGB32);
    const auto renderer = GlRenderer::make();
    std::vector<double> cpu;
    std::vector<double> gl;
    for (int round = 0; round < 3; ++round) {
        cpu.push_back(millisecondsEach(
            newScene, direct, [&](const DrawList& list) { rasterise(list, surfaceOf(target)); }));
        gl.push_back(millisecondsEach(newScene, direct, [&](const DrawList& list) {
            if (!renderer || !renderer->draw(list, screen))
                throw std::runtime_error("OpenGL could not draw " + name);
            QOpenGLContext::currentContext()->functions()->glFinish();
        }));
    }
    fmt::print("{:<44}{:>10.2f}{:>10.2f}{:>9.1f}x\n", name, test::medianOf(cpu), test::medianOf(gl),
               test::medianOf(cpu) / test::medianOf(gl));
}

void walk(const Recipe& recipe) {
    const Town town(recipe);
    compare(
        recipe.name, recipe.screen, [&] { return town.newScene(); },
        [&](Scene& scene, int frame) {
            scene.setFrame({.poses = town.posesAt(frame)});
            return town.cameraAt(frame);
        });
}

void pan(const char* name, const Level& level, Size screen, double zoom) {
    const Vec2 start = mapBounds(level).centre() - toVec(screen) / (2 * zoom);
    compare(
        fmt::format("{}, {} wide, zoom {}", name, screen.width, zoom), screen,
        [&] {
            auto scene = std::make_unique<Scene>(qtArtSources());
            scene->setLevel(level);
            return scene;
        },
        [&](Scene&, int frame) { return Camera{start + Vec2{8 * frame / zoom, 0}, zoom, screen}; });
}

} // namespace

void backEnds() {
    QOpenGLContext context;
    context.setFormat(GlRenderer::format());
    QOffscreenSurface surface;
    surface.setFormat(GlRenderer::format());
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) {
        fmt::print("\nThe back ends are not compared: that needs a display with OpenGL 3.3\n");
        return;
    }
    fmt::print("\nA frame of panning, in ms, on {}\n",
               reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    fmt::print("{:<44}{:>10}{:>10}{:>10}\n", "", "CPU", "OpenGL", "faster");
    walk({"the town"});
    walk({.name = "the town, soft edges, zoom 1.37", .soft = true, .zoom = 1.37});
    walk({.name = "the town, ten times as dense", .sprites = 600'000});
    const Level large = mapOfSide(2048);
    Level dusk = openLevel(test::sourcePath("resources/samples/isometric.tmx")).value().level;
    fields::timeOfDay.set(dusk.properties, 19.3);
    fields::shadows.set(dusk.properties, 0.8);
    for (const Size screen : {Size{1920, 1080}, Size{3840, 2160}}) {
        for (const double zoom : {4.0, 1.0, 0.5, 0.1})
            pan("the large map", large, screen, zoom);
        pan("the isometric sample at dusk", dusk, screen, 3);
    }
}

} // namespace stile::bench
