#include "widgets/canvas/paint_marks.h"

#include "widgets/common/convert.h"
#include "widgets/common/text.h"

#include <QPainter>

namespace stile {
namespace {

const QColor shade(12, 14, 20, 170);

void stroke(QPainter& painter, const QPolygonF& points, bool closed) {
    closed ? painter.drawPolygon(points) : painter.drawPolyline(points);
}

QPen penFor(const Marks::Line& line, const QColor& colour, double width) {
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (line.dashed)
        pen.setDashPattern({7 / width, 4 / width});
    return pen;
}

void paintLine(QPainter& painter, const Marks::Line& line, const Affine& toScreen) {
    const QPolygonF points = toQt(transformed(line.points, toScreen));
    const double width = line.dashed ? std::max(1.5, line.width) : line.width;
    const bool hairline = line.width <= 0;
    painter.setRenderHint(QPainter::Antialiasing, !hairline);
    painter.setBrush(Qt::NoBrush);
    // A dark edge keeps a bright line readable on bright art.
    if (line.width > 1 || line.dashed) {
        painter.setPen(penFor(line, QColor(12, 14, 20, line.colour.alpha * 2 / 3), width + 2));
        stroke(painter, points, line.closed);
    }
    painter.setPen(line.colour.alpha == 0 ? Qt::NoPen : penFor(line, toQt(line.colour), width));
    if (line.fill != 0)
        painter.setBrush(toQt(line.colour.withAlpha(line.fill)));
    stroke(painter, points, line.closed);
}

void paintPin(QPainter& painter, QPointF at, const QColor& colour) {
    const QPointF head = at - QPointF(0, 14);
    painter.setPen(QPen(shade, 1.5));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({at, head + QPointF(-5, 3), head + QPointF(5, 3)}));
    painter.drawEllipse(head, 6.5, 6.5);
    painter.setBrush(shade);
    painter.drawEllipse(head, 1.5, 1.5);
}

void paintHandle(QPainter& painter, const Handle& handle, QPointF at, bool hot) {
    const double grow = hot ? 1.5 : 0;
    painter.setPen(QPen(QColor(12, 14, 20), 1.25));
    painter.setBrush(hot ? toQt(colours::selection) : Qt::white);
    switch (handle.role) {
    case Handle::Role::Corner:
    case Handle::Role::Vertex:
        painter.drawRoundedRect(QRectF(at, at).adjusted(-4 - grow, -4 - grow, 4 + grow, 4 + grow),
                                1.5, 1.5);
        break;
    case Handle::Role::NewVertex:
        painter.drawEllipse(at, 3 + grow, 3 + grow);
        break;
    case Handle::Role::Rotate:
        painter.drawEllipse(at, 5 + grow, 5 + grow);
        break;
    case Handle::Role::StairAngle:
        painter.setBrush(hot ? Qt::white : toQt(colours::stair));
        painter.drawEllipse(at, 7 + grow, 7 + grow);
        break;
    }
}

void paintLabel(QPainter& painter, const Marks::Label& label, QPointF at) {
    const QString text =
        painter.fontMetrics().elidedText(toQt(label.text).simplified(), Qt::ElideRight, 260);
    QRectF box({}, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(12, 4));
    box.moveCenter(at);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(12, 14, 20, 215));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(toQt(label.colour));
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

QPolygonF toQt(const Polygon& polygon) {
    QPolygonF points;
    for (const Vec2 point : polygon)
        points << toQt(point);
    return points;
}

void paintMarks(QPainter& painter, const Marks& marks, const Affine& toScreen) {
    painter.save();
    for (const Marks::Line& line : marks.lines)
        paintLine(painter, line, toScreen);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Marks::Pin& pin : marks.pins)
        paintPin(painter, toQt(toScreen(pin.at)), toQt(pin.colour));
    for (const Handle& handle : marks.handles)
        paintHandle(painter, handle, toQt(toScreen(handle.at)), marks.hot == handle);
    for (const Marks::Label& label : marks.labels)
        paintLabel(painter, label, toQt(toScreen(label.at)));
    painter.restore();
}

} // namespace stile
