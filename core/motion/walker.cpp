#include "core/motion/walker.h"

#include "core/motion/free_spot.h"

namespace stile {
namespace {

/// How far short of a border, in pixels, the feet stop, and how far past it they look.
constexpr double hair = 1e-6;

double farthest(const Polygon& shape, Vec2 way) {
    double most = dot(shape.front(), way);
    for (const Vec2 point : shape)
        most = std::max(most, dot(point, way));
    return most;
}

/// One tick's walk. It goes in straight legs, each ending where the footing may change or at a
/// wall, so that a stair acts from exactly its edge.
class Stride {
public:
    Stride(Walker& walker, const Surroundings& around, Polygon& path)
        : walker_(walker), around_(around), tuning_(around.terrain.tuning()), path_(path) {}

    void run() {
        constexpr int mostLegs = 400;
        constexpr int mostStalls = 4;
        for (int leg = 0; leg < mostLegs && stalls_ < mostStalls && left_ > 0 && walker_.grounded();
             ++leg) {
            active_ = treadOf(walker_.footing, walker_.feet, around_, false);
            rising_ = treadOf(walker_.footing, walker_.feet, around_, true);
            const Vec2 motion = slid(wanted());
            if (length(motion) < hair)
                return;
            takeLeg(motion);
            path_.push_back(walker_.feet);
        }
    }

private:
    struct Contact {
        Impact impact;
        const SolidPiece* obstacle = nullptr;
        Vec2 offset;
    };

    /// How far the feet are along the edge that their detour follows. Negative when not on one.
    double detourGone() const {
        const Walker::Detour& detour = walker_.detour;
        if (!active_.stair || detour.stair != active_.stair->id ||
            std::abs(walker_.feet.y - detour.start.y) > 100 * hair)
            return -1;
        return (walker_.feet.x - detour.start.x) * detour.side;
    }

    bool onDetour() const {
        const bool onward = walker_.velocity.x * walker_.detour.side > 0;
        return walker_.velocity.y == 0 && detourGone() > (onward ? -hair : hair) / 100;
    }

    /// The motion for the rest of the tick, walls apart.
    Vec2 wanted() const {
        const Vec2 flat = walker_.velocity * (tickSeconds * left_);
        if (!active_.stair || !around_.stairCorrection)
            return flat;
        const Vec2 bent = active_.flight->bend(flat, active_.stair->factors);
        if (!onDetour())
            return bent;
        return active_.stair->rise > 0 ? Vec2{bent.x, 0} : flat;
    }

    /// A wall pushes at right angles to itself on the ground, which an isometric view squashes.
    Vec2 pushOf(Vec2 normal) const {
        const double squash = rising_.stair ? 1 : tuning_.groundSquash;
        return {normal.x, normal.y * squash * squash};
    }

    /// What is left of `motion` along the wall that the walker is against.
    Vec2 slid(Vec2 motion) const {
        if (dot(motion, wall_) >= 0)
            return motion;
        // What a side stair adds comes from going along it, which an upright wall ends.
        if (active_.stair && !isVertical(active_.flight->uphill) && std::abs(wall_.y) < 0.1)
            motion.y = walker_.velocity.y * tickSeconds * left_;
        const Vec2 push = pushOf(wall_);
        const Vec2 along = motion - push * (dot(motion, wall_) / dot(push, wall_));
        return along * std::min(1.0, length(motion) / length(along));
    }

    void advance(Vec2 motion, double share) {
        walker_.feet += motion * share;
        left_ *= 1 - share;
        if (rising_.flight)
            walker_.footing.elevation = rising_.flight->elevationAt(walker_.feet);
        stalls_ = length(motion) * share > 1000 * hair ? 0 : stalls_;
    }

    void takeLeg(Vec2 motion) {
        const auto contact = firstContact(walker_.feet, motion);
        double free = contact ? contact->impact.time : 1;
        bool detourEnds = false;
        if (onDetour() && motion.x * walker_.detour.side < 0 &&
            detourGone() < std::abs(motion.x) * free) {
            free = detourGone() / std::abs(motion.x);
            detourEnds = true;
        }
        // A border that the leg would end on is dealt with now.
        const double margin = hair / length(motion);
        const auto border = firstBorder({walker_.feet, walker_.feet + motion * (1 + margin)});
        if (border && border->time * (1 + margin) <= free + (contact ? -margin : margin)) {
            cross(motion, border->time * (1 + margin), border->normal);
            return;
        }
        advance(motion, border ? std::clamp(border->time - margin, 0.0, free) : free);
        if (!contact || detourEnds)
            return;
        ++stalls_;
        const std::optional<Contact> earlier = std::exchange(lastContact_, contact);
        const Vec2 rest = motion * (1 - free);
        if (wall_ == Vec2{} ? slipPast(*contact, rest)
                            : passLip(*contact, wall_, rest) ||
                                  (earlier && passLip(*earlier, contact->impact.normal, rest)))
            return;
        wall_ = contact->impact.normal;
    }

    void cross(Vec2 motion, double time, Vec2 normal) {
        const double margin = hair / length(motion);
        const Vec2 beyond = walker_.feet + motion * (time + margin);
        const double share = std::clamp(time - margin, 0.0, 1.0);
        advance(motion, share);
        if (startsDetour(beyond, normal)) {
            walker_.detour = {active_.stair->id, walker_.feet, motion.x > 0 ? 1.0 : -1.0};
            ++stalls_;
        } else if (const auto next = footingPast(beyond, normal)) {
            if (next->activeStair() != walker_.footing.activeStair())
                wall_ = {};
            left_ -= left_ * std::min(1.0, (time + margin - share) / (1 - share + 1e-300));
            walker_.feet = beyond;
            walker_.footing = *next;
        } else if (!startDrop(beyond)) {
            wall_ = normal;
            ++stalls_;
            // Sliding along it from a little further off keeps clear of the corners in it.
            const Vec2 back = walker_.feet + normal * (20 * hair);
            if (const auto same = stepTo(back, walker_.feet, walker_.footing, around_);
                same && same->stairs == walker_.footing.stairs &&
                !firstContact(walker_.feet, back - walker_.feet))
                walker_.feet = back;
        }
    }

    /// A stair that bends the walker off its side, only for the stick to push it on again, would
    /// hold it there. Its side is a wall then.
    std::optional<Footing> footingPast(Vec2 beyond, Vec2 normal) const {
        const auto next = stepTo(beyond, walker_.feet, walker_.footing, around_);
        if (!next || !active_.stair || next->activeStair() == active_.stair->id)
            return next;
        const Tread there = treadOf(*next, beyond, around_, false);
        const Vec2 onward = there.stair && around_.stairCorrection
                                ? there.flight->bend(walker_.velocity, there.stair->factors)
                                : walker_.velocity;
        return dot(normalised(onward), normal) > 1e-6 ? std::nullopt : next;
    }

    bool startsDetour(Vec2 beyond, Vec2 normal) const {
        return active_.stair && around_.stairCorrection && walker_.velocity.y == 0 &&
               std::abs(normal.x) < 1e-9 && active_.stair->flights.size() == 1 &&
               active_.flight->foot.from.x == active_.flight->foot.to.x &&
               !contains(active_.flight->area, beyond) && !onDetour();
    }

    bool startDrop(Vec2 beyond) {
        const double elevation = walker_.footing.elevation;
        const auto allows = [&](const Ledge* ledge) {
            return contains(ledge->area, beyond) &&
                   std::abs(ledge->elevation.value_or(elevation) - elevation) <= tuning_.tile / 4;
        };
        if (elevation <= 0 || std::ranges::none_of(around_.ledges, allows))
            return false;
        const double floor = around_.terrain.floorBeneath(beyond, elevation);
        const auto landing = nearestFreeSpot(around_.terrain, beyond + Vec2{0, elevation - floor},
                                             floor, tuning_.build.size.x * 0.75);
        if (!landing)
            return false;
        const double seconds = std::sqrt(2 * (elevation - floor) / std::max(tuning_.gravity, 1.0));
        walker_.feet = beyond;
        walker_.footing.stairs = {};
        walker_.drop = {std::max(1, ceilToInt(seconds * ticksPerSecond)), 0, *landing, floor};
        return true;
    }

    /// Its dot product with a motion is how far that goes to `side`, which is along the face met.
    Vec2 gaugeOf(const Contact& contact, Vec2 side) const {
        const Vec2 across = perpendicular(pushOf(contact.impact.normal));
        return across / dot(across, side);
    }

    /// How far the body must go to `side` to be clear of what it met.
    double shiftPast(const Contact& contact, Vec2 side) const {
        const Vec2 gauge = gaugeOf(contact, side);
        return std::max(hair, farthest(contact.obstacle->shape.outline, gauge) +
                                  farthest(tuning_.body, -gauge) +
                                  dot(contact.offset - walker_.feet, gauge));
    }

    Vec2 onwardFrom(const Contact& contact) const {
        return -normalised(pushOf(contact.impact.normal));
    }

    bool leadsRound(const Contact& contact, Vec2 sidestep) const {
        return !firstContact(walker_.feet, sidestep) &&
               !firstContact(walker_.feet + sidestep, onwardFrom(contact));
    }

    /// A sidestep is a leg like any other, and takes as much of the tick as it is long.
    void sidestep(Vec2 step, Vec2 instead) {
        const double budget = left_;
        takeLeg(step);
        left_ = budget * std::max(0.0, 1 - length(step) / length(instead));
    }

    /// Leads the walker round the corner of an obstacle that it only just ran into.
    bool slipPast(const Contact& contact, Vec2 motion) {
        const Vec2 along = perpendicular(contact.impact.normal);
        const double speed = length(motion);
        const double drift = dot(motion, gaugeOf(contact, along));
        if (slipped_ || std::abs(drift) > 0.5 * speed)
            return false;
        slipped_ = true;
        // The shorter way round comes first, and of two alike the one up the screen.
        const double lead = shiftPast(contact, -along) - shiftPast(contact, along);
        const double first = (std::abs(lead) > hair ? lead > 0 : along.y < 0) ? 1 : -1;
        for (const double sign : {first, -first}) {
            const Vec2 side = along * sign;
            const double shift = shiftPast(contact, side);
            if (shift > tuning_.cornerSlip || drift * sign < -0.01 * speed ||
                !leadsRound(contact, side * shift))
                continue;
            sidestep(side * std::min(shift, speed), motion);
            return true;
        }
        return false;
    }

    /// Takes a cornered walker past what stands out from a wall by no more than a step.
    bool passLip(const Contact& lip, Vec2 wall, Vec2 motion) {
        const Vec2 along = perpendicular(lip.impact.normal);
        const Vec2 side = dot(along, wall) > 0 ? along : -along;
        const double shift = shiftPast(lip, side);
        if (passedLip_ || dot(side, wall) < 0.1 || shift > tuning_.build.stepHeight ||
            !leadsRound(lip, side * shift))
            return false;
        passedLip_ = true;
        wall_ = {};
        sidestep(side * shift, motion);
        // A little way onto it, since from its very corner the walker could slide back.
        sidestep(onwardFrom(lip) * (1000 * hair), motion);
        wall_ = wall;
        return true;
    }

    std::optional<Contact> firstContact(Vec2 from, Vec2 motion) const {
        const double elevation = walker_.footing.elevation;
        const Rect feet = Rect::between(from, from + motion);
        const Rect swept = reachOf(tuning_, feet, 0);
        std::optional<Contact> first;
        around_.terrain.forEachSolid(
            reachOf(tuning_, feet, elevation), [&](const SolidPiece& solid) {
                const auto offset = solid.offsetFor(elevation, tuning_.build.stepHeight);
                if (!offset || !solid.bounds.moved(*offset).touches(swept))
                    return;
                const auto impact =
                    sweep(tuning_.body, from - *offset, motion, solid.shape.outline);
                if (!impact || (first && !comesBefore(*impact, first->impact, motion)) ||
                    (solid.shape.oneWay && (impact->overlapping || impact->normal.y >= 0)) ||
                    (solid.plateau && (rising_.stair || isOnLanding(from, elevation, around_))))
                    return;
                first = {*impact, &solid, *offset};
            });
        return first;
    }

    std::optional<Impact> firstBorder(const Segment& way) const {
        std::optional<Impact> first;
        if (!rising_.stair)
            first = around_.terrain.nextCellBorder(way, walker_.footing.elevation);
        const auto consider = [&](const Polygon& area) {
            for (std::size_t i = 0; i < area.size(); ++i) {
                const Segment edge{area[i], area[i + 1 < area.size() ? i + 1 : 0]};
                const auto time = crossing(way, edge);
                if (!time || (first && first->time <= *time))
                    continue;
                const Vec2 normal = normalised(perpendicular(edge.to - edge.from));
                first = {*time, dot(normal, way.to - way.from) < 0 ? normal : -normal};
            }
        };
        for (const Stair* stair : around_.stairs) {
            for (const Flight& flight : stair->flights)
                consider(flight.area);
            for (const Landing& landing : stair->landings)
                consider(landing.area);
            for (const Polygon& base : stair->base)
                consider(base);
        }
        return first;
    }

    Walker& walker_;
    const Surroundings& around_;
    const Tuning& tuning_;
    Polygon& path_;
    Tread active_;
    Tread rising_;
    double left_ = 1; ///< The share of the tick.
    Vec2 wall_;       ///< The normal of what it slides along, if anything.
    int stalls_ = 0;  ///< Contacts since it last got anywhere.
    std::optional<Contact> lastContact_;
    bool slipped_ = false;
    bool passedLip_ = false;
};

void fall(Walker& walker, const Surroundings& around) {
    Walker::Drop& drop = walker.drop;
    double& elevation = walker.footing.elevation;
    // Over the ground it drifts evenly to where it lands, while the fall gathers speed.
    const Vec2 over = lerp(walker.feet + Vec2{0, elevation}, drop.landing + Vec2{0, drop.floor},
                           1.0 / drop.ticksLeft);
    const double gained = around.terrain.tuning().gravity * tickSeconds;
    elevation = std::max(drop.floor, elevation - (drop.speed + gained / 2) * tickSeconds);
    drop.speed += gained;
    walker.feet = over - Vec2{0, elevation};
    if (--drop.ticksLeft > 0)
        return;
    walker.feet = drop.landing;
    walker.footing = footingAt(walker.feet, drop.floor, around);
    drop = {};
}

} // namespace

double walkingReach(const Walker& walker, double topSpeed, const Tuning& tuning) {
    const double fastest = std::max(topSpeed, length(walker.velocity)) * fields::sideUp.max;
    const double fall = walker.grounded() ? 0 : distance(walker.feet, walker.drop.landing);
    return fastest * tickSeconds + fall + tuning.tile + tuning.build.size.x;
}

void walk(Walker& walker, Vec2 stick, double topSpeed, const Surroundings& around, Polygon& path) {
    const Vec2 target = stick * (topSpeed / std::max(1.0, length(stick)));
    walker.velocity = driven(walker.velocity, target, around.terrain.tuning().groundGain, topSpeed);
    if (walker.grounded()) {
        Stride(walker, around, path).run();
    } else {
        fall(walker, around);
        path.push_back(walker.feet);
    }
}

} // namespace stile
