#pragma once

#include "core/check/search/timetable.h"
#include "core/play/inputs_file.h"

#include <functional>

namespace stile::search {

/// All that the player's future depends on.
struct Traveller {
    Motion motion;
    Spot home; ///< Where it respawns.
    int tick = 0;

    Vec2 feet() const { return feetOf(motion); }
    /// On the ground or on a ladder.
    bool supported() const;
};

/// A traveller on its way from a known state, with the inputs since.
struct Trial {
    Traveller at;
    std::array<Stretch, 8> stretches{};
    std::size_t count = 0;
    bool warped = false;  ///< It respawned or was teleported.
    bool strayed = false; ///< It went where the search does not follow.
    bool metGoal = false;
    bool waited = false; ///< It stood by, so it differs from its start in time alone.
    bool fine = false;   ///< Its end is worth keeping beside a known state that is much like it.

    bool ended() const { return warped || strayed; }
    std::span<const Stretch> inputs() const { return {stretches.data(), count}; }
};

/// A level as the player meets it in play, less the NPCs, which are in nobody's way. Crates and
/// balls lie where they come to rest.
class Course {
public:
    /// `things` and `player` are as the level starts.
    Course(Playfield& field, Things things, const Motion& player);

    Playfield& field() { return field_; }
    const Tuning& tuning() const { return field_.tuning(); }
    const Timetable& timetable() const { return timetable_; }
    const Traveller& start() const { return start_; }

    /// Advances one tick. Returns whether the trial can go on.
    bool step(Trial& trial, const Input& input);

    /// Called for each tick in a goal. `feetInside` is false while only the body reaches in.
    std::function<void(const Trial&, ObjectId goal, bool feetInside)> onGoal;
    /// Ends a trial that comes near a crate or ball.
    bool shunsLoose = false;
    bool touchedLoose = false;
    std::int64_t ticksSpent = 0;

private:
    std::span<const Mover> moversNear(const Traveller& traveller);
    bool touchesLoose(std::span<const Mover> movers, const Rect& swept) const;
    bool isNearTrigger(const Rect& area) const;
    /// Sees to it that `vicinity_` includes `area`.
    void lookAround(const Rect& area);
    const Trigger* applyTriggers(Trial& trial, const Motion& before);
    void reportGoals(Trial& trial);
    void warp(Trial& trial, const Spot& place);

    Playfield& field_;
    Timetable timetable_;
    Traveller start_;
    Rect body_; ///< Relative to the feet.
    SpatialIndex<ObjectId> triggers_;
    std::optional<Rect> limits_; ///< Of an endless ground, beyond which there is nothing to find.
    /// What there is around the traveller, so that most ticks need not look for it.
    struct Vicinity {
        Rect area;
        bool hasTriggers = true;
        bool hasHazards = true;
    } vicinity_;
    Wake wake_;
    std::vector<Playfield::Visit> visits_;
    std::vector<Playfield::Visit> earlier_;
};

} // namespace stile::search
