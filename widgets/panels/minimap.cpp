#include "widgets/panels/minimap.h"

#include "widgets/common/convert.h"
#include "widgets/common/theme.h"
#include "widgets/view/pictures.h"

#include <QMouseEvent>
#include <QPainter>

namespace stile {

Minimap::Minimap() : Panel(HistoryAspect | TilesetsAspect) {
    constexpr int pauseMs = 400;
    setMinimumHeight(70);
    settled_.setSingleShot(true);
    settled_.setInterval(pauseMs);
    connect(&settled_, &QTimer::timeout, this, &Minimap::redraw);
}

Minimap::~Minimap() {
    if (drawing_.valid())
        drawing_.wait();
}

void Minimap::setVisibleArea(const Rect& area) {
    visible_ = area;
    update();
}

void Minimap::refresh(unsigned) {
    settled_.start();
}

void Minimap::forget() {
    ++levelsShown_;
    picture_ = {};
    update();
}

void Minimap::redraw() {
    if (!session())
        return;
    if (editor().dragging() || (drawing_.valid() && drawing_.wait_for(std::chrono::seconds(0)) !=
                                                        std::future_status::ready)) {
        settled_.start();
        return;
    }
    drawing_ = std::async(std::launch::async, [this, snapshot = level(), shown = levelsShown_] {
        constexpr int side = 512;
        const Rect bounds = snapshot.grid.pixelBounds(snapshot.cellBounds());
        const auto take = [this, bounds, shown,
                           picture = pictureOf(snapshot, bounds, {side, side})] {
            if (shown == levelsShown_) {
                picture_ = picture;
                bounds_ = bounds;
                update();
            }
        };
        QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
    });
}

Affine Minimap::toWidget() const {
    const double zoom = std::min((width() - 8) / std::max(1.0, bounds_.width()),
                                 (height() - 8) / std::max(1.0, bounds_.height()));
    return Affine::translation(Vec2{width() / 2.0, height() / 2.0}) *
           Affine::scaling({zoom, zoom}) * Affine::translation(-bounds_.centre());
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().field);
    if (picture_.isNull())
        return;
    const QRectF map = toQt(toWidget().bounds(bounds_));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(map, picture_);
    const QRectF frame = toQt(toWidget().bounds(visible_)) & QRectF(rect()).adjusted(1, 1, -2, -2);
    painter.setPen(QPen(Qt::black, 3));
    painter.drawRect(frame);
    painter.setPen(Qt::white);
    painter.drawRect(frame);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (!picture_.isNull())
        Q_EMIT session()->revealRequested(toQt(toWidget().inverse()(fromQt(event->position()))));
}

} // namespace stile
