#include "widgets/canvas/canvas_input.h"

#include "core/edit/commands/object_edits.h"
#include "widgets/canvas/canvas_camera.h"
#include "widgets/canvas/frame_clock.h"
#include "widgets/common/convert.h"

#include <QKeyEvent>

namespace stile {
namespace {

std::optional<Playback::Key> playKeyOf(const QKeyEvent& event) {
    using Key = Playback::Key;
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return Key::Left;
    case Qt::Key_Right:
    case Qt::Key_D:
        return Key::Right;
    case Qt::Key_Up:
    case Qt::Key_W:
        return Key::Up;
    case Qt::Key_Down:
    case Qt::Key_S:
        return Key::Down;
    case Qt::Key_Space:
        return Key::Jump;
    default:
        return std::nullopt;
    }
}

bool isCommand(const QKeyEvent& event) {
    return (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0;
}

} // namespace

Pointer CanvasInput::pointerAt(Qt::MouseButton button) const {
    return {cursorOnMap(),
            1 / camera_.navigator().zoom,
            button == Qt::RightButton ? Button::Right : Button::Left,
            modifiers_.testFlag(Qt::ShiftModifier),
            modifiers_.testFlag(Qt::ControlModifier),
            modifiers_.testFlag(Qt::AltModifier)};
}

CanvasInput::CanvasInput(QWidget& canvas, Session& session, CanvasCamera& camera, FrameClock& clock)
    : canvas_(canvas), session_(session), camera_(camera), clock_(clock) {
    canvas.installEventFilter(this);
}

Vec2 CanvasInput::cursorOnMap() const {
    return camera_.navigator().toMap(mouse_.value_or(camera_.navigator().size / 2));
}

void CanvasInput::mapMoved() {
    if (mouse_ && !panning_ && (!session_.playback() || session_.editor().dragging()))
        session_.editor().move(pointerAt());
}

bool CanvasInput::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        break;
    case QEvent::NativeGesture:
        if (!pinch(*static_cast<QNativeGestureEvent*>(event)))
            return false;
        break;
    case QEvent::ShortcutOverride:
        // While playing, W and S walk instead of choosing tools.
        if (const auto& key = *static_cast<QKeyEvent*>(event);
            !session_.playback() || !playKeyOf(key) || isCommand(key))
            return false;
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        takeKey(*static_cast<QKeyEvent*>(event));
        return false;
    case QEvent::Leave:
        if (!session_.editor().dragging())
            mouse_.reset();
        session_.editor().leave();
        return false;
    case QEvent::FocusOut:
        releaseSpace();
        if (Playback* playback = session_.playback())
            playback->releaseKeys();
        return false;
    default:
        return false;
    }
    event->accept();
    return true;
}

void CanvasInput::press(const QMouseEvent& event) {
    camera_.keepView();
    mouse_ = fromQt(event.position());
    modifiers_ = event.modifiers();
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && spaceHeld_)) {
        panning_ = true;
        canvas_.setCursor(Qt::ClosedHandCursor);
    } else if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton) {
        session_.editor().press(pointerAt(event.button()));
    }
}

void CanvasInput::move(const QMouseEvent& event) {
    const Vec2 at = fromQt(event.position());
    const Vec2 moved = at - std::exchange(mouse_, at).value_or(at);
    modifiers_ = event.modifiers();
    if (panning_) {
        camera_.panBy(-moved);
        return;
    }
    session_.editor().move(pointerAt());
    if (session_.editor().dragging() && !canvas_.rect().contains(event.pos()))
        clock_.wake();
}

void CanvasInput::release(const QMouseEvent& event) {
    mouse_ = fromQt(event.position());
    modifiers_ = event.modifiers();
    if (panning_ && event.button() != Qt::RightButton) {
        panning_ = false;
        canvas_.setCursor(spaceHeld_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton) {
        session_.editor().release(pointerAt(event.button()));
    }
}

bool CanvasInput::scrollAtEdge(double seconds) {
    if (!mouse_ || !session_.editor().dragging())
        return false;
    const Vec2 beyond = *mouse_ - Vec2{std::clamp(mouse_->x, 0.0, camera_.navigator().size.x),
                                       std::clamp(mouse_->y, 0.0, camera_.navigator().size.y)};
    if (beyond == Vec2{})
        return false;
    constexpr double speedPerPixelBeyond = 8;
    camera_.panBy(beyond * (speedPerPixelBeyond * seconds));
    return true;
}

void CanvasInput::turnWheel(const QWheelEvent& event) {
    constexpr int notch = 120;
    camera_.keepView();
    const bool touchpad = event.phase() != Qt::NoScrollPhase || event.angleDelta().x() != 0;
    const Vec2 scrolled =
        fromQt(event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta());
    if (event.modifiers() & Qt::ShiftModifier) {
        camera_.panBy({-scrolled.x - scrolled.y, 0});
    } else if (touchpad && !(event.modifiers() & Qt::ControlModifier)) {
        camera_.panBy(-scrolled);
    } else {
        wheelRemainder_ += event.angleDelta().y();
        if (const int notches = wheelRemainder_ / notch; notches != 0)
            camera_.zoomSmoothly(fromQt(event.position()), notches);
        wheelRemainder_ %= notch;
    }
}

bool CanvasInput::pinch(const QNativeGestureEvent& event) {
    if (event.gestureType() != Qt::ZoomNativeGesture)
        return false;
    camera_.setZoom(fromQt(event.position()), camera_.navigator().zoom * (1 + event.value()));
    return true;
}

bool CanvasInput::takePlayKey(const QKeyEvent& event) {
    Playback* playback = session_.playback();
    const auto key = playKeyOf(event);
    const bool down = event.type() == QEvent::KeyPress;
    if (!playback || !key || (down && isCommand(event)))
        return false;
    if (!event.isAutoRepeat()) {
        playback->setKey(*key, down);
        session_.editor().leave();
    }
    return true;
}

void CanvasInput::takeModifier(const QKeyEvent& event) {
    const bool down = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat()) {
        spaceHeld_ = down;
        if (!panning_)
            canvas_.setCursor(down ? Qt::OpenHandCursor : Qt::ArrowCursor);
    }
    const auto modifier = event.key() == Qt::Key_Shift     ? Qt::ShiftModifier
                          : event.key() == Qt::Key_Control ? Qt::ControlModifier
                          : event.key() == Qt::Key_Alt     ? Qt::AltModifier
                                                           : Qt::NoModifier;
    if (modifier != Qt::NoModifier && session_.editor().pointer()) {
        modifiers_.setFlag(modifier, down);
        session_.editor().move(pointerAt());
    }
}

void CanvasInput::takeArrow(const QKeyEvent& event) {
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1.0 : 0.0; };
    const Vec2 way{is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
    if (way == Vec2{} || session_.editor().dragging())
        return;
    if (session_.editor().selection().objects.empty()) {
        constexpr double panPx = 64;
        camera_.panBy(way * panPx);
        return;
    }
    const Vec2 by = event.modifiers() & Qt::ShiftModifier
                        ? session_.level().grid.tilesToPixels().linear(way)
                        : way;
    session_.document().edit(
        "Nudge", [&](Level& level, Selection& selection) { moveObjects(level, selection, by); });
}

void CanvasInput::takeKey(const QKeyEvent& event) {
    if (takePlayKey(event))
        return;
    takeModifier(event);
    if (event.type() != QEvent::KeyPress)
        return;
    takeArrow(event);
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        session_.editor().finish();
}

void CanvasInput::releaseSpace() {
    spaceHeld_ = false;
    canvas_.unsetCursor();
}

} // namespace stile
