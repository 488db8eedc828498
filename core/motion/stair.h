#pragma once

#include "core/level/flat_layers.h"

namespace stile {

/// A stair that is steeper than this on screen is a vertical one.
inline constexpr Degrees steepestSideStair{80};

bool isVertical(Vec2 uphill);

/// What a stair multiplies speed by.
struct StairFactors {
    double verticalUp = 1;
    double verticalDown = 1;
    double sideUp = 1;
    double sideDown = 1;
};

/// Turns motion over flat ground into motion on a stair.
Vec2 alongStair(Vec2 motion, Vec2 uphill, const StairFactors& factors);

/// A stretch of a stair with one direction. A straight stair is one flight; a curve has many.
struct Flight {
    Polygon area;
    Vec2 uphill;
    /// The level lines at its two ends, with the flight on their right as seen on screen.
    Segment foot;
    Segment head;
    double footElevation = 0;
    double headElevation = 0;

    /// In the isometric view, 1 or -1 if the ground under it runs down or up the screen to the
    /// right.
    double lean = 0;

    double elevationAt(Vec2 point) const;
    /// `alongStair`. A stick that leans as the ground does asks for the way along, not for a
    /// swerve.
    Vec2 bend(Vec2 motion, const StairFactors& factors) const;
};

/// A strip just past one end of a stair. It bridges a small gap to the floor there.
struct Landing {
    Polygon area;
    Vec2 outward; ///< Across the strip, away from the stair.
    double elevation = 0;
};

/// A stair object as walkers meet it. All in map pixels as drawn.
struct Stair {
    Stair(const Level& level, const FlatLayer& layer, const Object& object);

    ObjectId id;
    StairFactors factors;
    /// That of its foot. A stair without a rise that states none acts on every floor.
    std::optional<double> elevation;
    double rise;
    /// How far from its surface a walker's elevation may be when stepping on or off.
    double slack;
    std::vector<Flight> flights; ///< From foot to head. None if the object has no area.
    std::vector<Landing> landings;
    /// The ground that its high part stands on.
    std::vector<Polygon> base;

    /// The elevation of the steps drawn at `point`, if it has a rise and covers the point.
    std::optional<double> surfaceAt(Vec2 point) const;

    /// The flight that holds someone with these feet, whose elevation may be off by `tolerance`.
    const Flight* flightAt(Vec2 feet, double height, double tolerance) const;
};

/// The outline of a stair, straight or curved. Empty if it has none.
Polygon stairArea(const Level& level, const FlatLayer& layer, const Object& object);

/// The paths across a stair of walkers who hold one key, from foot to head.
std::vector<Polygon> stairPaths(const Level& level, const FlatLayer& layer, const Object& object,
                                int count = 5);

} // namespace stile
