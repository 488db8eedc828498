#pragma once

#include "core/edit/selection.h"

namespace stile {

/// A straight stair along one of the map's axes: the shape that a stair with its own art keeps.
struct FlightPlan {
    Vec2 way;         ///< Uphill over the ground: one tile along an axis.
    Vec2 head;        ///< The middle of its top edge, in map pixels as drawn.
    double run = 0;   ///< In tiles.
    double width = 0; ///< In tiles.
    /// How far its picture climbs, in pixels. That is its rise, unless it has none.
    double climb = 0;

    /// The axis of its treads.
    Vec2 across() const { return {std::abs(way.y), std::abs(way.x)}; }
    Vec2 foot(const Grid& grid) const;
    /// The foot's two corners, and then the head's.
    Polygon outline(const Grid& grid) const;
    void centreOn(const Grid& grid, Vec2 pixel);
};

/// Whether this way is drawn straight up or down the screen, so that no angle shows the pitch.
bool isUpright(const Grid& grid, Vec2 way);

/// The axis, with its sign, that `tiles` runs most along.
Vec2 nearestWay(Vec2 tiles);
/// The way of a stair with this angle.
Vec2 wayOf(const Grid& grid, Degrees angle);
/// The pixels that such a stair climbs for each tile, or 0 if it is upright.
double pitchOf(const Grid& grid, Degrees angle);

/// The plan that fits a stair's outline and angle.
FlightPlan planOf(const Level& level, const FlatLayer& layer, const Object& stair);

/// Gives a stair on a layer with this offset the plan's outline and angle.
void shapeStair(const Level& level, Object& stair, const FlightPlan& plan, Vec2 layerOffset = {});

/// The plan with one corner of its outline moved by `pixels`, in whole tiles unless `free`.
/// With `keepsClimb` a longer stair is gentler; otherwise it climbs further.
FlightPlan stretched(const Grid& grid, FlightPlan plan, int corner, Vec2 pixels, bool keepsClimb,
                     bool free);

} // namespace stile
