#pragma once

#include "core/edit/tilesets/bench.h"
#include "widgets/canvas/navigator.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace stile {

class LevelView;

/// Shows a bench through the level's own renderer, and hands it the pointer.
class BenchView : public QWidget {
public:
    explicit BenchView(Bench& bench);

    /// Call it when the bench's tile has changed other than through the view.
    void refresh();
    void reloadImage(const std::string& path);
    QPointF toWidget(Vec2 inTile) const;

    /// A press may have changed what the bench has in hand.
    std::function<void()> onPressed;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    void fit();
    void showFrame();

    Bench& bench_;
    LevelView* view_;
    QLabel* hints_;
    Navigator navigator_;
    Rect fitted_;
    std::optional<Vec2> panFrom_;
    QTimer clock_;
    QElapsedTimer age_;
};

} // namespace stile
