#include "widgets/tilesets/sheet_preview.h"

#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace stile {

SheetPreview::SheetPreview() {
    setObjectName("preview");
    setMinimumSize(320, 240);
    setCursor(Qt::OpenHandCursor);
}

void SheetPreview::show(const Tileset& sheet, QImage image) {
    sheet_ = sheet;
    image_ = std::move(image);
    update();
}

void SheetPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().outsideMap);
    painter.scale(navigator_.zoom, navigator_.zoom);
    painter.translate(-toQt(navigator_.camera().topLeft));
    painter.fillRect(image_.rect(), QColor(0x4a5162));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, navigator_.camera().scale < 1);
    painter.drawImage(0, 0, image_);
    paintGrid(painter);
}

void SheetPreview::paintGrid(QPainter& painter) const {
    const Size count = sheet_.sheetSize();
    const Vec2 whole = toVec(sheet_.image.size);
    const QColor shade(0, 0, 0, 150);
    QList<QLineF> lines;
    // Once for the columns and once, with the axes swapped, for the rows.
    for (const bool columns : {true, false}) {
        const auto place = [&](double along, double across) {
            return columns ? QPointF(along, across) : QPointF(across, along);
        };
        const int tile = columns ? sheet_.tileSize.width : sheet_.tileSize.height;
        const double length = columns ? whole.y : whole.x;
        int end = 0;
        for (int i = 0; i < (columns ? count.width : count.height); ++i) {
            const int start = sheet_.margin + i * (tile + sheet_.spacing);
            if (start > end)
                painter.fillRect(QRectF(place(end, 0), place(start, length)), shade);
            if (start > end || i == 0)
                lines << QLineF(place(start, 0), place(start, length));
            end = start + tile;
            lines << QLineF(place(end, 0), place(end, length));
        }
        if (const double extent = columns ? whole.x : whole.y; end < extent)
            painter.fillRect(QRectF(place(end, 0), place(extent, length)), shade);
    }
    QPen pen(QColor(255, 255, 255, 170), devicePixelRatioF());
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.drawLines(lines);
}

void SheetPreview::resizeEvent(QResizeEvent*) {
    navigator_.size = toVec(Size{width(), height()});
    navigator_.deviceRatio = devicePixelRatioF();
    navigator_.fit({{}, toVec(sheet_.image.size)});
}

void SheetPreview::mousePressEvent(QMouseEvent* event) {
    pressed_ = mouse_ = fromQt(event->position());
}

void SheetPreview::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 at = fromQt(event->position());
    navigator_.centre -= (at - std::exchange(mouse_, at)) / navigator_.zoom;
    update();
}

void SheetPreview::mouseReleaseEvent(QMouseEvent* event) {
    const Vec2 at = fromQt(event->position());
    const Point pixel = floorToPoint(navigator_.toMap(at));
    if (distance(at, pressed_) < 4 && image_.rect().contains(pixel.x, pixel.y))
        onClicked(pixel);
}

void SheetPreview::wheelEvent(QWheelEvent* event) {
    navigator_.zoomAbout(fromQt(event->position()), navigator_.zoom * zoomFactorOf(*event));
    update();
}

} // namespace stile
