#pragma once

#include "core/level/fields.h"
#include "core/motion/footing.h"
#include "core/motion/route.h"

/// The role that an object has in play, read from its class and properties.
namespace stile {

/// How far from the origin anything in play may be, in pixels.
inline constexpr double farthestPoint = 100 * fields::farthest;

inline bool isInRange(Vec2 point) {
    return std::abs(point.x) <= farthestPoint && std::abs(point.y) <= farthestPoint;
}

/// Where to put an actor's feet, in map pixels as drawn.
struct Spot {
    Vec2 feet;
    std::optional<double> elevation; ///< Without one, whatever is drawn on top there.

    bool operator==(const Spot&) const = default;
};

inline bool isSpotInRange(const Spot& spot) {
    return isInRange(spot.feet) && std::abs(spot.elevation.value_or(0)) <= fields::farthest;
}

struct Spawn {
    Spot place;
    bool isPoint = true;
};

/// An area that reports who enters and leaves.
struct Trigger {
    enum class Effect { None, Checkpoint, Hazard, Teleport, Goal };

    Effect effect = Effect::None;
    std::vector<Polygon> pieces;
    Spot place; ///< Without an elevation, it acts at every height.
    ObjectId target = ObjectId::None;
};

struct Npc {
    Spot place;
    Behaviour behaviour = Behaviour::Patrol;
    ObjectId route = ObjectId::None;
    double speed = 0;
};

/// A platform, crate or ball.
struct Thing {
    enum class Kind { Platform, Crate, Ball };

    Kind kind = Kind::Platform;
    Vec2 centre;
    Vec2 size;
    Degrees rotation;
    Polygon outline; ///< About the centre, before the rotation.
    bool closed = true;
    bool oneWay = false;
    ObjectId route = ObjectId::None;
    double speed = 0;
};

/// `std::monostate` is for scenery and for objects that mean nothing to play.
using Role = std::variant<std::monostate, Spawn, Stair, Ledge, Trigger, Route, Npc, Thing>;

/// Fails, naming the object, if its shape or a property cannot be played.
Result<Role> readRole(const Level& level, const FlatLayer& layer, const Object& object);

/// Fails, naming the setting, if the level as a whole cannot be played.
Result<void> checkSettings(const Level& level);

/// Where an actor that is sent to an object stands.
Spot spotOf(const Level& level, const FlatLayer& layer, const Object& object);

} // namespace stile
