#pragma once

#include "core/geometry/vec.h"

#include <numbers>

namespace stile {

struct Degrees {
    double value = 0;

    static constexpr Degrees fromRadians(double radians) {
        return {radians * 180 / std::numbers::pi};
    }
    constexpr double radians() const { return value * std::numbers::pi / 180; }

    auto operator<=>(const Degrees&) const = default;
};

/// The same heading, from 0 up to but not including 360.
Degrees wrapped(Degrees angle);

/// The unit vector at `heading`, counter-clockwise on screen from right: 90 gives (0, -1).
/// Right angles are exact, and mirrored headings give exactly mirrored vectors.
Vec2 direction(Degrees heading);

/// The inverse of `direction`, wrapped.
Degrees headingOf(Vec2 vector);

} // namespace stile
