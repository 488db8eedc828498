#include "widgets/checking/reach_tint.h"

#include "widgets/common/convert.h"

#include <QPainter>

namespace stile {
namespace {

constexpr QRgb reachedColour = qRgba(0x60, 0x48, 0xff, 0x68);
constexpr QRgb trappedColour = qRgba(0xff, 0x30, 0x40, 0xa0);

} // namespace

ReachTint::ReachTint(const Reach& reach) {
    Rect bounds{reach.places.front().feet, reach.places.front().feet};
    for (const Reach::Place& place : reach.places)
        if (place.standing)
            bounds = bounds.united({place.feet, place.feet});
    constexpr double mostCellsAcross = 4096;
    const double side =
        reach.spacing * std::max(1.0, std::ceil(std::max(bounds.width(), bounds.height()) /
                                                reach.spacing / mostCellsAcross));
    const auto cellOf = [&](Vec2 feet) { return cellOfFeet(feet, side); };
    const IntRect area = IntRect::spanning(cellOf(bounds.min), cellOf(bounds.max));
    toMap_ = Affine::scaling({side, side}) * Affine::translation(toVec(area.min));
    cells_ = QImage(area.width(), area.height(), QImage::Format_ARGB32_Premultiplied);
    cells_.fill(Qt::transparent);
    for (const bool trapped : {false, true}) {
        for (const Reach::Place& place : reach.places) {
            const Point cell = cellOf(place.feet) - area.min;
            if (place.standing && place.trapped == trapped)
                cells_.setPixel(cell.x, cell.y,
                                qPremultiply(trapped ? trappedColour : reachedColour));
        }
    }
    for (const std::size_t trap : reach.traps)
        traps_.push_back(reach.places[trap].feet);
}

void ReachTint::paint(QPainter& painter, const Affine& toScreen) const {
    const Affine toView = toScreen * toMap_;
    const IntRect shown =
        IntRect::covering(
            toView.inverse().bounds(
                {{}, toVec(Size{painter.window().width(), painter.window().height()})}))
            .intersected(IntRect::at({}, {cells_.width(), cells_.height()}));
    if (shown.empty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(toQt(toView.bounds(toRect(shown))), cells_, toQt(shown));
    // A cross, so that a trap does not show by colour alone.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(QColor(trappedColour));
    for (const Vec2 trap : traps_) {
        const QPointF centre = toQt(toScreen(trap));
        painter.drawEllipse(centre, 9, 9);
        for (const QPointF arm : {QPointF(4, 4), QPointF(4, -4)})
            painter.drawLine(centre - arm, centre + arm);
    }
    painter.restore();
}

} // namespace stile
