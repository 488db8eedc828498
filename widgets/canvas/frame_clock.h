#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

class QWidget;

namespace stile {

/// Ticks at the rate of a widget's screen, from when it is woken until nothing moves.
class FrameClock {
public:
    /// `tick` gets the seconds since the last one, and says whether it wants another.
    FrameClock(const QWidget& widget, std::function<bool(double seconds)> tick);

    void wake();

private:
    const QWidget& widget_;
    QTimer timer_;
    QElapsedTimer sinceLastTick_;
};

} // namespace stile
