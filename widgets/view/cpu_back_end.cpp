#include "widgets/view/back_end.h"
#include "widgets/view/qt_drawing.h"

#include <QPaintEvent>
#include <QPainter>

namespace stile {
namespace {

/// Keeps the art as an image, and draws again only the part of it that changed.
class CpuBackEnd : public QWidget, public BackEnd {
public:
    CpuBackEnd(ViewState& state, QWidget& parent) : QWidget(&parent), state_(state) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    QWidget& widget() override { return *this; }

    void redraw(const Damage& damage) override {
        const IntRect all = IntRect::at({}, {art_.width(), art_.height()});
        if (damage.everything) {
            stale_ = {all};
            return update();
        }
        const Camera& camera = state_.camera;
        for (const Rect& area : damage.areas) {
            const IntRect pixels =
                IntRect::covering({camera.toDevice(area.min), camera.toDevice(area.max)})
                    .grown(marginFor(camera))
                    .intersected(all);
            if (pixels.empty())
                continue;
            markStale(pixels);
            const double ratio = devicePixelRatioF();
            update(QRectF(pixels.min.x / ratio, pixels.min.y / ratio, pixels.width() / ratio,
                          pixels.height() / ratio)
                       .toAlignedRect());
        }
    }

private:
    /// The camera is rounded, and a pixel of a reduction may cover two of the screen.
    static int marginFor(const Camera& camera) { return camera.scale < 1 ? 3 : 1; }

    void markStale(IntRect pixels) {
        std::erase_if(stale_, [&](const IntRect& other) {
            const bool joins = !other.intersected(pixels).empty();
            if (joins)
                pixels = pixels.united(other);
            return joins;
        });
        stale_.push_back(pixels);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const double ratio = devicePixelRatioF();
        const Size size{ceilToInt(width() * ratio), ceilToInt(height() * ratio)};
        if (art_.size() != QSize(size.width, size.height)) {
            art_ = QImage(size.width, size.height, QImage::Format_RGB32);
            stale_ = {IntRect::at({}, size)};
        }
        art_.setDevicePixelRatio(ratio);
        if (!stale_.empty()) {
            const DrawList list =
                state_.scene.drawList({state_.camera.topLeft, state_.camera.scale, size});
            const Surface surface = surfaceOf(art_);
            for (const IntRect& part : std::exchange(stale_, {}))
                if (!part.empty())
                    rasterise(list, surface.part(part));
        }
        QPainter painter(this);
        painter.drawImage(0, 0, art_);
        if (state_.overlay)
            state_.overlay(painter);
    }

    ViewState& state_;
    QImage art_;
    std::vector<IntRect> stale_;
};

} // namespace

std::unique_ptr<BackEnd> makeCpuBackEnd(ViewState& state, QWidget& parent) {
    return std::make_unique<CpuBackEnd>(state, parent);
}

} // namespace stile
