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
        // A hidden view is not painted, so its damage would pile up.
        constexpr std::size_t mostAreas = 1024;
        stale_.everything = stale_.everything || damage.everything ||
                            stale_.areas.size() + damage.areas.size() > mostAreas;
        if (stale_.everything)
            return update();
        stale_.areas.insert(stale_.areas.end(), damage.areas.begin(), damage.areas.end());
        const double ratio = devicePixelRatioF();
        for (const IntRect& pixels : damagedPixels(damage, camera()))
            update(QRectF(pixels.min.x / ratio, pixels.min.y / ratio, pixels.width() / ratio,
                          pixels.height() / ratio)
                       .toAlignedRect());
    }

private:
    Camera camera() const {
        return {state_.camera.topLeft, state_.camera.scale, {art_.width(), art_.height()}};
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const double ratio = devicePixelRatioF();
        const Size size{ceilToInt(width() * ratio), ceilToInt(height() * ratio)};
        if (art_.size() != QSize(size.width, size.height)) {
            art_ = QImage(size.width, size.height, QImage::Format_RGB32);
            stale_.everything = true;
        }
        art_.setDevicePixelRatio(ratio);
        const Damage stale = std::exchange(stale_, {});
        const std::vector<IntRect> parts =
            stale.everything ? std::vector{IntRect::at({}, size)} : damagedPixels(stale, camera());
        if (!parts.empty()) {
            const DrawList list = state_.scene.drawList(camera());
            const Surface surface = surfaceOf(art_);
            for (const IntRect& part : parts)
                rasterise(list, surface.part(part));
        }
        QPainter painter(this);
        painter.drawImage(0, 0, art_);
        if (state_.overlay)
            state_.overlay(painter);
    }

    ViewState& state_;
    QImage art_;
    Damage stale_;
};

} // namespace

std::unique_ptr<BackEnd> makeCpuBackEnd(ViewState& state, QWidget& parent) {
    return std::make_unique<CpuBackEnd>(state, parent);
}

} // namespace stile
