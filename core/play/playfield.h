#pragma once

#include "core/motion/platformer.h"
#include "core/motion/walker.h"
#include "core/physics/sensors.h"
#include "core/play/role.h"

namespace stile {

/// All that moving an actor depends on, apart from the field and the input. It is a small value: to
/// go back in time, or to try several futures, copy it.
using Motion = std::variant<Walker, Platformer>;

Vec2 feetOf(const Motion& motion);
double elevationOf(const Motion& motion);

/// What an actor's last tick left behind. Nothing in it affects where the actor goes next.
struct Wake {
    Polygon path; ///< The corners of the way that its feet took.
    Sensors::Reading reading;
};

/// What an edit changed for those on the field.
struct Revision {
    bool rebuilt = false; ///< Everything is new, and `patches` is empty.
    bool settings = false;
    std::vector<ObjectId> roles; ///< Added, changed or removed; by rising id.
    std::vector<Point> patches;
};

/// The side of a played level that does not change with time. Like its terrain, it belongs to one
/// thread.
class Playfield {
public:
    /// Fails with a message that names the object or setting that cannot be played.
    static Result<Playfield> build(Level level);

    /// On failure nothing changes.
    Result<Revision> update(Level level);

    /// What those on the field take in as play starts.
    Revision everything() const;

    Terrain& terrain() { return *terrain_; }
    const Level& level() const { return terrain_->level(); }
    const Tuning& tuning() const { return terrain_->tuning(); }
    const std::unordered_map<ObjectId, Role>& roles() const { return roles_; }

    /// Null unless the object has that role.
    template <class T>
    const T* find(ObjectId id) const {
        const auto found = roles_.find(id);
        return found == roles_.end() ? nullptr : std::get_if<T>(&found->second);
    }

    bool stairCorrection = true;

    /// Advances an actor one tick. This is the whole of either controller as long as nothing pushes
    /// or is pushed.
    void advance(Motion& motion, const Input& input, double topSpeed, MoversInPlay movers,
                 Wake& wake);

    /// An actor at rest, as near to `place` as it fits. Nothing if there is no room for far around.
    std::optional<Motion> put(const Spot& place, MoversInPlay movers = {});

    /// The same for one who respawns or is teleported. A button that is still held is no jump.
    std::optional<Motion> arrive(const Spot& place, MoversInPlay movers);

    /// Nothing unless the trigger is a teleport with a target.
    std::optional<Spot> destinationOf(const Trigger& trigger);

    /// An object without an elevation stands on the ground, even under a bridge. Stairs and filled
    /// floors have no under.
    Spot onGroundUnlessStated(const Spot& place);

    /// Keeps an actor standing after an edit. Returns whether it had to be moved.
    bool settle(Motion& motion, MoversInPlay movers);

    /// A stair or trigger that an actor met during a tick.
    struct Visit {
        ObjectId object;
        bool stillInside;
    };
    /// Sets `visits`, by rising id, for an actor that began its last tick at `startElevation`.
    void findVisits(const Motion& motion, Wake& wake, double startElevation,
                    std::vector<Visit>& visits);

    /// Whether an actor has been crushed, or has fallen out of the level.
    bool isLost(const Motion& motion, MoversInPlay movers);

    /// What is within a tile of `feet`. The result lasts until the field is next used.
    Surroundings surroundings(Vec2 feet) { return surroundings(feet, tuning().tile, reading_); }

    /// Whether something whose top is at `y` has fallen out of the level.
    bool isBelowEverything(double y);

private:
    Playfield(Level level, std::vector<LayerObject>& classed);
    void setRole(ObjectId id, Role role);
    Surroundings surroundings(Vec2 feet, double reach, Sensors::Reading& reading);

    std::unique_ptr<Terrain> terrain_;
    Sensors sensors_;
    Sensors::Reading reading_; ///< For looking around where no actor is yet.
    std::unordered_map<ObjectId, Role> roles_;
    std::optional<double> bottom_; ///< Of an infinite level, once it is needed.
    std::vector<const Stair*> stairsNear_;
    std::vector<const Ledge*> ledgesNear_;
};

} // namespace stile
