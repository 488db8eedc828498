#pragma once

#include "core/level/box.h"
#include "core/render/sprite.h"

namespace stile {

/// The light at one time of day.
struct Daylight {
    double darkness = 0;              ///< 0 by day and 1 at night.
    std::uint32_t ambient = untinted; ///< Multiplies whatever does not glow.
    double shadows = 0;               ///< Their opacity.
    /// On screen, from a thing's foot to the shadow of a point 1 px above it. It moves in steps.
    Vec2 sun;
};

Daylight daylightAt(const Level& level, double playSeconds);

/// Whether the level is dark at any time.
bool hasNight(const Level& level);

/// No shadow is drawn further from what casts it, in pixels.
inline constexpr double longestShadow = 320;

/// Appends the shadow of `parts`, which lead to map pixels and fill `box`. It is solid black.
void castShadow(const Grid& grid, Vec2 sun, std::span<const Placed> parts, const Box& box,
                std::vector<Placed>& shadow);

/// The pool of light around a `light` object, before its layer's offset.
Placed lightOf(const Level& level, const Object& light);

/// A headlight's beam on the ground. The axes of `toMap` are its length and half its final width.
Placed beamOf(const Affine& toMap);

} // namespace stile
