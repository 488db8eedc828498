#include "core/motion/barrier.h"

namespace stile {
namespace {

/// The body counts as this much smaller, so that it fits a gap of exactly its size.
constexpr double squeeze = 2e-5;
/// Floors and ceilings end this far short of walls, so that sliding along one does not catch them.
constexpr double inset = 1e-6;
/// Feet this far past a barrier still count as in front of it.
constexpr double behind = 10 * inset;
constexpr double flat = 1e-9;

class Maker {
public:
    Maker(const Outline& outline, const Build& build, std::vector<Barrier>& out)
        : links_(outline.links), build_(build), half_(build.size.x / 2 - squeeze),
          height_(build.size.y - squeeze), out_(out) {}

    void addFloor(const Link& link) {
        add(Barrier::Kind::Floor, link.from, link.to, link.normal(), link.from, link.oneWay);
        const Vec2 along = normalised(link.to - link.from);
        if (cross(link.from - link.before, along) > -flat)
            addOverhang(link.from, -1, link.oneWay);
        if (cross(along, link.after - link.to) > -flat)
            addOverhang(link.to, 1, link.oneWay);
    }

    void addWall(const Link& link) {
        const Vec2 normal = link.normal();
        const Vec2 top = link.from.y < link.to.y ? link.from : link.to;
        const Vec2 bottom = link.from.y < link.to.y ? link.to : link.from;
        const double side = normal.x > 0 ? 1 : -1;
        // The underside of a line without thickness must not catch feet that stand on the line.
        const Vec2 apart = normal * (normal.y > flat ? 10 * behind : 0);
        add(Barrier::Kind::Surface, link.from + apart, link.to + apart, normal, top);
        if (std::abs(normal.x) < flat) {
            addUnderside(link.to, link.from);
        } else if (std::abs(normal.y) < flat) {
            if (!isLip(top, bottom, side))
                addSide(top, bottom.y, side, top);
        } else {
            const Vec2 shift{side * half_, normal.y > 0 ? height_ : 0};
            add(Barrier::Kind::Clearance, link.from + shift, link.to + shift, normal, top);
            const Vec2 beyond = bottom == link.from ? link.before : link.after;
            const bool goesOn =
                beyond.y > bottom.y && std::abs(dot(beyond - bottom, normal)) < inset;
            if (normal.y < 0 && !goesOn && !isLip(top, bottom, side))
                addSide(bottom, bottom.y, side, top);
        }
    }

    /// Closes the gap that moving two edges apart leaves round the corner between them.
    void addCorner(const Link& link) {
        const Vec2 corner = link.to;
        const Vec2 back = normalised(link.from - corner);
        const Vec2 on = normalised(link.after - corner);
        if (cross(on, back) < -flat || dot(on, back) < flat - 1)
            return;
        const auto pointsTo = [&](Vec2 way) {
            return dot(back, way) < flat && dot(on, way) < flat;
        };
        for (const double side : {-1.0, 1.0}) {
            const bool besideUprightWall = std::min(std::abs(back.x), std::abs(on.x)) < flat;
            if (pointsTo({side, 0}) && !besideUprightWall)
                addSide(corner, corner.y, side, corner);
            if (back.y > flat && on.y > flat && !build_.canWalkOn(link.normal()) &&
                !build_.canWalkOn(-perpendicular(on)))
                addOverhang(corner, side, false);
        }
        if (pointsTo({0, 1}))
            addUnderside(corner, corner);
    }

private:
    void add(Barrier::Kind kind, Vec2 from, Vec2 to, Vec2 normal, Vec2 top, bool oneWay = false) {
        out_.push_back({from, to, normal, top, kind, oneWay});
    }

    void addSide(Vec2 from, double bottom, double side, Vec2 top) {
        const double x = from.x + side * half_;
        add(Barrier::Kind::Clearance, {x, from.y}, {x, bottom + height_}, {side, 0}, top);
    }

    void addUnderside(Vec2 left, Vec2 right) {
        add(Barrier::Kind::Clearance, left + Vec2{inset - half_, height_},
            right + Vec2{half_ - inset, height_}, {0, 1}, left);
    }

    void addOverhang(Vec2 end, double side, bool oneWay) {
        if (floorLeaves(end, side))
            return;
        const Rect span = Rect::between(end, end + Vec2{side * (half_ - inset), 0});
        add(Barrier::Kind::Overhang, span.min, span.max, {0, -1}, end, oneWay);
    }

    /// Whether a floor goes on from within a step of `point`, towards `side`.
    bool floorLeaves(Vec2 point, double side) const {
        const double x = point.x + side * 2e-3;
        return std::ranges::any_of(links_, [&](const Link& link) {
            if (x <= link.from.x || x >= link.to.x || !build_.canWalkOn(link.normal()))
                return false;
            const double share = (point.x - link.from.x) / (link.to.x - link.from.x);
            return std::abs(std::lerp(link.from.y, link.to.y, share) - point.y) <=
                   build_.stepHeight + 1e-3;
        });
    }

    /// Whether a wall is only a low step up from a floor, which the body does not keep clear of.
    bool isLip(Vec2 top, Vec2 bottom, double side) const {
        return bottom.y - top.y <= build_.stepHeight && floorLeaves(bottom, side) &&
               floorLeaves(top, -side);
    }

    std::span<const Link> links_;
    const Build& build_;
    double half_;
    double height_;
    std::vector<Barrier>& out_;
};

} // namespace

void addBarriers(const Outline& outline, const Build& build, std::vector<Barrier>& out) {
    Maker maker(outline, build, out);
    for (const Link& link : std::span(outline.links).first(outline.inside)) {
        if (build.canWalkOn(link.normal()))
            maker.addFloor(link);
        else if (!link.oneWay)
            maker.addWall(link);
        if (!link.oneWay && link.after != link.to)
            maker.addCorner(link);
    }
}

std::optional<double> timeToReach(const Barrier& barrier, Vec2 start, Vec2 motion) {
    const double closing = -dot(motion, barrier.normal);
    if (closing <= flat * (std::abs(motion.x) + std::abs(motion.y)))
        return std::nullopt;
    const double gap = dot(start - barrier.from, barrier.normal);
    if (gap < -behind || gap > closing)
        return std::nullopt;
    const double time = std::max(gap, 0.0) / closing;
    const Vec2 point = start + motion * time;
    const Vec2 along = perpendicular(barrier.normal);
    const double first = dot(point - barrier.from, along);
    const double second = dot(point - barrier.to, along);
    if (std::min(first, second) > inset / 10 || std::max(first, second) < -inset / 10)
        return std::nullopt;
    return time;
}

} // namespace stile
