#include "widgets/view/back_end.h"
#include "widgets/view/gl_renderer.h"
#include "widgets/view/level_view.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPainter>

namespace stile {
namespace {

enum class Driver { None, Software, Hardware };

Driver probeDriver() {
    QOpenGLContext context;
    context.setFormat(GlRenderer::format());
    QOffscreenSurface surface;
    surface.setFormat(GlRenderer::format());
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface) || context.isOpenGLES() ||
        context.format().version() < std::pair(3, 3))
        return Driver::None;
    const QByteArray name =
        QByteArray(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)))
            .toLower();
    for (const char* word :
         {"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render"})
        if (name.contains(word))
            return Driver::Software;
    return Driver::Hardware;
}

/// Loading a software driver only to learn that it is one would slow the start by a good deal.
bool mayHaveGpu() {
    if (QGuiApplication::platformName() == "offscreen")
        return false;
#ifdef Q_OS_LINUX
    return QFileInfo::exists("/dev/dri") || QFileInfo::exists("/dev/nvidiactl") ||
           QFileInfo::exists("/dev/dxg");
#else
    return true;
#endif
}

bool drawsWithGl() {
    const QString wish = qEnvironmentVariable("STILE_RENDERER").toLower();
    if (wish == "cpu" || (wish != "opengl" && !mayHaveGpu()))
        return false;
    static const Driver driver = probeDriver();
    return driver == Driver::Hardware || (driver == Driver::Software && wish == "opengl");
}

class GlBackEnd : public QOpenGLWidget, public BackEnd {
public:
    GlBackEnd(ViewState& state, QWidget& parent, std::function<void()> failed)
        : QOpenGLWidget(&parent), state_(state), failed_(std::move(failed)) {
        QSurfaceFormat format = GlRenderer::format();
        format.setSamples(4); // For the overlay's lines.
        setFormat(format);
    }

    ~GlBackEnd() override {
        disconnect(contextEnding_);
        dropRenderer();
    }

    QWidget& widget() override { return *this; }

    void redraw(const Damage& damage) override {
        if (damage.empty())
            return;
        drawn_ = {};
        update();
    }

private:
    void initializeGL() override {
        // Moving to another window brings a new context.
        contextEnding_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this,
                                 [this] { dropRenderer(); });
        renderer_ = GlRenderer::make();
        drawn_ = {};
    }

    void paintGL() override {
        const QSize pixels = size() * devicePixelRatioF();
        const Camera camera{
            state_.camera.topLeft, state_.camera.scale, {pixels.width(), pixels.height()}};
        if (camera.size.empty())
            return;
        if (!renderer_ ||
            (drawn_ != camera.size && !renderer_->draw(state_.scene.drawList(camera), camera.size)))
            return failed_();
        drawn_ = camera.size;
        renderer_->present(defaultFramebufferObject());
        if (state_.overlay) {
            QPainter painter(this);
            state_.overlay(painter);
        }
    }

    void dropRenderer() {
        makeCurrent();
        renderer_.reset();
        doneCurrent();
    }

    ViewState& state_;
    std::function<void()> failed_;
    std::unique_ptr<GlRenderer> renderer_;
    Size drawn_; ///< Of the picture that the renderer holds; empty if that is out of date.
    QMetaObject::Connection contextEnding_;
};

} // namespace

std::unique_ptr<BackEnd> makeGlBackEnd(ViewState& state, QWidget& parent,
                                       std::function<void()> failed) {
    return drawsWithGl() ? std::make_unique<GlBackEnd>(state, parent, std::move(failed)) : nullptr;
}

void prepareForViews(QWidget& window) {
    if (drawsWithGl())
        (new QOpenGLWidget(&window))->hide();
}

} // namespace stile
