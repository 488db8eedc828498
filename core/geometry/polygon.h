#pragma once

#include "core/geometry/affine.h"

#include <span>
#include <vector>

namespace stile {

/// Corners in order, the first not repeated at the end. Either winding.
using Polygon = std::vector<Vec2>;

struct Segment {
    Vec2 from;
    Vec2 to;

    bool operator==(const Segment&) const = default;
};

Polygon toPolygon(const Rect& rect);
Polygon transformed(Polygon points, const Affine& by);

/// Zero for no points.
Rect boundsOf(std::span<const Vec2> points);

/// Positive when the corners run clockwise on screen.
double signedArea(std::span<const Vec2> polygon);

/// By the even-odd rule. Left and top edges are inside, right and bottom edges outside, so a point
/// on a seam belongs to exactly one of two neighbours.
bool contains(std::span<const Vec2> polygon, Vec2 point);

Vec2 nearestOn(const Segment& segment, Vec2 point);

/// The distance to the nearest edge. `closed` adds the edge from the last point to the first.
double distanceToOutline(std::span<const Vec2> points, bool closed, Vec2 point);

/// The parts of the endless line through `point` that lie in `polygon`, in order along `along`.
std::vector<Segment> clipLine(std::span<const Vec2> polygon, Vec2 point, Vec2 along);

} // namespace stile
