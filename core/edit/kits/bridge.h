#pragma once

#include "core/edit/kits/flight_plan.h"
#include "core/edit/kits/kit.h"
#include "core/edit/tool.h"

namespace stile {

struct BridgePlan {
    IntRect deck; ///< The cells of the ground under it.
    bool alongX = true;
    double height = 0;
    /// The floors at its two ends, the one at the lower coordinate first.
    std::array<double, 2> ends{};
    std::vector<FlightPlan> ramps;
};

/// The bridge between two points as drawn, with its ramps between them too. Its deck is level with
/// the higher end or, between two points of the ground, at `height`. Nothing where there is no gap
/// to cross.
std::optional<BridgePlan> planBridge(const Level& level, const Kit& kit, Vec2 from, Vec2 to,
                                     double height);

/// False, with nothing built, if the deck would not lie within the level. The ramps are stairs,
/// which get their art when the edit is completed.
bool buildBridge(Level& level, const Kit& kit, const ToolOptions& options, const BridgePlan& plan);

/// Removes the bridge whose deck is drawn at `pixel`, with its ramps, rails, piers and shadow.
/// `index` is that of `level` before the call. False if there is none.
bool removeBridge(Level& level, const Kit& kit, const ObjectIndex& index, Vec2 pixel);

} // namespace stile
