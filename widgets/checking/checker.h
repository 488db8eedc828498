#pragma once

#include "core/check/problems.h"
#include "widgets/checking/reach_tint.h"
#include "widgets/common/errand.h"
#include "widgets/session/session.h"

#include <QPointer>
#include <QTimer>

namespace stile {

/// Keeps the level in front checked, on a snapshot and on another thread. An edit abandons the
/// check in progress, and a new one starts once the hand has come to rest.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(QObject* parent);
    ~Checker() override;

    /// Null when no level is open.
    void setSession(Session* session);

    bool showsReach() const { return showsReach_; }
    void setShowsReach(bool shown);

    /// The last that was finished for the level in front.
    const Report& report() const { return findings_.report; }
    /// Whether the report is of the level as it is now.
    bool isCurrent() const { return current_; }

    /// Rings a place on the canvas for a few seconds.
    void mark(std::optional<Vec2> place);
    /// The tint and the ring.
    void paintOverlay(QPainter& painter, const Affine& toScreen) const;

Q_SIGNALS:
    /// The report is new or has become outdated, or the overlay has changed.
    void changed();

private:
    struct Findings {
        Report report;
        bool everywhere = false; ///< Whether the search went on after the goals were judged.
        ReachTint tint;
    };

    void outdate();
    void start();
    void finish(Findings findings);

    QPointer<Session> session_;
    Findings findings_;
    bool current_ = false;
    bool showsReach_ = false;
    std::optional<Vec2> marked_;
    QTimer markTimer_;
    QTimer rest_;
    std::atomic<bool> cancelled_ = false;
    Errand working_;
};

} // namespace stile
