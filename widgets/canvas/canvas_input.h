#pragma once

#include "widgets/session/session.h"

#include <QWidget>
#include <QtEvents>

namespace stile {

class CanvasCamera;
class FrameClock;

/// Takes a canvas's mouse and keys: pointer events go to the editor, movement keys to play mode,
/// and the rest move the camera.
class CanvasInput : public QObject {
public:
    CanvasInput(QWidget& canvas, Session& session, CanvasCamera& camera, FrameClock& clock);

    Vec2 cursorOnMap() const;
    bool panning() const { return panning_; }

    /// The map has moved under the mouse, which to a tool is the same as the reverse.
    void mapMoved();
    /// Whether a drag beyond the canvas's edge is pulling the view along.
    bool scrollAtEdge(double seconds);
    /// For when the key's release will go elsewhere.
    void releaseSpace();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Pointer pointerAt(Qt::MouseButton button = Qt::LeftButton) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void turnWheel(const QWheelEvent& event);
    bool pinch(const QNativeGestureEvent& event);
    void takeKey(const QKeyEvent& event);
    bool takePlayKey(const QKeyEvent& event);
    void takeModifier(const QKeyEvent& event);
    void takeArrow(const QKeyEvent& event);

    QWidget& canvas_;
    Session& session_;
    CanvasCamera& camera_;
    FrameClock& clock_;
    std::optional<Vec2> mouse_;
    Qt::KeyboardModifiers modifiers_;
    bool spaceHeld_ = false;
    bool panning_ = false;
    int wheelRemainder_ = 0;
};

} // namespace stile
