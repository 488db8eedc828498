#pragma once

#include "core/edit/kits/flight_plan.h"
#include "core/edit/tool.h"

namespace stile {

/// The stair that a drag between two points as drawn asks for, if it is to have art of its own:
/// there must be parts for it, and no art there already. A drag onto a higher floor ends at that
/// floor's edge.
std::optional<FlightPlan> planStair(const Workspace& workspace, Vec2 from, Vec2 to);

} // namespace stile
