#pragma once

#include "core/motion/movers_in_play.h"
#include "core/motion/terrain.h"

/// Both controllers of the side view. A tick is `steer`, then `move`; between the two, the rigid
/// controller's velocity goes through Box2D.
namespace stile {

/// All that there is to an actor in the side view, between two ticks.
struct Platformer {
    Vec2 feet;
    /// Relative to what carries it. On the ground x is its pace, and y is zero.
    Vec2 velocity;
    Vec2 carried; ///< The velocity of what it stands on, or last stood on.
    Vec2 groundNormal{0, -1};
    ObjectId carrier = ObjectId::None;
    bool grounded = false;
    bool onOneWay = false;
    bool climbing = false;
    bool jumpHeld = false;
    bool jumpRising = false; ///< Letting go of the button would cut the jump short.
    /// Ticks left in which to jump from the air, to land and jump, and to fall through one-ways.
    std::int16_t coyote = 0;
    std::int16_t buffered = 0;
    std::int16_t dropping = 0;

    bool operator==(const Platformer&) const = default;
};

/// Sets the velocity that the input asks for.
void steer(Platformer& actor, const Input& input, double topSpeed, Terrain& terrain);

/// The rigid controller's velocity on screen, and a change to it.
Vec2 bodyVelocity(const Platformer& actor);
void addImpulse(Platformer& actor, Vec2 change);

/// Moves by the velocity for one tick, and adds the corners of the way taken to `path`.
void move(Platformer& actor, Terrain& terrain, MoversInPlay movers, Polygon& path);

/// An actor at rest at `feet`, standing on the ground if any is there or within a step above.
Platformer placeAt(Vec2 feet, Terrain& terrain, MoversInPlay movers);

} // namespace stile
