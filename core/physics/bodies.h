#pragma once

#include "core/geometry/polygon.h"
#include "core/level/ids.h"

#include <memory>

namespace stile {

/// One link of a chain. It blocks from the side that is up when it runs from left to right.
struct Link {
    Vec2 from;
    Vec2 to;
    /// The far ends of its neighbours, which keep bodies from catching on the joins. Equal to
    /// `from` or `to` where the chain ends.
    Vec2 before;
    Vec2 after;
    bool oneWay = false;

    Vec2 normal() const { return -perpendicular(normalised(to - from)); }
};

struct BodyState {
    Vec2 centre;
    Degrees rotation; ///< Clockwise.
    Vec2 velocity;
    bool awake = true;
};

/// The Box2D world of the side view: ground, platforms, crates, balls and the player's body.
/// Lengths are in pixels and times in seconds.
class Bodies {
public:
    explicit Bodies(double pixelsPerMetre);
    Bodies(Bodies&&) noexcept;
    Bodies& operator=(Bodies&&) noexcept;
    ~Bodies();

    void setGravity(double gravity);

    /// Ground comes in patches, each named by a point, so that an edit replaces only a few.
    bool hasGround(Point patch) const;
    void addGround(Point patch, std::span<const Link> links);
    /// Wakes what lay on it.
    void removeGround(Point patch);

    void addCrate(ObjectId id, const BodyState& state, Vec2 size);
    void addBall(ObjectId id, const BodyState& state, double radius);
    /// `links` are relative to `centre`.
    void addPlatform(ObjectId id, Vec2 centre, std::span<const Link> links);
    /// Does nothing for an unknown id.
    void remove(ObjectId id);

    /// Sets where a platform is as the next step begins, and how it moves during it.
    void movePlatform(ObjectId id, Vec2 centre, Vec2 velocity);
    BodyState stateOf(ObjectId id) const;

    /// The player's body is a box without friction. One that `pushes` is dynamic; any other only
    /// stands in the way.
    void shapePlayer(Vec2 size, bool pushes);

    /// Steps the world with the player's body at `feet`, and returns what its contacts with crates
    /// and balls added to `velocity`.
    Vec2 step(double seconds, Vec2 feet, Vec2 velocity);

private:
    struct World;
    std::unique_ptr<World> world_;
};

} // namespace stile
