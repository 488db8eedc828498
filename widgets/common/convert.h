#pragma once

#include "core/geometry/affine.h"
#include "core/level/colour.h"

#include <QColor>
#include <QRectF>
#include <QTransform>

namespace stile {

inline QPointF toQt(Vec2 point) {
    return {point.x, point.y};
}
inline QRectF toQt(const Rect& rect) {
    return {toQt(rect.min), toQt(rect.max)};
}
inline QRect toQt(const IntRect& rect) {
    return {rect.min.x, rect.min.y, rect.width(), rect.height()};
}
inline QTransform toQt(const Affine& a) {
    return {a.xAxis.x, a.xAxis.y, a.yAxis.x, a.yAxis.y, a.origin.x, a.origin.y};
}
inline QColor toQt(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

inline Vec2 fromQt(QPointF point) {
    return {point.x(), point.y()};
}
inline Colour fromQt(const QColor& colour) {
    return Colour::rgb(colour.rgb()).withAlpha(static_cast<std::uint8_t>(colour.alpha()));
}

} // namespace stile
