#pragma once

#include "widgets/common/errand.h"
#include "widgets/session/panel.h"

#include <QImage>
#include <QTimer>

namespace stile {

/// The whole level, small, with a frame round what the canvas shows. A click or a drag goes there.
class Minimap : public Panel {
public:
    Minimap();

    /// In map pixels.
    void setVisibleArea(const Rect& area);

    /// Of the whole level; null until it has been drawn.
    const QImage& picture() const { return drawn_.picture; }

    QSize sizeHint() const override { return {240, 150}; }

protected:
    void refresh(unsigned aspects) override;
    void forget() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    class Painter;
    struct Drawn {
        Rect bounds;
        std::optional<Colour> background;
        QImage picture;
    };

    void redraw();
    Affine toWidget() const;

    Drawn drawn_;
    Rect visible_;
    QTimer settled_;
    std::shared_ptr<Painter> painter_; ///< Used on another thread, while `drawing_` runs.
    Errand drawing_;
};

} // namespace stile
