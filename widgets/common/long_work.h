#pragma once

#include <QString>

#include <atomic>
#include <functional>
#include <memory>

class QWidget;

/// Work on another thread, which the user waits for. If it takes long, a modal dialog shows its
/// progress and offers to cancel it.
namespace stile {

class AwaitedErrand;

/// How a worker thread reports, and learns that it should stop.
struct WorkStatus {
    std::atomic<double> done = -1; ///< From 0 to 1; negative while unknown.
    std::atomic<bool> cancelled = false;
};

/// Returns when `work` has, even if it was cancelled, which gives false.
bool runLongWork(QWidget* parent, const QString& title,
                 const std::function<void(WorkStatus&)>& work);

/// Work that changes nothing, and starts at once. Nobody has to wait for it, so it must own all
/// that it uses.
class AbandonableWork {
public:
    explicit AbandonableWork(std::function<void()> work);
    /// Leaves work that is still going on to end unseen.
    ~AbandonableWork();

    /// False as soon as the user cancels.
    bool await(QWidget* parent, const QString& title);

private:
    std::unique_ptr<AwaitedErrand> errand_;
};

} // namespace stile
