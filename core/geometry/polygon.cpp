#include "core/geometry/polygon.h"

#include <limits>

namespace stile {

Polygon toPolygon(const Rect& rect) {
    const auto corners = rect.corners();
    return {corners.begin(), corners.end()};
}

Polygon transformed(Polygon points, const Affine& by) {
    for (Vec2& point : points)
        point = by(point);
    return points;
}

Rect boundsOf(std::span<const Vec2> points) {
    if (points.empty())
        return {};
    Rect bounds{points[0], points[0]};
    for (const Vec2 point : points)
        bounds = bounds.united({point, point});
    return bounds;
}

double signedArea(std::span<const Vec2> polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return twice / 2;
}

bool contains(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        Vec2 top = polygon[i];
        Vec2 bottom = polygon[(i + 1) % polygon.size()];
        if (top.y > bottom.y)
            std::swap(top, bottom);
        if (top.y <= point.y && point.y < bottom.y && cross(bottom - top, point - top) > 0)
            inside = !inside;
    }
    return inside;
}

Vec2 nearestOn(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const double squared = dot(along, along);
    if (squared == 0)
        return segment.from;
    return segment.from + along * std::clamp(dot(point - segment.from, along) / squared, 0.0, 1.0);
}

double distanceToOutline(std::span<const Vec2> points, bool closed, Vec2 point) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t next = i + 1 < points.size() ? i + 1 : (closed ? 0 : i);
        nearest = std::min(nearest, distance(point, nearestOn({points[i], points[next]}, point)));
    }
    return nearest;
}

std::vector<Segment> clipLine(std::span<const Vec2> polygon, Vec2 point, Vec2 along) {
    std::vector<Vec2> crossings;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        const double sideA = cross(along, a - point);
        const double sideB = cross(along, b - point);
        if ((sideA > 0) != (sideB > 0))
            crossings.push_back(lerp(a, b, sideA / (sideA - sideB)));
    }
    std::ranges::sort(crossings, [&](Vec2 a, Vec2 b) { return dot(a, along) < dot(b, along); });
    std::vector<Segment> inside;
    for (std::size_t i = 1; i < crossings.size(); i += 2)
        inside.push_back({crossings[i - 1], crossings[i]});
    return inside;
}

} // namespace stile
