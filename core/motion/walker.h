#pragma once

#include "core/motion/footing.h"

namespace stile {

/// All that there is to an actor in the top-down and isometric views, between two ticks.
struct Walker {
    /// Where a walker who followed a side stair met its top or bottom edge, and went on along it.
    /// Remembering this brings it back the way it came.
    struct Detour {
        ObjectId stair = ObjectId::None;
        Vec2 start;
        double side = 0; ///< 1 if it went on to the right, -1 to the left.

        bool operator==(const Detour&) const = default;
    };
    /// A fall from a ledge.
    struct Drop {
        int ticksLeft = 0;
        double speed = 0;
        Vec2 landing;
        double floor = 0;

        bool operator==(const Drop&) const = default;
    };

    Vec2 feet; ///< In map pixels as drawn.
    Footing footing;
    Vec2 velocity; ///< As it would be on flat, open ground.
    Detour detour;
    Drop drop;

    bool grounded() const { return drop.ticksLeft == 0; }
    bool operator==(const Walker&) const = default;
};

/// How far from its feet a walker's surroundings must reach for the next tick.
double walkingReach(const Walker& walker, double topSpeed, const Tuning& tuning);

/// Advances one tick, and adds the corners of the way taken to `path`.
void walk(Walker& walker, Vec2 stick, double topSpeed, const Surroundings& around, Polygon& path);

} // namespace stile
