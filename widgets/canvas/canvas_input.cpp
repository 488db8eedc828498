// The canvas's mouse and keyboard. Its picture and camera are in canvas.cpp.
#include "widgets/canvas/canvas.h"

#include "core/edit/commands/object_edits.h"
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

Pointer Canvas::pointerAt(Qt::MouseButton button) const {
    return {cursorOnMap(),
            1 / navigator_.zoom,
            button == Qt::RightButton ? Button::Right : Button::Left,
            modifiers_.testFlag(Qt::ShiftModifier),
            modifiers_.testFlag(Qt::ControlModifier),
            modifiers_.testFlag(Qt::AltModifier)};
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // While playing, W and S walk instead of choosing tools.
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (session_.playback() && playKeyOf(key) && !isCommand(key)) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture) {
            navigator_.zoomAbout(fromQt(gesture.position()),
                                 navigator_.zoom * (1 + gesture.value()));
            navigated();
            return true;
        }
    } else if (event->type() == QEvent::ScreenChangeInternal) {
        navigated();
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    placed_ = true;
    mouse_ = fromQt(event->position());
    modifiers_ = event->modifiers();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        panning_ = true;
        setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        session_.editor().press(pointerAt(event->button()));
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 at = fromQt(event->position());
    const Vec2 moved = at - std::exchange(mouse_, at).value_or(at);
    modifiers_ = event->modifiers();
    if (panning_) {
        centreOn(navigator_.centre - moved / navigator_.zoom);
        return;
    }
    session_.editor().move(pointerAt());
    if (session_.editor().dragging() && !rect().contains(event->pos()))
        startClock();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    mouse_ = fromQt(event->position());
    modifiers_ = event->modifiers();
    if (panning_ && event->button() != Qt::RightButton) {
        panning_ = false;
        setCursor(spaceHeld_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        session_.editor().release(pointerAt(event->button()));
    }
}

bool Canvas::scrollAtEdge(double seconds) {
    if (!mouse_ || !session_.editor().dragging())
        return false;
    const Vec2 beyond = *mouse_ - Vec2{std::clamp(mouse_->x, 0.0, navigator_.size.x),
                                       std::clamp(mouse_->y, 0.0, navigator_.size.y)};
    if (beyond == Vec2{})
        return false;
    constexpr double speedPerPixelBeyond = 8;
    centreOn(navigator_.centre + beyond * (speedPerPixelBeyond * seconds / navigator_.zoom));
    return true;
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    placed_ = true;
    const bool touchpad = event->phase() != Qt::NoScrollPhase || event->angleDelta().x() != 0;
    const Vec2 scrolled =
        fromQt(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
    if (event->modifiers() & Qt::ShiftModifier) {
        centreOn(navigator_.centre - Vec2{scrolled.x + scrolled.y, 0} / navigator_.zoom);
    } else if (touchpad && !(event->modifiers() & Qt::ControlModifier)) {
        centreOn(navigator_.centre - scrolled / navigator_.zoom);
    } else {
        wheelRemainder_ += event->angleDelta().y();
        if (const int notches = wheelRemainder_ / notch; notches != 0)
            zoomSmoothly(fromQt(event->position()), notches);
        wheelRemainder_ %= notch;
    }
}

void Canvas::leaveEvent(QEvent*) {
    if (!session_.editor().dragging())
        mouse_.reset();
    session_.editor().leave();
}

bool Canvas::takePlayKey(const QKeyEvent& event) {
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

void Canvas::takeModifier(const QKeyEvent& event) {
    const bool down = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat()) {
        spaceHeld_ = down;
        if (!panning_)
            setCursor(down ? Qt::OpenHandCursor : Qt::ArrowCursor);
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

void Canvas::takeArrow(const QKeyEvent& event) {
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1.0 : 0.0; };
    const Vec2 way{is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
    if (way == Vec2{} || session_.editor().dragging())
        return;
    if (session_.editor().selection().objects.empty()) {
        constexpr double panPx = 64;
        centreOn(navigator_.centre + way * (panPx / navigator_.zoom));
        return;
    }
    const Vec2 by = event.modifiers() & Qt::ShiftModifier
                        ? session_.level().grid.tilesToPixels().linear(way)
                        : way;
    session_.document().edit(
        "Nudge", [&](Level& level, Selection& selection) { moveObjects(level, selection, by); });
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (takePlayKey(*event))
        return;
    takeModifier(*event);
    takeArrow(*event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        session_.editor().finish();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (!takePlayKey(*event))
        takeModifier(*event);
}

void Canvas::focusOutEvent(QFocusEvent*) {
    // The release of a key that is down now will go elsewhere.
    spaceHeld_ = false;
    unsetCursor();
    if (Playback* playback = session_.playback())
        playback->releaseKeys();
}

} // namespace stile
