#pragma once

#include "core/geometry/angle.h"
#include "core/level/ids.h"

#include <span>
#include <vector>

namespace stile {

/// An actor that came from an object has that object's number. Those that a game adds are numbered
/// from `FirstAdded`, which no object's id reaches.
enum class ActorId : std::uint32_t { Player = 0, FirstAdded = 1U << 31 };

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

/// For drawing between two ticks; `t` runs from 0 to 1. Both lists are by rising id.
inline std::vector<Pose> blend(std::span<const Pose> before, std::span<const Pose> now, double t) {
    std::vector<Pose> poses(now.begin(), now.end());
    auto from = before.begin();
    for (Pose& pose : poses) {
        while (from != before.end() && from->id < pose.id)
            ++from;
        if (from == before.end() || from->id != pose.id || pose.warped)
            continue;
        pose.feet = lerp(from->feet, pose.feet, t);
        pose.elevation = std::lerp(from->elevation, pose.elevation, t);
        pose.rotation.value = std::lerp(from->rotation.value, pose.rotation.value, t);
    }
    return poses;
}

} // namespace stile
