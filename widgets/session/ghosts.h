#pragma once

#include "core/edit/editor.h"
#include "core/play/ghost.h"
#include "widgets/common/errand.h"

namespace stile {

/// Keeps ghosts true to the level as it is edited: the last run, or without one the walkers on a
/// selected stair, and the jumps from the pointer. They are simulated on another thread, so they
/// may lag a drag but never hold it up.
class Ghosts {
public:
    struct Shown {
        Ghost trail;
        std::vector<Ghost> walkers;
        std::vector<Ghost> jumps;
    };

    explicit Ghosts(const Editor& editor) : editor_(editor) {}

    const std::optional<Run>& run() const { return run_; }
    void setRun(std::optional<Run> run);
    void setProbesJumps(bool on);
    /// Call with whatever changed in the editor.
    void update(unsigned aspects);

    const Shown& shown() const { return shown_; }
    /// The trail as it was before the latest edit.
    const Ghost& oldTrail() const { return oldTrail_; }
    bool isCurrent() const { return due_ == 0 && !working_.isRunning(); }

    std::function<void()> onChanged;

private:
    /// What is simulated apart, as bits. The walks are the trail or the walkers.
    enum Part : unsigned { Walks = 1, Jumps = 2 };

    void simulate(unsigned parts);
    void show(unsigned parts, Shown fresh);

    const Editor& editor_;
    std::optional<Run> run_;
    bool probesJumps_ = false;
    std::optional<Vec2> probe_;
    Shown shown_;
    Ghost oldTrail_;
    bool midEdit_ = false;
    unsigned due_ = 0; ///< The parts that are out of date, and not being worked on.
    Errand working_;
};

} // namespace stile
