#include "core/motion/footing.h"

namespace stile {
namespace {

/// The stack of stairs at `feet`, and the elevation that it gives.
Footing onStairs(Vec2 feet, const Footing& footing, const Surroundings& around, bool fromStair) {
    Footing next{footing.elevation};
    const auto push = [&](const Stair* stair) {
        if (!stair)
            return;
        // Two stairs that overlap a little differ in height where they do.
        const double tolerance = fromStair ? around.terrain.tuning().tile / 2 : 0;
        const Flight* flight = stair->flightAt(
            feet, footing.elevation, std::max(stair->slack, std::min(tolerance, stair->rise / 2)));
        if (!flight)
            return;
        std::shift_right(next.stairs.begin(), next.stairs.end(), 1);
        next.stairs.front() = stair->id;
        if (stair->rise > 0)
            next.elevation = flight->elevationAt(feet);
    };
    for (auto id = footing.stairs.rbegin(); id != footing.stairs.rend(); ++id)
        push(around.find(*id));
    for (const Stair* stair : around.stairs)
        if (!std::ranges::contains(footing.stairs, stair->id) &&
            (next.stairs.back() == ObjectId::None))
            push(stair);
    return next;
}

/// Whether a stair's mass is at `point` for someone at `elevation`. In the top-down view so is its
/// picture, which lies flat under the actors and so could not hide one who walked behind it.
bool isInTheWay(const Stair& stair, Vec2 point, double elevation, const Surroundings& around) {
    if (stair.rise == 0 || elevation < *stair.elevation - stair.slack)
        return false;
    const bool onItsFloor = elevation <= *stair.elevation + stair.slack;
    if (onItsFloor &&
        std::ranges::any_of(stair.base, [&](const Polygon& base) { return contains(base, point); }))
        return true;
    return (!onItsFloor || around.terrain.level().grid.orientation != Orientation::Isometric) &&
           stair.surfaceAt(point).value_or(elevation) > elevation;
}

bool holds(const Landing& landing, const Stair& stair, Vec2 feet, double elevation) {
    return std::abs(landing.elevation - elevation) <= stair.slack && contains(landing.area, feet);
}

} // namespace

const Stair* Surroundings::find(ObjectId id) const {
    const auto found =
        std::ranges::find_if(stairs, [&](const Stair* stair) { return stair->id == id; });
    return found == stairs.end() ? nullptr : *found;
}

bool leadsOn(const Landing& landing, const Stair& stair, Vec2 point, const Surroundings& around) {
    for (const double share : {0.25, 0.5, 1.0}) {
        const Vec2 beyond = point + landing.outward * share;
        if (around.terrain.floorNear(beyond, landing.elevation, stair.slack))
            return true;
        for (const Stair* other : around.stairs)
            if (other != &stair && other->rise > 0 &&
                other->flightAt(beyond, landing.elevation, 2 * other->slack))
                return true;
    }
    return false;
}

Tread treadOf(const Footing& footing, Vec2 feet, const Surroundings& around, bool risingOnly) {
    for (const ObjectId id : footing.stairs) {
        const Stair* stair = id == ObjectId::None ? nullptr : around.find(id);
        if (!stair || (risingOnly && stair->rise == 0))
            continue;
        const double tolerance = std::max(stair->slack, stair->rise / 2);
        if (const Flight* flight = stair->flightAt(feet, footing.elevation, tolerance))
            return {stair, flight};
    }
    return {};
}

std::optional<Footing> stepTo(Vec2 to, Vec2 from, const Footing& footing,
                              const Surroundings& around) {
    const Stair* left = treadOf(footing, from, around, true).stair;
    Footing next = onStairs(to, footing, around, left != nullptr);
    if (treadOf(next, to, around, true).stair)
        return next;
    for (const Stair* stair : around.stairs)
        if (stair != left && isInTheWay(*stair, to, footing.elevation, around) &&
            !isInTheWay(*stair, from, footing.elevation, around))
            return std::nullopt;
    const double tolerance = left ? left->slack : around.terrain.tuning().build.stepHeight;
    if (const auto floor = around.terrain.floorNear(to, footing.elevation, tolerance)) {
        next.elevation = *floor;
        return next;
    }
    for (const Stair* stair : around.stairs) {
        for (const Landing& landing : stair->landings) {
            if (holds(landing, *stair, to, footing.elevation) &&
                (stair != left || leadsOn(landing, *stair, to, around))) {
                next.elevation = landing.elevation;
                return next;
            }
        }
    }
    return std::nullopt;
}

Footing footingAt(Vec2 feet, std::optional<double> elevation, const Surroundings& around) {
    if (elevation) {
        Footing footing = onStairs(feet, {*elevation}, around, false);
        if (treadOf(footing, feet, around, true).stair)
            return footing;
        const auto floor = around.terrain.floorNear(feet, *elevation, 0.5);
        const auto covers = [&](const Stair* stair) {
            return stair->surfaceAt(feet) && isInTheWay(*stair, feet, *elevation, around);
        };
        if ((floor || isOnLanding(feet, *elevation, around)) &&
            std::ranges::none_of(around.stairs, covers)) {
            footing.elevation = floor.value_or(*elevation);
            return footing;
        }
    }
    return onStairs(feet, {topAt(feet, around, false)}, around, false);
}

double topAt(Vec2 point, const Surroundings& around, bool filledOnly) {
    double top = around.terrain.topFloor(point, filledOnly);
    for (const Stair* stair : around.stairs)
        top = std::max(top, stair->surfaceAt(point).value_or(top));
    return top;
}

bool isOnLanding(Vec2 feet, double elevation, const Surroundings& around) {
    for (const Stair* stair : around.stairs)
        for (const Landing& landing : stair->landings)
            if (holds(landing, *stair, feet, elevation))
                return true;
    return false;
}

} // namespace stile
