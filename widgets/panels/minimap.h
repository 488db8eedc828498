#pragma once

#include "widgets/session/panel.h"

#include <QImage>
#include <QTimer>

#include <future>

namespace stile {

/// The whole level, small, with a frame round what the canvas shows. A click or a drag goes there.
class Minimap : public Panel {
public:
    struct Drawn {
        Level level;
        Rect bounds;
        QImage picture;
    };

    Minimap();
    ~Minimap() override;

    /// In map pixels.
    void setVisibleArea(const Rect& area);

    QSize sizeHint() const override { return {240, 150}; }

protected:
    void refresh(unsigned aspects) override;
    void forget() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void redraw();
    Affine toWidget() const;

    Drawn drawn_;
    Rect visible_;
    QTimer settled_;
    int levelsShown_ = 0; ///< Tells a picture of an earlier tab's level from this one's.
    std::future<void> drawing_;
};

} // namespace stile
