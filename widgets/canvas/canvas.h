#pragma once

#include "widgets/canvas/display.h"
#include "widgets/canvas/frame_clock.h"
#include "widgets/canvas/navigator.h"
#include "widgets/session/session.h"

#include <QTimer>
#include <QWidget>

namespace stile {

class CanvasCamera;
class CanvasInput;
class LevelView;
class Timeline;

/// The level on screen, for editing and for playing. It shows what the session holds, as its
/// CanvasCamera sees it, and leaves the mouse and the keys to its CanvasInput.
class Canvas : public QWidget {
public:
    explicit Canvas(Session& session, QWidget* parent = nullptr);
    ~Canvas() override;

    const Navigator& navigator() const;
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

private:
    void cameraMoved();
    void showLevel();
    void showFrame();
    void playingChanged();
    void followPlayer(double seconds);
    /// Whether anything is still moving.
    bool advance(double seconds);
    void watchAnimations();
    bool showsGhosts() const { return display_.ghosts && !session_.playback(); }
    void paintOverlay(QPainter& painter);

    Session& session_;
    LevelView* view_;
    Timeline* timeline_;
    FrameClock clock_;
    std::unique_ptr<CanvasCamera> camera_;
    std::unique_ptr<CanvasInput> input_;
    std::vector<Overlay> overlays_;
    Display display_;
    std::vector<LayerId> markerLayers_;
    double ghostSeconds_ = 0;
    QTimer animationClock_; ///< Runs while editing a level that has animated tiles.
    double animationSeconds_ = 0;
};

} // namespace stile
