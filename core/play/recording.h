#pragma once

#include "core/play/simulation.h"

namespace stile {

/// What a player did: where they began, and their input on each tick.
struct Run {
    PlayOptions options;
    std::vector<Input> inputs;
};

/// A simulation that can be rewound. It keeps no states, only what went in, and goes back by
/// playing that again from the start. So it is exact, Box2D's hidden state included.
class Recording {
public:
    struct Logged {
        int tick;
        Event event;
    };

    /// The run's inputs lie ahead, ready for `replayStep`.
    static Result<Recording> start(Level level, Run run);

    const Simulation& simulation() const { return simulation_; }
    const Run& run() const { return run_; }
    int tick() const { return simulation_.tick(); }
    int length() const { return static_cast<int>(run_.inputs.size()); }
    /// The events up to now.
    const std::vector<Logged>& log() const { return log_; }
    bool stairCorrection() const { return latest_.stairCorrection; }

    /// Plays on from this moment, with the latest level. Whatever was recorded after it goes.
    void step(const Input& input);
    /// Plays the next recorded tick as it was. There must be one.
    void replayStep();
    void seek(int tick);

    /// These act from this moment on, and take the place of later edits. Later inputs stay.
    Result<void> setLevel(Level level);
    void setStairCorrection(bool on);

private:
    /// The level and the switch, from just before one tick's input on.
    struct Conditions {
        int tick = 0;
        Level level;
        bool stairCorrection = true;
    };

    Recording(Simulation simulation, Level level, Run run);
    Result<void> amend(Conditions conditions);
    void applyDue();

    Simulation simulation_;
    Run run_;
    Level firstLevel_;
    Conditions latest_;
    std::vector<Conditions> amendments_;
    std::size_t applied_ = 0;
    std::vector<Logged> log_;
};

} // namespace stile
