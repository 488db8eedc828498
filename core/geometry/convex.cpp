#include "core/geometry/convex.h"

#include <limits>

namespace stile {
namespace {

/// Overlaps shallower than this are rounding errors.
constexpr double touch = 1e-7;
constexpr double infinity = std::numeric_limits<double>::infinity();

Segment edgeOf(std::span<const Vec2> polygon, std::size_t i) {
    return {polygon[i], polygon[i + 1 == polygon.size() ? 0 : i + 1]};
}

bool isConvex(const Polygon& polygon) {
    bool left = false;
    bool right = false;
    Vec2 last;
    for (std::size_t i = 0; i <= polygon.size(); ++i) {
        const Segment edge = edgeOf(polygon, i % polygon.size());
        const Vec2 along = edge.to - edge.from;
        left |= cross(last, along) < 0;
        right |= cross(last, along) > 0;
        if (along != Vec2{})
            last = along;
    }
    return !(left && right);
}

/// An edge of a polygon that is being cut into pieces from left to right.
struct Border {
    Segment edge;
    double middle = 0;              ///< Its y in the middle of the slice in hand.
    const Border* bottom = nullptr; ///< That of the piece which this is the top of, if any.
    double since = 0;               ///< Where that piece starts.

    Vec2 at(double x) const {
        const double share = (x - edge.from.x) / (edge.to.x - edge.from.x);
        return {x, std::lerp(edge.from.y, edge.to.y, share)};
    }
};

/// How a body lies to an obstacle along one axis.
struct Separation {
    Vec2 normal; ///< From the obstacle towards the body.
    double gap;  ///< Negative where their shadows overlap.
    double span; ///< The length of both shadows together.
};

std::pair<double, double> shadow(std::span<const Vec2> shape, Vec2 axis) {
    double low = infinity;
    double high = -infinity;
    for (const Vec2 point : shape) {
        low = std::min(low, dot(point, axis));
        high = std::max(high, dot(point, axis));
    }
    return {low, high};
}

/// Whether `holds(Separation)` is true across every edge of both shapes.
template <class Test>
bool onEveryAxis(std::span<const Vec2> body, Vec2 at, std::span<const Vec2> obstacle,
                 Test&& holds) {
    for (const auto shape : {obstacle, body}) {
        for (std::size_t i = 0; i < shape.size(); ++i) {
            const Segment edge = edgeOf(shape, i);
            if (edge.from == edge.to)
                continue;
            const Vec2 axis = normalised(perpendicular(edge.to - edge.from));
            const auto [bodyLow, bodyHigh] = shadow(body, axis);
            const auto [low, high] = shadow(obstacle, axis);
            const double before = low - (bodyHigh + dot(at, axis));
            const double after = bodyLow + dot(at, axis) - high;
            if (!holds(Separation{before > after ? -axis : axis, std::max(before, after),
                                  -before - after}))
                return false;
        }
    }
    return true;
}

bool isTie(const Impact& a, const Impact& b, Vec2 motion) {
    return std::abs(a.time - b.time) * length(motion) < touch;
}

bool grazesMore(const Impact& a, const Impact& b, Vec2 motion) {
    const double lead = dot(a.normal - b.normal, normalised(motion));
    return std::abs(lead) > touch ? lead > 0 : std::abs(a.normal.y) > std::abs(b.normal.y);
}

} // namespace

bool comesBefore(const Impact& a, const Impact& b, Vec2 motion) {
    return isTie(a, b, motion) ? grazesMore(a, b, motion) : a.time < b.time;
}

std::vector<Polygon> convexPieces(const Polygon& polygon) {
    if (polygon.size() < 4 || isConvex(polygon))
        return {polygon};
    // Cuts upright slices, which keeps the pieces few for ground that is wider than it is tall.
    // A piece runs on for as long as the same two edges bound it.
    std::vector<double> cuts;
    std::vector<Border> borders;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        cuts.push_back(polygon[i].x);
        if (const Segment edge = edgeOf(polygon, i); edge.from.x != edge.to.x)
            borders.push_back({edge.from.x < edge.to.x ? edge : Segment{edge.to, edge.from}});
    }
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    std::ranges::stable_sort(
        borders, [](const Border& a, const Border& b) { return a.edge.from.x < b.edge.from.x; });

    std::vector<Polygon> pieces;
    const auto pair = [&](Border& top, const Border* bottom, double x) {
        if (top.bottom == bottom)
            return;
        if (top.bottom)
            pieces.push_back(
                {top.at(top.since), top.at(x), top.bottom->at(x), top.bottom->at(top.since)});
        top.bottom = bottom;
        top.since = x;
    };
    std::vector<Border*> crossed; // From the top down.
    auto next = borders.begin();
    for (auto cut = cuts.begin(); cut + 1 != cuts.end(); ++cut) {
        std::erase_if(crossed, [&](const Border* each) { return each->edge.to.x == *cut; });
        for (; next != borders.end() && next->edge.from.x == *cut; ++next)
            crossed.push_back(&*next);
        // An insertion sort, since the order hardly changes from slice to slice.
        for (std::size_t i = 0; i < crossed.size(); ++i) {
            crossed[i]->middle = crossed[i]->at((cut[0] + cut[1]) / 2).y;
            for (std::size_t j = i; j > 0 && crossed[j]->middle < crossed[j - 1]->middle; --j)
                std::swap(crossed[j], crossed[j - 1]);
        }
        for (std::size_t i = 0; i < crossed.size(); ++i) {
            pair(*crossed[i], i % 2 == 0 && i + 1 < crossed.size() ? crossed[i + 1] : nullptr,
                 cut[0]);
            if (crossed[i]->edge.to.x == cut[1])
                pair(*crossed[i], nullptr, cut[1]);
        }
    }
    return pieces;
}

std::vector<Polygon> segmentPieces(const Polygon& polyline) {
    std::vector<Polygon> pieces;
    for (std::size_t i = 1; i < polyline.size(); ++i)
        if (polyline[i - 1] != polyline[i])
            pieces.push_back({polyline[i - 1], polyline[i]});
    return pieces;
}

bool crossesItself(std::span<const Vec2> polygon) {
    std::vector<Segment> edges;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        edges.push_back(edgeOf(polygon, i));
        if (edges.back().from.x > edges.back().to.x)
            std::swap(edges.back().from, edges.back().to);
    }
    std::ranges::sort(edges,
                      [](const Segment& a, const Segment& b) { return a.from.x < b.from.x; });
    const auto straddles = [](const Segment& a, const Segment& b) {
        const Vec2 along = normalised(b.to - b.from);
        const double first = cross(along, a.from - b.from);
        const double second = cross(along, a.to - b.from);
        return std::min(first, second) < -touch && std::max(first, second) > touch;
    };
    for (auto a = edges.begin(); a != edges.end(); ++a)
        for (auto b = a + 1; b != edges.end() && b->from.x <= a->to.x; ++b)
            if (straddles(*a, *b) && straddles(*b, *a))
                return true;
    return false;
}

std::optional<double> crossing(const Segment& path, const Segment& edge) {
    constexpr double slack = 1e-9;
    const Vec2 motion = path.to - path.from;
    const Vec2 along = edge.to - edge.from;
    const double area = cross(motion, along);
    if (area * area <= slack * slack * dot(motion, motion) * dot(along, along))
        return std::nullopt;
    const double onPath = cross(edge.from - path.from, along) / area;
    const double onEdge = cross(edge.from - path.from, motion) / area;
    if (std::min(onPath, onEdge) < -slack || std::max(onPath, onEdge) > 1 + slack)
        return std::nullopt;
    return std::clamp(onPath, 0.0, 1.0);
}

bool overlaps(std::span<const Vec2> body, Vec2 at, std::span<const Vec2> obstacle) {
    return onEveryAxis(body, at, obstacle, [](const Separation& s) { return s.gap < -touch; });
}

std::optional<Impact> sweep(std::span<const Vec2> body, Vec2 at, Vec2 motion,
                            std::span<const Vec2> obstacle) {
    const double parallel = 1e-10 * length(motion);
    Impact entry{-1, {}};
    double exit = infinity;
    Separation shallowest{{}, -infinity, 0};
    const bool meets = onEveryAxis(body, at, obstacle, [&](const Separation& s) {
        const double closing = -dot(motion, s.normal);
        if (s.gap >= -touch) {
            if (closing <= parallel)
                return false;
            const Impact impact{std::max(s.gap, 0.0) / closing, s.normal};
            if (entry.time < 0 || (isTie(impact, entry, motion) ? grazesMore(impact, entry, motion)
                                                                : impact.time > entry.time))
                entry = impact;
        } else if (s.gap > shallowest.gap) {
            shallowest = s;
        }
        if (closing > parallel)
            exit = std::min(exit, (s.gap + s.span - touch) / closing);
        else if (closing < -parallel)
            exit = std::min(exit, (s.gap + touch) / closing);
        return entry.time <= 1;
    });
    if (!meets)
        return std::nullopt;
    if (entry.time >= 0)
        return entry.time < exit ? std::optional(entry) : std::nullopt;
    if (dot(motion, shallowest.normal) < -parallel)
        return Impact{0, shallowest.normal, true};
    return std::nullopt;
}

} // namespace stile
