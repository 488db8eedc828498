#include "core/level/drawing_fields.h"
#include "core/render/extent.h"
#include "tests/support/folders.h"
#include "widgets/files/level_files.h"
#include "widgets/view/level_view.h"
#include "widgets/view/pictures.h"

#include <QApplication>
#include <QOpenGLWidget>
#include <QPainter>
#include <gtest/gtest.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace stile::test {
namespace {

Level sample(const std::string& name) {
    return openLevel(sourcePath("resources/samples/" + name + ".tmx")).value().level;
}

std::unique_ptr<LevelView> viewOn(const char* renderer) {
    qputenv("STILE_RENDERER", renderer);
    auto view = std::make_unique<LevelView>();
    view->resize(500, 400);
    view->setOverlay([](QPainter& painter) { painter.fillRect(10, 20, 30, 40, Qt::red); });
    view->show();
    return view;
}

QImage pictureIn(LevelView& view) {
    QApplication::processEvents();
    auto* gl = view.findChild<QOpenGLWidget*>();
    return (gl ? gl->grabFramebuffer() : view.grab().toImage()).convertedTo(QImage::Format_RGB32);
}

int countApart(const QImage& a, const QImage& b) {
    int apart = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            apart += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                               std::abs(qBlue(p) - qBlue(q))}) > 4;
        }
    }
    return apart;
}

class BackEnds : public testing::Test {
protected:
    void expectTheSame(const Level& level, double scale, const Frame& frame = {}) {
        for (LevelView* view : {cpu_.get(), gl_.get()}) {
            view->setLevel(level);
            view->setFrame(frame);
            view->setCamera(
                {pictureBounds(level).centre() - Vec2{250, 200} / scale, scale, {500, 400}});
        }
        const QImage expected = pictureIn(*cpu_);
        const QImage actual = pictureIn(*gl_);
        ASSERT_NE(gl_->findChild<QOpenGLWidget*>(), nullptr);
        ASSERT_EQ(actual.size(), expected.size());
        EXPECT_EQ(expected.pixel(20, 30), qRgb(255, 0, 0));
        // A few pixel centres fall on the line between two pixels of art.
        EXPECT_LE(countApart(actual, expected), 500 * 400 / 2000) << "at scale " << scale;
    }

private:
    std::unique_ptr<LevelView> cpu_ = viewOn("cpu");
    std::unique_ptr<LevelView> gl_ = viewOn("opengl");
};

TEST_F(BackEnds, GiveTheSamePictureOfTheSamples) {
    for (const char* name : {"top-down", "side", "isometric"}) {
        SCOPED_TRACE(name);
        const Level level = sample(name);
        const Frame frame{.poses = {{.feet = pictureBounds(level).centre(), .size = {10, 24}}},
                          .parallax = true};
        for (const double scale : {0.3, 1.0, 1.37, 3.0})
            expectTheSame(level, scale, frame);
    }
}

TEST_F(BackEnds, GiveTheSamePictureAtDusk) {
    Level level = sample("isometric");
    fields::timeOfDay.set(level.properties, 19.3);
    fields::shadows.set(level.properties, 0.8);
    expectTheSame(level, 1);
}

TEST_F(BackEnds, BlendAlike) {
    Level level = sample("top-down");
    level.addLayer(level.layers.front());
    level.layers.back().offset = {40, 24};
    level.layers.back().opacity = 0.8;
    for (const char* mode :
         {"add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
          "hard-light", "soft-light", "difference", "exclusion"}) {
        SCOPED_TRACE(mode);
        level.layers.back().blendMode = mode;
        expectTheSame(level, 1);
    }
}

TEST(LevelView, RepaintsAnEditAsANewViewWouldDrawIt) {
    Level level = sample("top-down");
    const auto edited = viewOn("cpu");
    const auto fresh = viewOn("cpu");
    const Camera camera{{13.3, 7.7}, 1.7, {500, 400}};
    edited->setCamera(camera);
    edited->setLevel(level);
    const QImage before = pictureIn(*edited);
    for (Layer& layer : level.layers)
        if (auto* tiles = layer.as<TileLayer>())
            IntRect{{4, 4}, {12, 12}}.forEach([&](Point cell) { tiles->cells.set(cell, {}); });
    edited->setLevel(level);
    fresh->setCamera(camera);
    fresh->setLevel(level);
    EXPECT_FALSE(pictureIn(*edited) == before);
    EXPECT_TRUE(pictureIn(*edited) == pictureIn(*fresh));
}

TEST(LevelView, JoinsAPreparedWindowWithoutReopeningIt) {
    qputenv("STILE_RENDERER", "opengl");
    QWidget window;
    prepareForViews(window);
    window.show();
    QApplication::processEvents();
    const WId shown = window.winId();
    auto* view = new LevelView;
    view->setParent(&window);
    view->show();
    EXPECT_FALSE(pictureIn(*view).isNull());
    EXPECT_NE(view->findChild<QOpenGLWidget*>(), nullptr);
    EXPECT_EQ(window.winId(), shown);
}

TEST(Pictures, AnExportReportsProgressAndCanBeCancelled) {
    const ScratchFolder folder;
    const Level level = sample("isometric");
    const std::string path = folder.write("out.png", "old");
    double done = 0;
    ExportOptions options{.scale = 3,
                          .progress = [&](double share) { done = share; },
                          .cancelled = [&] { return done > 0; }};
    EXPECT_FALSE(exportPng(level, path, options));
    EXPECT_LT(done, 1);
    EXPECT_EQ(readFile(path), "old");

    options.cancelled = nullptr;
    ASSERT_TRUE(exportPng(level, path, options));
    EXPECT_EQ(done, 1);
    const QImage saved(QString::fromStdString(path));
    EXPECT_EQ(countApart(saved.convertedTo(QImage::Format_ARGB32_Premultiplied),
                         pictureOf(level, {saved.width(), saved.height()})),
              0);
}

} // namespace
} // namespace stile::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    const int status = RUN_ALL_TESTS();
#ifdef __SANITIZE_ADDRESS__
    // Qt is about to unload Mesa's driver, and what that holds would then count as leaked.
    __lsan_do_leak_check();
#endif
    return status;
}
