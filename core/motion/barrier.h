#pragma once

#include "core/motion/outline.h"
#include "core/motion/tuning.h"

/// The side view moves an actor as one point, its feet, so that they lie exactly on any slope. Its
/// body is accounted for by moving walls out by half its width and ceilings down by its height.
namespace stile {

/// A line that the feet cannot cross from its open side.
struct Barrier {
    enum class Kind : std::uint8_t {
        Floor,     ///< Walkable ground. It runs from left to right.
        Overhang,  ///< Past the end of a floor, where part of the body is still over it.
        Clearance, ///< Where the body touches a wall or ceiling.
        Surface,   ///< The wall or ceiling itself, for feet that came close to it by a slope.
    };

    Vec2 from;
    Vec2 to;
    Vec2 normal;
    Vec2 top; ///< The highest point of the wall that it stands for.
    Kind kind = Kind::Floor;
    bool oneWay = false;
    ObjectId mover = ObjectId::None; ///< The platform, crate or ball that it belongs to.

    bool walkable() const { return kind == Kind::Floor || kind == Kind::Overhang; }
    double slope() const { return -normal.x / normal.y; }
    double heightAt(double x) const { return from.y + (x - from.x) * slope(); }
};

/// Adds the barriers of the links inside `outline`.
void addBarriers(const Outline& outline, const Build& build, std::vector<Barrier>& out);

/// The share of `motion` after which feet at `start` reach `barrier`, if they do.
std::optional<double> timeToReach(const Barrier& barrier, Vec2 start, Vec2 motion);

} // namespace stile
