#include "widgets/common/errand.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <cassert>

namespace stile {

Errand::~Errand() {
    if (isRunning())
        work_.wait();
}

void Errand::launch(std::function<void()> work, std::function<void()> done) {
    assert(!isRunning());
    done_ = std::move(done);
    // The event only wakes this thread. All that the work wrote is handed over by the future, which
    // ThreadSanitizer can see, as it cannot Qt's locks.
    auto* ended = new QEvent(QEvent::User);
    work_ = std::async(std::launch::async, [this, ended, work = std::move(work)] {
        const auto wake = qScopeGuard([&] { QCoreApplication::postEvent(this, ended); });
        work();
    });
}

void Errand::finish() {
    if (!isRunning())
        return;
    work_.get();
    QCoreApplication::removePostedEvents(this, QEvent::User);
    std::exchange(done_, {})();
}

bool Errand::finishWithin(std::chrono::milliseconds time) {
    if (isRunning() && work_.wait_for(time) != std::future_status::ready)
        return false;
    finish();
    return true;
}

void Errand::customEvent(QEvent*) {
    finish();
}

} // namespace stile
