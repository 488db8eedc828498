#include "core/motion/free_spot.h"

namespace stile {
namespace {

/// In the side view, the body less the lower corners that slopes and low steps may pass through.
Polygon coreOf(const Tuning& tuning) {
    if (tuning.view != View::Side)
        return tuning.body;
    const Build& build = tuning.build;
    const double half = build.size.x / 2 - 1e-4;
    const double height = build.size.y - 1e-4;
    const double flattest = build.flattestNormal;
    const double steepest = std::sqrt(1 - flattest * flattest) / flattest;
    const double hip = std::min(half * steepest + build.stepHeight, height);
    const double width = steepest > 0 ? std::min(half, hip / steepest) : half;
    return {{0, 0}, {-width, -hip}, {-width, -height}, {width, -height}, {width, -hip}};
}

bool meetsSolid(Terrain& terrain, std::span<const Vec2> body, Vec2 at, double elevation,
                bool plateaus) {
    const Tuning& tuning = terrain.tuning();
    bool meets = false;
    terrain.forEachSolid(reachOf(tuning, {at, at}, elevation), [&](const SolidPiece& obstacle) {
        const auto offset = obstacle.offsetFor(elevation, tuning.build.stepHeight);
        meets = meets || (offset && !obstacle.shape.oneWay && (plateaus || !obstacle.plateau) &&
                          overlaps(body, at - *offset, obstacle.shape.outline));
    });
    return meets;
}

} // namespace

Rect reachOf(const Tuning& tuning, const Rect& feet, double elevation) {
    const Rect body = boundsOf(tuning.body);
    const double down = std::clamp(elevation, 0.0, 64 * tuning.tile);
    return Rect{feet.min + body.min, feet.max + body.max + Vec2{0, down}}.grown(1);
}

bool isInsideSolid(Terrain& terrain, Vec2 point, double elevation) {
    // A speck rather than a point, so that the seam between two tiles is inside too.
    return meetsSolid(terrain, Rect{}.grown(1e-5).corners(), point, elevation, true);
}

bool isFree(Terrain& terrain, Vec2 feet, double elevation, bool needsFloor) {
    return (!needsFloor || terrain.floorNear(feet, elevation, 0)) &&
           !meetsSolid(terrain, coreOf(terrain.tuning()), feet, elevation, needsFloor);
}

std::optional<Vec2> nearestFreeSpot(Terrain& terrain, Vec2 feet, double elevation, double reach) {
    if (isFree(terrain, feet, elevation))
        return feet;
    const Tuning& tuning = terrain.tuning();
    // A spot that has to be looked for must hold the whole body, unless it is straight up.
    const auto fits = [&](Vec2 spot) {
        return isFree(terrain, spot, elevation) &&
               (spot.x == feet.x || !meetsSolid(terrain, tuning.body, spot, elevation, true));
    };
    double spacing = 0;
    for (double radius = 0; radius < reach;) {
        spacing = std::max(std::clamp(radius / 8, tuning.tile / 8, tuning.tile / 2), radius / 64);
        radius += spacing;
        const int perQuarter = ceilToInt(radius * std::numbers::pi / 2 / spacing);
        std::optional<Vec2> best;
        // From straight up round to straight down, so that up wins a tie.
        for (int step = 0; step <= 2 * perQuarter; ++step) {
            for (const double side : {1.0, -1.0}) {
                const Vec2 way = direction({90 + side * 90 * step / perQuarter});
                if (!fits(feet + way * radius))
                    continue;
                double blocked = radius - spacing;
                double free = radius;
                while (free - blocked > 1e-7)
                    (fits(feet + way * ((free + blocked) / 2)) ? free : blocked) =
                        (free + blocked) / 2;
                if (!best || free < distance(feet, *best) - 1e-3)
                    best = feet + way * free;
            }
        }
        if (best)
            return best;
    }
    return std::nullopt;
}

bool passesThrough(std::span<const Vec2> body, std::span<const Vec2> path,
                   std::span<const Vec2> shape) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec2 motion = path[i] - path[i - 1];
        const auto impact = sweep(body, path[i - 1], motion, shape);
        if (impact && (1 - impact->time) * -dot(motion, impact->normal) > 1e-6)
            return true;
    }
    return overlaps(body, path.back(), shape);
}

bool touchesHazard(Terrain& terrain, std::span<const Vec2> path, double elevation) {
    const Tuning& tuning = terrain.tuning();
    bool touches = false;
    terrain.forEachMarked(reachOf(tuning, boundsOf(path), elevation), [&](const SolidPiece& mark) {
        const auto offset = mark.offsetFor(elevation, tuning.build.stepHeight);
        if (touches || !offset || !mark.shape.hazard)
            return;
        // A solid hazard cannot be entered, so it hurts at a touch. Any other takes more than one.
        const Rect bounds = boundsOf(tuning.body);
        const double margin = mark.shape.blocks ? 0.01 : -0.001;
        const Affine resize =
            Affine::translation(bounds.centre() - *offset) *
            Affine::scaling({1 + 2 * margin / bounds.width(), 1 + 2 * margin / bounds.height()}) *
            Affine::translation(-bounds.centre());
        touches = passesThrough(transformed(tuning.body, resize), path, mark.shape.outline);
    });
    return touches;
}

} // namespace stile
