// Ground of the side view that is too steep, or whose slopes do not meet their neighbours.
#include "core/check/inspections.h"

#include <fmt/core.h>

#include <set>

namespace stile {
namespace {

double steepnessOf(const Link& link) {
    const Vec2 run = link.to - link.from;
    return Degrees::fromRadians(std::atan2(std::abs(run.y), run.x)).value;
}

bool hasSlant(const Polygon& outline) {
    Vec2 last = outline.back();
    return std::ranges::any_of(outline, [&](Vec2 corner) {
        const Vec2 edge = corner - std::exchange(last, corner);
        return std::min(std::abs(edge.x), std::abs(edge.y)) > 1e-6;
    });
}

/// The outline of the ground round everything slanted, so that plain blocks cost next to nothing.
std::vector<Link> linksNearSlants(Terrain& terrain, const SearchOptions& options,
                                  const Findings& findings) {
    const Level& level = terrain.level();
    std::set<std::pair<int, int>> patches;
    const auto consider = [&](const std::vector<Blocker>& blockers) {
        constexpr double mostPatches = 10'000;
        bool slanted = false;
        for (const Blocker& blocker : blockers) {
            if (!blocker.blocks || !hasSlant(blocker.outline))
                continue;
            slanted = true;
            const IntRect range =
                terrain.patchesTouching(boundsOf(blocker.outline).grown(terrain.tuning().tile / 2));
            if (const Vec2 span = toRect(range).size(); span.x * span.y <= mostPatches)
                range.forEach([&](Point patch) { patches.emplace(patch.x, patch.y); });
        }
        return slanted;
    };
    for (const FlatLayer& layer : terrain.layers()) {
        const auto* tiles = layer.layer->as<TileLayer>();
        if (!tiles)
            continue;
        std::unordered_map<std::uint32_t, bool> slanted;
        tiles->cells.forEach([&](Point position, Cell cell) {
            if (bool& known = slanted.try_emplace(cell.gid(), true).first->second)
                known = !options.isCancelled() && consider(blockersOfCell(level, layer, position));
        });
    }
    findings.forEachObject([&](const FlatLayer& layer, const Object& object) {
        // The outline of a rock or a bush is not meant as a ramp.
        if (object.shape != Shape::Tile && object.shape != Shape::Ellipse &&
            object.shape != Shape::Capsule)
            consider(blockersOfObject(level, layer, object));
    });
    std::vector<Link> links;
    for (auto patch = patches.begin(); patch != patches.end() && !options.isCancelled(); ++patch)
        for (const Link& link : terrain.linksOf({patch->first, patch->second}))
            if (link.to.x > link.from.x + 1e-6)
                links.push_back(link);
    return links;
}

class Survey {
public:
    Survey(const Tuning& tuning, std::vector<Link> links)
        : tuning_(tuning), links_(std::move(links)), starts_(4 * tuning.tile) {
        for (const Link& link : links_)
            starts_.insert({link.from, link.from}, &link);
    }

    void report(Findings& out) const {
        for (const Link& link : links_) {
            if (isWalkable(link.from, link.to))
                checkJoin(link, out);
            else
                checkSteepness(link, out);
        }
    }

private:
    bool isWalkable(Vec2 from, Vec2 to) const {
        return from != to && tuning_.build.canWalkOn(Link{from, to}.normal());
    }

    static bool inLine(Vec2 a, Vec2 b, Vec2 c) {
        return distance(normalised(b - a), normalised(c - b)) < 1e-6;
    }

    /// The far end of the straight line that `link` is part of. Links end at patches' borders.
    Vec2 endOfLine(const Link& link) const {
        const Link* last = &link;
        for (const Link* next = last; next;) {
            last = std::exchange(next, nullptr);
            starts_.forEachTouching(Rect{last->to, last->to}.grown(0.01), [&](const Link* other) {
                if (other->to.x > last->to.x && inLine(last->from, last->to, other->to))
                    next = other;
            });
        }
        return last->to;
    }

    void checkSteepness(const Link& link, Findings& out) const {
        // Anything steeper is meant as a wall, and anything shorter is a rounded corner.
        constexpr double steepestRamp = 80;
        const double angle = steepnessOf(link);
        if (angle > steepestRamp || inLine(link.before, link.from, link.to))
            return;
        const Vec2 end = endOfLine(link);
        if (std::abs(end.y - link.from.y) < tuning_.tile / 2)
            return;
        const double enough = std::ceil(angle - 1e-9);
        const double limit = Degrees::fromRadians(std::acos(tuning_.build.flattestNormal)).value;
        out.add({.code = "steep-slope",
                 .message =
                     fmt::format("a slope of {:.3g}° is steeper than max_slope, which is {:.3g}°",
                                 angle, std::round(limit * 10) / 10),
                 .place = lerp(link.from, end, 0.5),
                 .fix = Problem::Fix{
                     fmt::format("Allow slopes of {}°", enough),
                     [enough](Level& level) { fields::maxSlope.set(level.properties, enough); }}});
    }

    /// Looks for the floor that takes over where `link` ends without one.
    void checkJoin(const Link& link, Findings& out) const {
        if (isWalkable(link.to, link.after))
            return;
        const double tile = tuning_.tile;
        const Link* nearest = nullptr;
        const Rect reach{link.to - Vec2{0.01, tile / 2}, link.to + Vec2{tile / 4, tile / 2}};
        starts_.forEachTouching(reach.grown(1e-6), [&](const Link* next) {
            if (next != &link && isWalkable(next->from, next->to) &&
                !isWalkable(next->before, next->from) &&
                (!nearest || distance(next->from, link.to) < distance(nearest->from, link.to)))
                nearest = next;
        });
        constexpr double flattestSlope = 1;
        if (!nearest || std::max(steepnessOf(link), steepnessOf(*nearest)) < flattestSlope)
            return;
        const Vec2 jump = nearest->from - link.to;
        const Vec2 middle = link.to + jump / 2;
        constexpr double least = 0.5;
        if (jump.x >= least && distance(link.after, nearest->from) > 0.01)
            out.add({Severity::Warning, "slope-gap",
                     fmt::format("a slope joins the ground with a gap of {:.3g} px", jump.x),
                     middle});
        else if (std::abs(jump.y) >= least)
            out.add(
                {Severity::Warning, "slope-step",
                 fmt::format("a slope joins the ground with a step of {:.3g} px", std::abs(jump.y)),
                 middle});
    }

    const Tuning& tuning_;
    std::vector<Link> links_; ///< Those that face upward.
    SpatialIndex<const Link*> starts_;
};

} // namespace

void findSlopeFaults(Terrain& terrain, const SearchOptions& options, Findings& out) {
    if (terrain.tuning().view == View::Side)
        Survey(terrain.tuning(), linksNearSlants(terrain, options, out)).report(out);
}

} // namespace stile
