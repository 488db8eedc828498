#pragma once

#include "core/render/depth.h"
#include "core/render/sprite.h"

#include <limits>

namespace stile {

/// The keys that a thing may take: those strictly between two others.
struct KeyRange {
    DepthKey after = 0;
    DepthKey before = std::numeric_limits<DepthKey>::max();

    bool open() const { return after < before && before - after > 1; }
    bool contains(DepthKey key) const { return after < key && key < before; }
    KeyRange intersected(const KeyRange& other) const {
        return {std::max(after, other.after), std::min(before, other.before)};
    }
    /// `wanted` if it fits, or else a key near it that leaves room on both sides.
    DepthKey nearest(DepthKey wanted) const;
};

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
