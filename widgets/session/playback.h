#pragma once

#include "core/play/recording.h"

namespace stile {

/// A recording run against a clock: whole ticks for the time that has passed, and poses blended
/// between the last two. Where recorded ticks lie ahead it replays them, until a hand takes over.
class Playback {
public:
    enum class Key { Left, Right, Up, Down, Jump };

    explicit Playback(Recording recording) : recording_(std::move(recording)) {}

    /// A key that is tapped between two ticks still counts for one. A press ends a pause.
    void setKey(Key key, bool down);
    void releaseKeys() { held_ = tapped_ = 0; }
    /// It counts where the keys say nothing.
    void setGamepad(const Input& input);

    void advance(double seconds);
    /// Pauses at a recorded tick.
    void seek(int tick);
    /// Pauses after one more tick, recorded or new.
    void stepOnce();

    Recording& recording() { return recording_; }
    const Recording& recording() const { return recording_; }
    const Pose& player() const { return recording_.simulation().poses().front(); }
    std::vector<Pose> shownPoses() const;
    double seconds() const { return (recording_.tick() + intoTick_) / ticksPerSecond; }
    Input lastInput() const;

    bool paused = false;
    Vec2 diagonal{1, 1}; ///< The stick that Right and Down give together.
    double pace = 1;     ///< Seconds of play per second.

private:
    void step();

    Recording recording_;
    std::vector<Pose> previous_;
    double intoTick_ = 0;
    unsigned held_ = 0;
    unsigned tapped_ = 0;
    Input gamepad_;
};

} // namespace stile
