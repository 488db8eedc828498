#pragma once

#include "core/level/placement.h"

namespace stile {

struct FlatLayer;

/// The space that a thing fills, in the top-down and isometric views.
struct Box {
    Rect footprint;    ///< On the ground, in tiles along the map's axes.
    double bottom = 0; ///< Pixels above the ground.
    double top = 0;

    bool operator==(const Box&) const = default;
};

/// Where a point `elevation` pixels above `tiles` is drawn, and the reverse.
Vec2 project(const Grid& grid, Vec2 tiles, double elevation);
Vec2 unproject(const Grid& grid, Vec2 pixel, double elevation);

/// Whether any of `box_x`, `box_y` and `box_z` is set.
bool declaresBox(PropertyView properties);

/// The box of a tile drawn at `placement`, which must include its layer's offset. It is scaled and
/// mirrored with the image. Without fields, the footprint is one tile, or less under a narrower
/// image, and the box reaches the image's top.
Box boxOf(const Grid& grid, const Placement& placement, PropertyView properties, double elevation);
/// The same for a tile object on `layer`.
Box boxOf(const Level& level, const FlatLayer& layer, const Object& prop);

} // namespace stile
