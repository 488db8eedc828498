#pragma once

#include "core/edit/kits/flight_plan.h"
#include "core/edit/kits/kit.h"

/// The tile objects that show a stair.
namespace stile {

/// Whether the stair draws its own steps. A curved one cannot.
bool hasOwnArt(const Level& level, const Object& stair);

bool hasStairArt(const Level& level, const Kit& kit, Vec2 way);

/// The width of a new stair in tiles: that of its art.
double usualWidth(const Level& level, const Kit& kit, Vec2 way);

/// The nearest plan with the same head that the art can show. Isometric art comes in whole pieces;
/// that of the ¾ view stretches. Only a stair that does not `rise` may change its climb.
FlightPlan fittedToKit(const Level& level, const Kit& kit, FlightPlan plan, bool rises);

/// From back to front. `elevation` is that of the foot. The art of a stair that does not `rise`
/// lies flat, since walkers cross it on one floor.
std::vector<Object> stairPieces(const Level& level, const Kit& kit, const FlightPlan& plan,
                                double elevation, bool rises);

} // namespace stile
