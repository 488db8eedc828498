#pragma once

#include <QString>

#include <atomic>
#include <functional>

class QWidget;

/// Work on another thread, which the user waits for. If it takes long, a modal dialog shows its
/// progress and offers to cancel it.
namespace stile {

/// How a worker thread reports, and learns that it should stop.
struct WorkStatus {
    std::atomic<double> done = -1; ///< From 0 to 1; negative while unknown.
    std::atomic<bool> cancelled = false;
};

/// Returns when `work` has, even if it was cancelled, which gives false.
bool runLongWork(QWidget* parent, const QString& title,
                 const std::function<void(WorkStatus&)>& work);

/// For work that changes nothing. A cancel gives false at once and leaves `work` to end unseen, so
/// it must own all that it uses.
bool runAbandonableWork(QWidget* parent, const QString& title, std::function<void()> work);

} // namespace stile
