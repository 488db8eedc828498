#pragma once

#include "widgets/session/session.h"

#include <QPointer>
#include <QWidget>

namespace stile {

/// A widget that shows some aspects of whichever level is in front. It refreshes once for a burst
/// of changes, and not at all while it is hidden.
class Panel : public QWidget {
public:
    /// Null when no level is open.
    void setSession(Session* session);
    /// Qt counts a dock behind another's tab as visible, so its owner has to say.
    void setCovered(bool covered);

protected:
    explicit Panel(unsigned aspects) : watched_(aspects) {}

    /// Never null in `refresh`, nor while the panel takes input.
    Session* session() const { return session_; }
    Editor& editor() const { return session_->editor(); }
    const Level& level() const { return session_->level(); }

    virtual void refresh(unsigned aspects) = 0;
    /// Drops whatever refers to the level that was in front.
    virtual void forget() {}
    void invalidate(unsigned aspects);

    void showEvent(QShowEvent* event) override;

private:
    void flush();

    QPointer<Session> session_;
    unsigned watched_;
    unsigned stale_ = 0;
    bool queued_ = false;
    bool covered_ = false;
};

} // namespace stile
