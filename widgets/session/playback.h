#pragma once

#include "core/play/simulation.h"

#include <deque>

namespace stile {

/// A simulation run against a clock: whole ticks for the time that has passed, and poses blended
/// between the last two.
class Playback {
public:
    struct LogEntry {
        int tick;
        std::string text;
    };
    enum class Key { Left, Right, Up, Down, Jump };

    Playback(Simulation simulation, Level level);

    /// A key that is tapped between two ticks still counts for one.
    void setKey(Key key, bool down);
    void releaseKeys() { held_ = tapped_ = 0; }
    void advance(double seconds);

    Result<void> setLevel(const Level& level);
    void setStairCorrection(bool on);
    bool stairCorrection() const { return stairCorrection_; }

    const Simulation& simulation() const { return simulation_; }
    const Pose& player() const { return simulation_.poses().front(); }
    std::vector<Pose> shownPoses() const;
    double seconds() const { return (simulation_.tick() + intoTick_) / ticksPerSecond; }
    const Input& lastInput() const { return input_; }
    /// The latest events, oldest first.
    const std::deque<LogEntry>& log() const { return log_; }

private:
    void step();

    Simulation simulation_;
    Level level_;
    std::vector<Pose> previous_;
    double intoTick_ = 0;
    unsigned held_ = 0;
    unsigned tapped_ = 0;
    Input input_;
    bool stairCorrection_ = true;
    std::deque<LogEntry> log_;
};

} // namespace stile
