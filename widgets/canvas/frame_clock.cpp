#include "widgets/canvas/frame_clock.h"

#include <QScreen>
#include <QWidget>

#include <algorithm>

namespace stile {

FrameClock::FrameClock(const QWidget& widget, std::function<bool(double)> tick) : widget_(widget) {
    timer_.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer_, &QTimer::timeout, [this, tick = std::move(tick)] {
        // After a stall, such as a dialog, play goes on from where it was instead of rushing.
        constexpr double longestFrame = 0.25;
        const double seconds = static_cast<double>(sinceLastTick_.nsecsElapsed()) / 1e9;
        sinceLastTick_.start();
        if (!tick(std::min(longestFrame, seconds)))
            timer_.stop();
    });
}

void FrameClock::wake() {
    if (timer_.isActive())
        return;
    sinceLastTick_.start();
    const double hertz = std::max(30.0, widget_.screen()->refreshRate());
    timer_.start(std::max(4, static_cast<int>(1000 / hertz)));
}

} // namespace stile
