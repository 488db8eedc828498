#pragma once

#include "core/motion/platformer.h"

namespace stile {

/// Moves one actor's feet among the barriers near them, for one tick. The barriers in its results
/// last as long as it does.
class SideSweep {
public:
    /// `travel` is how far the actor may get by itself on each axis. Each corner of the way that it
    /// takes is added to `path`.
    SideSweep(Terrain& terrain, MoversInPlay movers, Vec2 feet, Vec2 travel, Polygon& path);

    void passOneWays(bool pass) { passOneWays_ = pass; }
    std::span<const Mover* const> moversNear() const { return movers_; }
    /// Null unless it is near.
    const Mover* findMover(ObjectId id) const;

    struct Hit {
        double time;
        const Barrier* barrier;
    };
    std::optional<Hit> firstHitOn(ObjectId mover, Vec2 from, Vec2 motion) const;

    /// The highest floor from `above` pixels over the feet to `below` pixels under them.
    const Barrier* highestFloor(Vec2 feet, double above, double below) const;
    bool hasSolidFloor(Vec2 feet) const;

    struct Walked {
        const Barrier* floor = nullptr; ///< Null if the ground ended.
        const Barrier* wall = nullptr;
        double left = 0; ///< The distance not gone.
    };
    /// Follows the ground. `distance` is signed, and is measured along the ground or else across.
    Walked walk(Vec2& feet, double distance, bool alongGround);

    struct Flown {
        const Barrier* floor = nullptr; ///< Where it landed.
        const Barrier* wall = nullptr;
        bool ceiling = false;
        bool wedged = false;
        double left = 0; ///< The share of the motion not made, on landing.
    };
    /// Slides along walls and ceilings, and stops on a floor.
    Flown fly(Vec2& feet, Vec2 motion, ObjectId ignored = ObjectId::None);

    /// Moves the feet out from beside a wall that the body overlaps, as it does on going down
    /// through a one-way floor next to solid ground.
    void clearWalls(Vec2& feet);

private:
    template <class Filter>
    std::optional<Hit> firstHit(Vec2 from, Vec2 motion, Filter&& counts) const;
    std::optional<Hit> firstOnWalk(Vec2 feet, Vec2 motion, double side) const;
    bool holds(const Barrier& barrier) const;
    const Barrier* floorOnward(Vec2 feet, double side, const Barrier* last) const;
    bool groundLeadsOver(const Barrier& wall, Vec2 feet, double side) const;
    std::optional<Vec2> stepOver(const Barrier& wall, Vec2 feet, double side) const;
    bool hasHeadroom(Vec2 feet, double rise) const;

    const Build& build_;
    Polygon& path_;
    std::vector<Barrier> barriers_;
    std::vector<const Mover*> movers_;
    bool passOneWays_ = false;
};

} // namespace stile
