#pragma once

#include "core/geometry/polygon.h"

#include <optional>

/// Convex shapes: polygons of either winding, segments (two points) and points.
namespace stile {

/// Convex polygons that together cover `polygon`, by the even-odd rule.
std::vector<Polygon> convexPieces(const Polygon& polygon);

/// One two-point shape for each stretch of a polyline.
std::vector<Polygon> segmentPieces(const Polygon& polyline);

/// Whether two edges pass through each other. Edges that only touch do not count.
bool crossesItself(std::span<const Vec2> polygon);

/// How far along `path`, from 0 to 1, it meets `edge`. Nothing if they are parallel.
std::optional<double> crossing(const Segment& path, const Segment& edge);

/// Whether `body`, moved by `at`, reaches into `obstacle`. Touching does not count.
bool overlaps(std::span<const Vec2> body, Vec2 at, std::span<const Vec2> obstacle);

struct Impact {
    double time = 0; ///< The share of the motion that is free.
    Vec2 normal;     ///< Out of the obstacle.
    bool overlapping = false;
};

/// Which of two impacts on one motion to heed. Of two at once it is the one that grazes more, so
/// that the choice does not depend on the order in which obstacles are listed.
bool comesBefore(const Impact& a, const Impact& b, Vec2 motion);

/// Where `body`, starting from `at`, runs into `obstacle`. Sliding along it is no impact. A body
/// that overlaps it already may move in any direction that does not lead deeper.
std::optional<Impact> sweep(std::span<const Vec2> body, Vec2 at, Vec2 motion,
                            std::span<const Vec2> obstacle);

} // namespace stile
