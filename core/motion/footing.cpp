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
        if (std::find(footing.stairs.begin(), footing.stairs.end(), stair->id) ==
                footing.stairs.end() &&
            (next.stairs.back() == ObjectId::None))
            push(stair);
    return next;
}

/// Whether a stair's mass, or its picture, is at `point` for someone at `elevation`.
bool isInTheWay(const Stair& stair, Vec2 point, double elevation) {
    if (stair.rise == 0 || elevation < *stair.elevation - stair.slack)
        return false;
    return std::any_of(stair.flights.begin(), stair.flights.end(),
                       [&](const Flight& flight) {
                           return contains(flight.area, point) &&
                                  flight.elevationAt(point) > elevation;
                       }) ||
           (elevation <= *stair.elevation + stair.slack &&
            std::any_of(stair.base.begin(), stair.base.end(),
                        [&](const Polygon& base) { return contains(base, point); }));
}

/// Whether a landing bridges to anything from `point`, where its stair ends.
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

bool holds(const Landing& landing, const Stair& stair, Vec2 feet, double elevation) {
    return std::abs(landing.elevation - elevation) <= stair.slack && contains(landing.area, feet);
}

} // namespace

const Stair* Surroundings::find(ObjectId id) const {
    const auto found = std::find_if(stairs.begin(), stairs.end(),
                                    [&](const Stair* stair) { return stair->id == id; });
    return found == stairs.end() ? nullptr : *found;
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
        if (stair != left && isInTheWay(*stair, to, footing.elevation) &&
            !isInTheWay(*stair, from, footing.elevation))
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
            return std::any_of(stair->flights.begin(), stair->flights.end(),
                               [&](const Flight& f) { return contains(f.area, feet); }) &&
                   isInTheWay(*stair, feet, *elevation);
        };
        if ((floor || isOnLanding(feet, *elevation, around)) &&
            std::none_of(around.stairs.begin(), around.stairs.end(), covers)) {
            footing.elevation = floor.value_or(*elevation);
            return footing;
        }
    }
    double top = around.terrain.topFloor(feet);
    for (const Stair* stair : around.stairs)
        for (const Flight& flight : stair->flights)
            if (stair->rise > 0 && contains(flight.area, feet))
                top = std::max(top, flight.elevationAt(feet));
    return onStairs(feet, {top}, around, false);
}

bool isOnLanding(Vec2 feet, double elevation, const Surroundings& around) {
    for (const Stair* stair : around.stairs)
        for (const Landing& landing : stair->landings)
            if (holds(landing, *stair, feet, elevation))
                return true;
    return false;
}

} // namespace stile
