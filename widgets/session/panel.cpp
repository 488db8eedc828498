#include "widgets/session/panel.h"

namespace stile {

void Panel::setSession(Session* session) {
    if (session_)
        session_->disconnect(this);
    forget();
    session_ = session;
    setEnabled(session != nullptr);
    if (session)
        connect(session, &Session::changed, this, &Panel::invalidate);
    stale_ = watched_;
    flush();
}

void Panel::setCovered(bool covered) {
    covered_ = covered;
    flush();
}

void Panel::invalidate(unsigned aspects) {
    stale_ |= aspects & watched_;
    // Queued, so that a control is never rebuilt inside its own signal.
    if (stale_ != 0 && isVisible() && !covered_ && !std::exchange(queued_, true))
        QMetaObject::invokeMethod(this, [this] { flush(); }, Qt::QueuedConnection);
}

void Panel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    flush();
}

void Panel::flush() {
    queued_ = false;
    if (session_ && stale_ != 0 && isVisible() && !covered_)
        refresh(std::exchange(stale_, 0));
}

} // namespace stile
