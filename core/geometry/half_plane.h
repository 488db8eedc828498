#pragma once

#include "core/geometry/polygon.h"

namespace stile {

/// The part of a polygon where `measure(Vec2)`, which is linear, is positive.
template <class Measure>
Polygon keepPositive(const Polygon& polygon, Measure&& measure) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        if (measure(a) > 0)
            kept.push_back(a);
        if ((measure(a) > 0) != (measure(b) > 0))
            kept.push_back(lerp(a, b, measure(a) / (measure(a) - measure(b))));
    }
    return kept;
}

} // namespace stile
