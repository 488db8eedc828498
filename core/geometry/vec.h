#pragma once

#include <cmath>
#include <compare>

namespace stile {

/// A point or a displacement. On screen and in maps, y points down.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double k) {
    return {a.x * k, a.y * k};
}
constexpr Vec2 operator/(Vec2 a, double k) {
    return {a.x / k, a.y / k};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 lerp(Vec2 a, Vec2 b, double t) {
    return a + (b - a) * t;
}

/// `a` turned a quarter clockwise on screen.
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
inline Vec2 rounded(Vec2 a) {
    return {std::round(a.x), std::round(a.y)};
}
inline bool isFinite(Vec2 a) {
    return std::isfinite(a.x) && std::isfinite(a.y);
}

/// `a` at length 1. Zero stays zero.
inline Vec2 normalised(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : a;
}

/// A cell of a grid or a pixel of an image.
struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    bool operator==(const Size&) const = default;
};

constexpr Vec2 toVec(Point p) {
    return {static_cast<double>(p.x), static_cast<double>(p.y)};
}
constexpr Vec2 toVec(Size s) {
    return toVec(Point{s.width, s.height});
}

/// Rounds down, and saturates at about a billion so that sums of results cannot overflow.
inline int floorToInt(double value) {
    constexpr int limit = (1 << 30) - 1;
    if (!(value > -limit))
        return -limit;
    if (value > limit)
        return limit;
    const int whole = static_cast<int>(value);
    return whole > value ? whole - 1 : whole;
}

inline int ceilToInt(double value) {
    return -floorToInt(-value);
}
inline Point floorToPoint(Vec2 a) {
    return {floorToInt(a.x), floorToInt(a.y)};
}

} // namespace stile
