#pragma once

#include "core/geometry/polygon.h"

namespace stile {

/// An endless trip along a path: round and round a polygon, or there and back along a polyline.
class Route {
public:
    /// `points` must not be empty.
    Route(Polygon points, bool closed);

    /// The corners of one whole trip. The first is not repeated.
    std::span<const Vec2> corners() const { return corners_; }

    /// Where the trip is after `travelled` pixels.
    Vec2 at(double travelled) const;

    struct Nearest {
        double travelled = 0;
        std::size_t nextCorner = 0;
    };
    /// Where the trip first comes closest to `point`.
    Nearest nearestTo(Vec2 point) const;

private:
    Segment stretch(std::size_t i) const;

    Polygon corners_;
    std::vector<double> distances_; ///< To each corner, and last that of the whole trip.
};

} // namespace stile
