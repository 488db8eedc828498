#pragma once

#include "core/geometry/vec.h"

#include <algorithm>
#include <array>

namespace stile {

/// An upright rectangle. Its edges belong to it.
struct Rect {
    Vec2 min;
    Vec2 max;

    static constexpr Rect between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr double width() const { return max.x - min.x; }
    constexpr double height() const { return max.y - min.y; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Vec2 bottomCentre() const { return {centre().x, max.y}; }

    /// Clockwise from the top left.
    constexpr std::array<Vec2, 4> corners() const {
        return {min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}};
    }

    constexpr bool contains(Vec2 p) const {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    constexpr bool touches(const Rect& r) const {
        return min.x <= r.max.x && r.min.x <= max.x && min.y <= r.max.y && r.min.y <= max.y;
    }

    constexpr Rect moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr Rect grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr Rect united(const Rect& r) const {
        return {{std::min(min.x, r.min.x), std::min(min.y, r.min.y)},
                {std::max(max.x, r.max.x), std::max(max.y, r.max.y)}};
    }

    bool operator==(const Rect&) const = default;
};

/// Whole cells or pixels, from `min` up to but not including `max`.
struct IntRect {
    Point min;
    Point max;

    static constexpr IntRect at(Point corner, Size size) {
        return {corner, {corner.x + size.width, corner.y + size.height}};
    }
    /// The smallest rectangle that includes both cells.
    static constexpr IntRect spanning(Point a, Point b) {
        return at(a, {1, 1}).united(at(b, {1, 1}));
    }
    static IntRect covering(const Rect& r) {
        return {floorToPoint(r.min), {ceilToInt(r.max.x), ceilToInt(r.max.y)}};
    }

    constexpr int width() const { return max.x - min.x; }
    constexpr int height() const { return max.y - min.y; }
    constexpr Size size() const { return {width(), height()}; }
    constexpr bool empty() const { return max.x <= min.x || max.y <= min.y; }

    constexpr bool contains(Point p) const {
        return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y;
    }

    constexpr IntRect moved(Point by) const { return {min + by, max + by}; }
    constexpr IntRect grown(int by) const { return {min - Point{by, by}, max + Point{by, by}}; }
    constexpr IntRect intersected(const IntRect& r) const {
        return {{std::max(min.x, r.min.x), std::max(min.y, r.min.y)},
                {std::min(max.x, r.max.x), std::min(max.y, r.max.y)}};
    }
    /// An empty rectangle adds nothing.
    constexpr IntRect united(const IntRect& r) const {
        if (empty() || r.empty())
            return empty() ? r : *this;
        return {{std::min(min.x, r.min.x), std::min(min.y, r.min.y)},
                {std::max(max.x, r.max.x), std::max(max.y, r.max.y)}};
    }

    /// Calls `visit(Point)` row by row.
    template <class Visit>
    void forEach(Visit&& visit) const {
        for (int y = min.y; y < max.y; ++y)
            for (int x = min.x; x < max.x; ++x)
                visit(Point{x, y});
    }

    bool operator==(const IntRect&) const = default;
};

constexpr Rect toRect(const IntRect& r) {
    return {toVec(r.min), toVec(r.max)};
}

} // namespace stile
