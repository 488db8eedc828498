#pragma once

#include "tests/app/driver/user.h"

namespace stile::test {

/// How long one thing took, each time that it was done.
struct Times {
    std::string name;
    std::vector<double> milliseconds;
};

struct Costs {
    std::vector<Times> times;
    double mostMegabytes = 0; ///< In use after any of them, beyond an empty window's.
};

/// The real window with one level open at 200%, and the costs of what was done in it.
class Stopwatch : public User {
public:
    /// The level is made once there is an application, which knows where the starter art is.
    explicit Stopwatch(const std::function<Level()>& make);

    /// From the input to the painted frame. It must change the level or the selection.
    void timeChange(const std::string& name, const std::function<void()>& work);
    void time(const std::string& name, const std::function<void()>& work);
    /// Times undoing and redoing the last step, and leaves it undone.
    void timeUndo(const std::string& name);
    /// As from its menu.
    void trigger(std::string_view action);
    void takeStamp(Stamp stamp);

    Vec2 middle; ///< Of the level and of the view, in map pixels.
    Costs costs;

private:
    double megabytesAtStart_;
};

/// Each view's starter art at random on four layers, with props and stairs as crowded whatever the
/// size, and a clearing in the middle. A side of 2048 has 60,000 props.
Level crowdedLevel(View view, int side);

/// Each tool of the level's view, near its middle. With `sureToEdit` a tool that does nothing is an
/// error.
void sweepTools(Stopwatch& user, int rounds, bool sureToEdit);
/// Small commands, and edits while playing.
void sweepLocalEdits(Stopwatch& user, int rounds);
/// Edits of every object, of a whole layer and of the whole level.
void sweepWholeEdits(Stopwatch& user, int rounds);

} // namespace stile::test
