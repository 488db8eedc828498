#pragma once

#include "core/check/problems.h"
#include "widgets/checking/reach_tint.h"
#include "widgets/session/session.h"

#include <QPointer>
#include <QTimer>

#include <future>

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
    const Report& report() const { return findings_->report; }
    /// Whether the report is of the level as it is now.
    bool isCurrent() const { return current_; }

    void paintReach(QPainter& painter, const Affine& toScreen) const;

Q_SIGNALS:
    /// The report is new or has become outdated, or the tint has come or gone.
    void changed();

private:
    struct Findings {
        Report report;
        ReachTint tint;
    };

    void outdate();
    void start();
    void finish(std::shared_ptr<const Findings> findings);

    QPointer<Session> session_;
    std::shared_ptr<const Findings> findings_;
    bool current_ = false;
    bool showsReach_ = false;
    QTimer rest_;
    std::atomic<bool> cancelled_ = false;
    std::future<void> working_;
};

} // namespace stile
