#pragma once

#include "core/geometry/angle.h"
#include "core/level/ids.h"

namespace stile {

/// Any other actor has the number of the object that it came from.
enum class ActorId : std::uint32_t { Player = 0 };

enum class ActorKind { Player, Npc, Platform, Crate, Ball };

/// Where something that moves is, at one moment.
struct Pose {
    ActorId id = ActorId::Player;
    ActorKind kind = ActorKind::Player;
    ObjectId object = ObjectId::None; ///< The level's object that it came from.
    Vec2 feet;                        ///< The middle of its bottom edge, in map pixels as drawn.
    Vec2 size;                        ///< In pixels.
    double elevation = 0;             ///< Pixels above the ground.
    Degrees rotation;                 ///< Clockwise about its centre.
    Vec2 velocity;                    ///< Pixels a second, on screen, apart from what carries it.
    Vec2 facing{0, 1};                ///< The last direction asked for.
    double walked = 0;                ///< Pixels so far, to pace an animation by.
    bool grounded = true;
    bool climbing = false;
    Vec2 groundNormal{0, -1};
    ObjectId stair = ObjectId::None;
    /// It was put here rather than moved, so drawing must not blend from the last pose.
    bool warped = false;

    bool operator==(const Pose&) const = default;
};

/// For drawing between two ticks; `t` runs from 0 to 1.
inline Pose blend(const Pose& from, Pose to, double t) {
    if (!to.warped) {
        to.feet = lerp(from.feet, to.feet, t);
        to.elevation = std::lerp(from.elevation, to.elevation, t);
        to.rotation.value = std::lerp(from.rotation.value, to.rotation.value, t);
    }
    return to;
}

} // namespace stile
