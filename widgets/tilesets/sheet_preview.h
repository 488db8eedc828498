#pragma once

#include "core/level/tileset.h"
#include "widgets/canvas/navigator.h"

#include <QImage>
#include <QWidget>

namespace stile {

/// A sheet under its grid, with what no tile covers darkened. The wheel zooms and a drag pans.
class SheetPreview : public QWidget {
public:
    SheetPreview();

    void show(const Tileset& sheet, QImage image);

    /// A pixel was clicked, not dragged.
    std::function<void(Point)> onClicked;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintGrid(QPainter& painter) const;

    Tileset sheet_;
    QImage image_;
    Navigator navigator_;
    Vec2 pressed_;
    Vec2 mouse_;
};

} // namespace stile
