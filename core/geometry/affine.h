#pragma once

#include "core/geometry/angle.h"
#include "core/geometry/rect.h"

namespace stile {

/// A linear map and a shift: p goes to origin + xAxis * p.x + yAxis * p.y.
struct Affine {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    static constexpr Affine translation(Vec2 by) { return {.origin = by}; }
    static constexpr Affine scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}, {}}; }
    /// Clockwise on screen, as objects turn.
    static Affine rotation(Degrees clockwise) {
        const Vec2 right = direction({-clockwise.value});
        return {right, perpendicular(right), {}};
    }

    constexpr Vec2 linear(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }
    constexpr Vec2 operator()(Vec2 p) const { return origin + linear(p); }

    /// `first`, then this.
    constexpr Affine operator*(const Affine& first) const {
        return {linear(first.xAxis), linear(first.yAxis), (*this)(first.origin)};
    }

    constexpr Affine inverse() const {
        const double area = cross(xAxis, yAxis);
        const Affine back{Vec2{yAxis.y, -xAxis.y} / area, Vec2{-yAxis.x, xAxis.x} / area, {}};
        return {back.xAxis, back.yAxis, -back.linear(origin)};
    }

    /// The upright rectangle around the image of `rect`.
    constexpr Rect bounds(const Rect& rect) const {
        const auto c = rect.corners();
        return Rect::between((*this)(c[0]), (*this)(c[2]))
            .united(Rect::between((*this)(c[1]), (*this)(c[3])));
    }

    bool operator==(const Affine&) const = default;
};

} // namespace stile
