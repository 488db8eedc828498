#pragma once

#include "widgets/canvas/navigator.h"
#include "widgets/session/session.h"

namespace stile {

class FrameClock;

/// Decides where a canvas looks: at first, as the user pans and zooms, and while playing.
/// Places on screen are in Qt's logical pixels.
class CanvasCamera {
public:
    CanvasCamera(Session& session, FrameClock& clock, std::function<void()> onMoved)
        : session_(session), clock_(clock), onMoved_(std::move(onMoved)) {}

    const Navigator& navigator() const { return navigator_; }

    /// Chooses the first view again for each new size, until `keepView` is called.
    void setScreen(Vec2 size, double deviceRatio);
    void keepView() { kept_ = true; }

    void centreOn(Vec2 map);
    void panBy(Vec2 screen) { centreOn(navigator_.centre + screen / navigator_.zoom); }
    void fitLevel();
    void setZoom(Vec2 about, double zoom);
    void zoomSmoothly(Vec2 about, int notches);
    /// Whether a smooth zoom is still on its way.
    bool advance(double seconds);

    /// Comes close enough to play. `endPlay` goes back to the view from before.
    void beginPlay();
    void endPlay();
    void followPlayer(double seconds);

private:
    struct Zooming {
        Vec2 about;
        double target;
    };

    Rect levelBounds() const;
    void showFirstView();

    Session& session_;
    FrameClock& clock_;
    std::function<void()> onMoved_;
    Navigator navigator_;
    std::optional<Navigator> beforePlay_;
    std::optional<Zooming> zooming_;
    bool kept_ = false;
};

} // namespace stile
