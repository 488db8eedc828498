#pragma once

#include "widgets/canvas/display.h"
#include "widgets/canvas/navigator.h"
#include "widgets/session/session.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace stile {

class LevelView;
class Timeline;

/// The level on screen, for editing and for playing. Hands pointer events to the editor, and
/// movement keys to play mode.
class Canvas : public QWidget {
public:
    explicit Canvas(Session& session, QWidget* parent = nullptr);
    ~Canvas() override;

    const Navigator& navigator() const { return navigator_; }
    QPointF toWidget(Vec2 map) const;
    /// Where the mouse last was over the canvas, or else its middle. In map pixels.
    Vec2 cursorOnMap() const;

    void setDisplay(const Display& display);
    void centreOn(Vec2 map);
    void fitLevel();
    /// About the middle. Animated, like the wheel.
    void zoomBy(int notches);
    void setZoom(double zoom);

    /// Paints over the art and under the editor's marks. It is given the way from map to screen.
    using Overlay = std::function<void(QPainter&, const Affine&)>;
    void addOverlay(Overlay paint) { overlays_.push_back(std::move(paint)); }
    void updateOverlay();

    std::function<void()> onViewChanged;

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Pointer pointerAt(Qt::MouseButton button = Qt::LeftButton) const;
    Rect levelBounds() const;
    void showFirstView();
    void zoomSmoothly(Vec2 about, int notches);
    void navigated();
    void showLevel();
    void showFrame();
    void playingChanged();
    void followPlayer(double seconds);
    void onClock();
    void startClock();
    void watchAnimations();
    bool scrollAtEdge(double seconds);
    bool takePlayKey(const QKeyEvent& event);
    void takeModifier(const QKeyEvent& event);
    void takeArrow(const QKeyEvent& event);
    bool showsGhosts() const { return display_.ghosts && !session_.playback(); }
    void paintOverlay(QPainter& painter);

    Session& session_;
    LevelView* view_;
    Timeline* timeline_;
    std::vector<Overlay> overlays_;
    double ghostSeconds_ = 0;
    Display display_;
    Navigator navigator_;
    std::optional<Navigator> beforePlay_;
    std::vector<LayerId> markerLayers_;
    bool placed_ = false;

    std::optional<Vec2> mouse_;
    Qt::KeyboardModifiers modifiers_;
    bool spaceHeld_ = false;
    bool panning_ = false;
    int wheelRemainder_ = 0;
    struct Zooming {
        Vec2 about;
        double target;
    };
    std::optional<Zooming> zooming_;

    QTimer clock_;
    QElapsedTimer sinceLastFrame_;
    QTimer animationClock_; ///< Runs while editing a level that has animated tiles.
    double animationSeconds_ = 0;
};

} // namespace stile
