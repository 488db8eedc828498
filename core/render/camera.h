#pragma once

#include "core/geometry/rect.h"

namespace stile {

/// Which part of the map fills a target of `size` device pixels.
struct Camera {
    Vec2 topLeft;     ///< In map pixels.
    double scale = 1; ///< Device pixels per map pixel.
    Size size;

    Vec2 toDevice(Vec2 map) const { return (map - topLeft) * scale; }
    Vec2 toMap(Vec2 device) const { return topLeft + device / scale; }
    Rect visible() const { return {topLeft, toMap(toVec(size))}; }

    bool operator==(const Camera&) const = default;
};

} // namespace stile
