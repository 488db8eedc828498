#pragma once

#include <QString>

#include <atomic>
#include <functional>

class QWidget;

namespace stile {

/// How a worker thread reports, and learns that it should stop.
struct WorkStatus {
    std::atomic<double> done = -1; ///< From 0 to 1; negative while unknown.
    std::atomic<bool> cancelled = false;
};

/// Runs `work` on another thread while the window goes on painting. If it takes long, a modal
/// dialog shows its progress and, if `cancellable`, lets the user give up. Returns when `work` has.
/// False if it was cancelled.
bool runLongWork(QWidget* parent, const QString& title, bool cancellable,
                 const std::function<void(WorkStatus&)>& work);

} // namespace stile
