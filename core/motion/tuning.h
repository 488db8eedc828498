#pragma once

#include "core/geometry/polygon.h"
#include "core/level/movement_fields.h"

namespace stile {

inline constexpr int ticksPerSecond = 60;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

struct Input {
    Vec2 stick; ///< Each from -1 to 1; right and down on screen are positive.
    bool jump = false;

    bool operator==(const Input&) const = default;
};

/// What decides where an actor fits and what it can walk on. Lengths are in pixels.
struct Build {
    Vec2 size;
    double stepHeight = 0;
    double flattestNormal = 0; ///< The least upward part of the normal of walkable ground.

    bool canWalkOn(Vec2 normal) const { return -normal.y >= flattestNormal; }
    bool operator==(const Build&) const = default;
};

/// A level's movement settings, read once. Lengths are in pixels and times in seconds.
struct Tuning {
    Tuning() = default;
    explicit Tuning(const Level& level);

    View view = View::TopDown;
    Controller controller = Controller::Kinematic;
    double tile = 0;         ///< The height of a cell, which tolerances scale with.
    double groundSquash = 1; ///< How much shorter the ground is drawn down the screen than across.
    Build build;
    /// What collides, relative to the feet: the whole body in the side view, else its footprint.
    Polygon body;
    double speed = 0;
    double groundGain = 0; ///< The share of an error in velocity that one tick removes.
    double airGain = 0;
    double cornerSlip = 0;
    double gravity = 0;
    double maxFallSpeed = 0;
    double ladderSpeed = 0;
    double jumpSpeed = 0;
    double jumpCut = 0;
    int coyoteTicks = 0;
    int bufferTicks = 0;
};

/// One tick of the drive towards `target`. It arrives exactly, so nobody creeps at rest.
Vec2 driven(Vec2 velocity, Vec2 target, double gain, double topSpeed);

} // namespace stile
