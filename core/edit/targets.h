#pragma once

#include "core/edit/tool.h"

/// Where new things go: on which layer, on which floor, and at which snapped place.
namespace stile {

/// The layer to start on: the lowest that holds the ground.
LayerId firstLayerToEdit(const Level& level);

/// The current layer if it takes tiles on the current floor, or else the highest that does.
std::optional<FlatLayer> tileLayerFor(const Level& level, const ToolOptions& options);

/// The same, adding a layer where there is none.
LayerId ensureTileLayer(Level& level, const ToolOptions& options);

/// Adds `object`, whose place is given without a layer's offset, on the current floor. It goes on
/// the current layer if that takes objects, or else on one that suits it, added if need be.
ObjectId addOnFloor(Level& level, const ToolOptions& options, Object object);
/// The same for objects that have their ids. They are moved from.
void appendOnFloor(Level& level, const ToolOptions& options, std::span<Object> objects);

/// Moves an object by map pixels.
void moveBy(const Grid& grid, Object& object, Vec2 pixels);

/// `pixel` on the nearest half tile of the floor at `elevation`, or on a whole pixel while the
/// pointer's Ctrl undoes snapping.
Vec2 snapped(const Workspace& workspace, const Pointer& pointer, Vec2 pixel, double elevation = 0);

/// The next floor up or down. Past the highest it is one storey more.
double nextFloor(const Level& level, double from, bool up);

/// The options for placing something at `pixel`. From the ground floor it goes on whatever floor is
/// drawn there, since beneath that it could not be seen.
ToolOptions optionsAt(const Workspace& workspace, Vec2 pixel);

/// The highest floor that is drawn at `pixel`.
double floorAt(const Level& level, Vec2 pixel);

} // namespace stile
