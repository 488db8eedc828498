#include "widgets/panels/minimap.h"

#include "widgets/common/convert.h"
#include "widgets/common/theme.h"
#include "widgets/view/qt_drawing.h"

#include <QMouseEvent>
#include <QPainter>

namespace stile {

/// Keeps the picture, and draws again only what an edit changed.
class Minimap::Painter {
public:
    Drawn draw(const Level& level) {
        constexpr int side = 512;
        const Rect bounds = level.grid.pixelBounds(level.cellBounds());
        const Damage damage = scene_.setLevel(level);
        const Camera camera = cameraToFit(bounds, {side, side});
        const bool moved = std::exchange(drawn_.bounds, bounds) != bounds;
        drawn_.background = level.background;
        if (moved || damage.everything) {
            drawn_.picture = pictureOf(scene_, camera);
        } else if (!drawn_.picture.isNull()) {
            const Surface surface = surfaceOf(drawn_.picture);
            for (const IntRect& part : damagedPixels(damage, camera))
                scene_.paint(camera, surface.part(part));
        }
        return drawn_;
    }

private:
    Scene scene_{qtArtSources()};
    Drawn drawn_;
};

Minimap::Minimap() : Panel(HistoryAspect | TilesetsAspect) {
    constexpr int pauseMs = 400;
    setMinimumHeight(70);
    settled_.setSingleShot(true);
    settled_.setInterval(pauseMs);
    connect(&settled_, &QTimer::timeout, this, &Minimap::redraw);
}

void Minimap::setVisibleArea(const Rect& area) {
    visible_ = area;
    update();
}

void Minimap::refresh(unsigned aspects) {
    // An image may have changed on disk, which the level does not show.
    if (aspects & TilesetsAspect)
        painter_ = std::make_shared<Painter>();
    settled_.start();
}

void Minimap::forget() {
    painter_.reset();
    drawn_ = {};
    update();
}

void Minimap::redraw() {
    if (!painter_)
        return;
    if (editor().dragging() || drawing_.isRunning()) {
        settled_.start();
        return;
    }
    drawing_.start([now = level(), painter = painter_] { return painter->draw(now); },
                   [this, painter = painter_](Drawn fresh) {
                       if (painter == painter_) {
                           drawn_ = std::move(fresh);
                           update();
                       }
                   });
}

Affine Minimap::toWidget() const {
    const double zoom = std::min((width() - 8) / std::max(1.0, drawn_.bounds.width()),
                                 (height() - 8) / std::max(1.0, drawn_.bounds.height()));
    return Affine::translation(Vec2{width() / 2.0, height() / 2.0}) *
           Affine::scaling({zoom, zoom}) * Affine::translation(-drawn_.bounds.centre());
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().field);
    if (drawn_.picture.isNull())
        return;
    const QRectF map = toQt(toWidget().bounds(drawn_.bounds));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(map, toQt(drawn_.background.value_or(Colour{}.withAlpha(0))));
    painter.drawImage(map, drawn_.picture);
    const QRectF frame = toQt(toWidget().bounds(visible_)) & QRectF(rect()).adjusted(1, 1, -2, -2);
    painter.setPen(QPen(Qt::black, 3));
    painter.drawRect(frame);
    painter.setPen(Qt::white);
    painter.drawRect(frame);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (!drawn_.picture.isNull())
        Q_EMIT session()->revealRequested(toQt(toWidget().inverse()(fromQt(event->position()))));
}

} // namespace stile
