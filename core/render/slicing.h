#pragma once

#include "core/render/depth.h"
#include "core/render/sprite.h"

namespace stile {

/// Something that already has its key, and that a new thing overlaps.
struct Obstacle {
    std::span<const Sprite> sprites;
    Area area;
    KeyRange leaves; ///< What it leaves open to the new thing, where they share pixels.
    bool firm = false;
};

struct Slice {
    Area area;
    KeyRange range;
};

/// Cuts `area` of a thing that no one key can place into rectangles that each have an open range.
/// It looks at pixels, so the slices are few and mostly upright strips.
std::vector<Slice> slice(std::span<const Sprite> sprites, const Area& area,
                         std::span<const Obstacle> obstacles);

} // namespace stile
