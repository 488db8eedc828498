#pragma once

#include "core/edit/marks.h"
#include "core/edit/selection.h"

namespace stile {

/// The nearest of 1:1, 1:2, 1:3 and the steps of 15 degrees or, if `free`, of the tenths of a
/// degree. A pitch too steep for a side stair becomes vertical either way.
Degrees snapStairAngle(Degrees heading, bool free);

/// As the gizmo shows it: "26.6°  1:2". On an isometric grid the ratio is that of the
/// stair itself, in levels to tiles, and not that of its picture.
std::string stairAngleText(const Grid& grid, Degrees angle);

bool isStair(const Level& level, const Object& object);

/// The point that the arrow turns about.
Vec2 stairPivot(const Level& level, const Located& stair);

/// Nothing for a curved stair, whose points give its direction.
std::optional<Handle> stairAngleHandle(const Level& level, const Located& stair, double pixel);

/// The handles of a stair with its own art, which keeps its shape as they are dragged.
void addStairCorners(std::vector<Handle>& handles, const Level& level, const Located& stair);
/// `level` is a copy of the one that `stair` is in. It grows by whole tiles unless `free`.
void dragStairCorner(Level& level, const Located& stair, int corner, Vec2 pixels, bool free);

/// The volume, the paths that walkers take across it and its arrow; if `selected`, the arc and the
/// angle too.
void markStair(Marks& marks, const Level& level, const Located& stair, double pixel, bool selected);

} // namespace stile
