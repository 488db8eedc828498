#pragma once

#include "core/edit/editor.h"
#include "core/play/ghost.h"

#include <QObject>

#include <future>

namespace stile {

/// Keeps ghosts true to the level as it is edited: the last run, or without one the walkers on a
/// selected stair, and the jumps from the pointer. They are simulated on another thread, so they
/// may lag a drag but never hold it up.
class Ghosts : public QObject {
public:
    struct Shown {
        Ghost trail;
        std::vector<Ghost> walkers;
        std::vector<Ghost> jumps;
    };

    explicit Ghosts(const Editor& editor) : editor_(editor) {}
    ~Ghosts() override;

    const std::optional<Run>& run() const { return run_; }
    void setRun(std::optional<Run> run);
    void setProbesJumps(bool on);
    /// Call with whatever changed in the editor.
    void update(unsigned aspects);

    const Shown& shown() const { return shown_; }
    /// The trail as it was before the latest edit.
    const Ghost& oldTrail() const { return oldTrail_; }
    bool isCurrent() const { return !due_ && !working_.valid(); }

    std::function<void()> onChanged;

private:
    void simulate();

    const Editor& editor_;
    std::optional<Run> run_;
    bool probesJumps_ = false;
    std::optional<Vec2> probe_;
    Shown shown_;
    Ghost oldTrail_;
    bool midEdit_ = false;
    bool due_ = false;
    std::future<void> working_;
};

} // namespace stile
