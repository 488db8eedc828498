#include "core/motion/side_sweep.h"

namespace stile {
namespace {

/// A floor must go on for this far, in pixels, to count as going on.
constexpr double onward = 1e-7;
/// Floors this close in height, in pixels, meet.
constexpr double level = 2e-3;

bool spans(const Barrier& floor, double x, double margin = 0) {
    return x >= floor.from.x - margin && x <= floor.to.x + margin;
}

double endOf(const Barrier& floor, double side) {
    return side > 0 ? floor.to.x : floor.from.x;
}

} // namespace

SideSweep::SideSweep(Terrain& terrain, MoversInPlay movers, Vec2 feet, Vec2 travel, Polygon& path)
    : build_(terrain.tuning().build), path_(path) {
    const double steepest = std::min(1 / build_.flattestNormal, 60.0);
    const auto within = [&](Vec2 distance) {
        // Sliding off a steep slope turns a fall sideways, and a walk looks half a body ahead.
        const double across =
            distance.x + build_.size.x / 2 + std::min(distance.y * steepest, 4 * distance.y) + 1;
        const Vec2 reach{across, distance.y + (distance.x + build_.size.x / 2) * steepest +
                                     2 * build_.stepHeight + 1};
        return Rect{feet - reach, feet + reach};
    };
    Vec2 pushed;
    movers_ = movers.touching(within(travel).grown(build_.size.x + build_.size.y));
    for (const Mover* mover : movers_)
        pushed = {std::max(pushed.x, std::abs(mover->moved.x)),
                  std::max(pushed.y, std::abs(mover->moved.y))};
    barriers_.reserve(16);
    terrain.addBarriersNear(within(travel + pushed), barriers_);
    for (const Mover* mover : movers_) {
        const std::size_t first = barriers_.size();
        addBarriers(outlineOf(mover->shape), build_, barriers_);
        for (Barrier& barrier : std::span(barriers_).subspan(first))
            barrier.mover = mover->id;
    }
}

const Mover* SideSweep::findMover(ObjectId id) const {
    const auto found =
        std::ranges::find_if(movers_, [&](const Mover* mover) { return mover->id == id; });
    return found == movers_.end() ? nullptr : *found;
}

bool SideSweep::holds(const Barrier& barrier) const {
    return barrier.walkable() && !(barrier.oneWay && passOneWays_);
}

template <class Filter>
std::optional<SideSweep::Hit> SideSweep::firstHit(Vec2 from, Vec2 motion, Filter&& counts) const {
    std::optional<Hit> first;
    for (const Barrier& barrier : barriers_) {
        const auto time = timeToReach(barrier, from, motion);
        if (!time || (barrier.oneWay && passOneWays_))
            continue;
        // On a corner a floor wins, and otherwise the flatter side, whichever is listed first.
        const auto rank = [](const Barrier& b) { return b.walkable() + std::abs(b.normal.y); };
        const double lead = first ? (first->time - *time) * length(motion) : 1;
        const bool earlier = lead > 1e-9 || (lead > -1e-9 && rank(barrier) > rank(*first->barrier));
        if (earlier && counts(barrier, *time))
            first = {*time, &barrier};
    }
    return first;
}

std::optional<SideSweep::Hit> SideSweep::firstHitOn(ObjectId mover, Vec2 from, Vec2 motion) const {
    return firstHit(from, motion, [&](const Barrier& b, double) { return b.mover == mover; });
}

const Barrier* SideSweep::highestFloor(Vec2 feet, double above, double below) const {
    const Barrier* best = nullptr;
    double highest = feet.y + below;
    for (const Barrier& floor : barriers_) {
        if (!holds(floor) || !spans(floor, feet.x, onward))
            continue;
        if (const double y = floor.heightAt(feet.x); y >= feet.y - above && y <= highest) {
            best = &floor;
            highest = y;
        }
    }
    return best;
}

bool SideSweep::hasSolidFloor(Vec2 feet) const {
    return std::ranges::any_of(barriers_, [&](const Barrier& floor) {
        return floor.walkable() && !floor.oneWay && spans(floor, feet.x) &&
               std::abs(floor.heightAt(feet.x) - feet.y) <= level;
    });
}

/// The floor to go on along: of those at the feet the one that rises most, else one within a step.
const Barrier* SideSweep::floorOnward(Vec2 feet, double side, const Barrier* last) const {
    const Barrier* best = nullptr;
    std::pair<double, double> bestRank;
    for (const Barrier& floor : barriers_) {
        if (!holds(floor) || !spans(floor, feet.x, level) ||
            (side != 0 && (endOf(floor, side) - feet.x) * side <= onward))
            continue;
        const double drop = floor.heightAt(feet.x) - feet.y;
        // A slope has fallen away under the half of the body that hung over a ledge.
        const bool overhung = last && last->kind == Barrier::Kind::Overhang;
        const double reach = overhung ? std::abs(floor.slope()) * build_.size.x / 2 : 0;
        if (drop < -build_.stepHeight - level || drop > build_.stepHeight + reach + level)
            continue;
        const std::pair rank{std::abs(drop) <= level ? 0 : std::abs(drop),
                             side != 0 ? floor.slope() * side : drop};
        if (!best || rank < bestRank) {
            best = &floor;
            bestRank = rank;
        }
    }
    return best;
}

/// Whether the ground ahead takes the feet over a wall that the body's lower corner has met.
bool SideSweep::groundLeadsOver(const Barrier& wall, Vec2 feet, double side) const {
    const double ahead = (wall.top.x - feet.x) * side;
    if (ahead < -level || ahead > build_.size.x / 2 + build_.stepHeight + level)
        return false;
    const Barrier* floor = nullptr;
    while ((wall.top.x - feet.x) * side > onward) {
        floor = floorOnward(feet, side, floor);
        if (!floor)
            return false;
        const double end = endOf(*floor, side);
        const double x = (end - wall.top.x) * side > 0 ? wall.top.x : end;
        const Vec2 from{feet.x, floor->heightAt(feet.x)};
        const Vec2 motion = Vec2{x, floor->heightAt(x)} - from;
        const auto ramp = firstHit(from, motion, [&](const Barrier& other, double time) {
            return other.walkable() && time * std::abs(motion.x) > level;
        });
        feet = from + motion * (ramp ? ramp->time : 1);
    }
    return feet.y <= wall.top.y + level || stepOver(wall, feet, side);
}

/// Where feet at the bottom of a low wall get to by stepping onto it.
std::optional<Vec2> SideSweep::stepOver(const Barrier& wall, Vec2 feet, double side) const {
    const double rise = feet.y - wall.top.y;
    if (rise > build_.stepHeight + level || std::abs(wall.top.x - feet.x) > rise + level)
        return std::nullopt;
    const Barrier* floor = floorOnward(wall.top, side, nullptr);
    if (!floor || floor->heightAt(wall.top.x) > wall.top.y + level ||
        floor->heightAt(wall.top.x) < wall.top.y - level || !hasHeadroom(feet, rise))
        return std::nullopt;
    return wall.top;
}

bool SideSweep::hasHeadroom(Vec2 feet, double rise) const {
    return rise <= level || !firstHit(feet, {0, -rise}, [](const Barrier& barrier, double) {
               return barrier.kind == Barrier::Kind::Clearance;
           });
}

/// What a walk along `motion` meets first: a wall, or a floor that rises across its own.
std::optional<SideSweep::Hit> SideSweep::firstOnWalk(Vec2 feet, Vec2 motion, double side) const {
    return firstHit(feet, motion, [&](const Barrier& barrier, double time) {
        const Vec2 at = feet + motion * time;
        const bool ahead = time * std::abs(motion.x) > onward;
        if (barrier.walkable())
            return ahead && (endOf(barrier, side) - at.x) * side > onward;
        if (barrier.kind == Barrier::Kind::Surface)
            return barrier.top.y < at.y - level;
        // The walk pauses even at a wall that it may pass, to take the floor that leads over it.
        return ahead || !groundLeadsOver(barrier, at, side);
    });
}

SideSweep::Walked SideSweep::walk(Vec2& feet, double distance, bool alongGround) {
    const double side = distance > 0 ? 1 : distance < 0 ? -1 : 0;
    Walked walked{floorOnward(feet, 0, nullptr), nullptr, std::abs(distance)};
    // What rises under someone who has no room above leaves them behind.
    if (!walked.floor || !hasHeadroom(feet, feet.y - walked.floor->heightAt(feet.x)))
        return {nullptr, nullptr, walked.left};
    feet.y = walked.floor->heightAt(feet.x);
    const auto meet = [&](const Barrier& wall) {
        const auto top =
            wall.kind == Barrier::Kind::Surface ? stepOver(wall, feet, side) : std::nullopt;
        if (top)
            walked.left -= std::min(walked.left, std::abs(top->x - std::exchange(feet, *top).x));
        else if (wall.kind == Barrier::Kind::Surface || !groundLeadsOver(wall, feet, side))
            walked.wall = &wall;
    };
    constexpr int mostLegs = 1000;
    for (int leg = 0; leg < mostLegs && !walked.wall && walked.left > 0; ++leg) {
        const Barrier* floor = floorOnward(feet, side, walked.floor);
        if (!floor) {
            // The ground ends here, at a wall or else at a drop.
            const auto wall = firstHit(feet - Vec2{0, level}, {side * level, 0},
                                       [](const Barrier& b, double) { return !b.walkable(); });
            if (!wall)
                return {nullptr, nullptr, walked.left};
            meet(*wall->barrier);
            continue;
        }
        if (!hasHeadroom(feet, feet.y - floor->heightAt(feet.x)))
            break;
        walked.floor = floor;
        feet.y = floor->heightAt(feet.x);
        const double across = alongGround ? -floor->normal.y : 1;
        const double wanted = walked.left * across;
        double run = std::min(wanted, (endOf(*floor, side) - feet.x) * side);
        const auto hit = firstOnWalk(feet, Vec2{1, floor->slope()} * (run * side), side);
        run *= hit ? hit->time : 1;
        feet.x += run * side;
        feet.y = floor->heightAt(feet.x);
        walked.left = (wanted - run) / across;
        path_.push_back(feet);
        if (hit && !hit->barrier->walkable())
            meet(*hit->barrier);
    }
    return walked;
}

void SideSweep::clearWalls(Vec2& feet) {
    for (const Barrier& wall : barriers_) {
        const Rect span = Rect::between(wall.from, wall.to);
        if (wall.kind != Barrier::Kind::Clearance || std::abs(wall.normal.x) < 0.5 ||
            feet.y <= span.min.y || feet.y >= span.max.y)
            continue;
        const double push = dot(wall.from - feet, wall.normal) / wall.normal.x;
        const double half = build_.size.x / 2;
        // Over a slope that leads up to the wall, the body's corner may stay in it.
        if (push * wall.normal.x > level && std::abs(push) <= half + level &&
            !highestFloor(feet, 0, half / build_.flattestNormal + build_.stepHeight))
            fly(feet, {push, 0});
    }
}

SideSweep::Flown SideSweep::fly(Vec2& feet, Vec2 motion, ObjectId ignored) {
    Flown flown{.left = 1};
    double ownY = motion.y; // Without what a ceiling adds.
    for (int leg = 0; leg < 6 && motion != Vec2{}; ++leg) {
        const auto hit = firstHit(feet, motion, [&](const Barrier& barrier, double time) {
            const double side = std::copysign(1, motion.x);
            const bool leaving = barrier.walkable() && motion.x != 0 &&
                                 (endOf(barrier, side) - feet.x - motion.x * time) * side <= onward;
            return !leaving && (barrier.mover != ignored || ignored == ObjectId::None);
        });
        const double share = hit ? hit->time : 1;
        feet += motion * share;
        path_.push_back(feet);
        if (!hit)
            break;
        motion = motion * (1 - share);
        ownY *= 1 - share;
        flown.left *= 1 - share;
        const Barrier& barrier = *hit->barrier;
        const Vec2 normal = barrier.normal;
        if (barrier.walkable()) {
            feet.y = barrier.heightAt(feet.x);
            flown.floor = &barrier;
            break;
        }
        if (normal.y > 0.5) {
            // A ceiling ends a rise, and leads the head along itself without pushing sideways.
            flown.ceiling = true;
            ownY = std::max(ownY, 0.0);
            motion.y = std::max(-motion.x * normal.x / normal.y, 0.0);
        } else if (flown.wall && flown.wall->normal.x * normal.x < 0) {
            flown.wedged = motion.y > 0;
            flown.ceiling |= motion.y < 0;
            break;
        } else {
            // A wall never changes the vertical motion, so nobody is thrown up a steep slope.
            flown.wall = &barrier;
            motion = {-ownY * normal.y / normal.x, ownY};
        }
    }
    return flown;
}

} // namespace stile
