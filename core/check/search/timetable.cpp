#include "core/check/search/timetable.h"

#include "core/motion/free_spot.h"

namespace stile::search {
namespace {

constexpr int longestSettling = 20 * ticksPerSecond;
constexpr int longestStage = 30 * ticksPerSecond;
constexpr double mostStages = 48;

double lengthOf(const Route& route) {
    double sum = 0;
    Vec2 last = route.corners().back();
    for (const Vec2 corner : route.corners())
        sum += distance(std::exchange(last, corner), corner);
    return sum;
}

} // namespace

Vec2 jumpReachOf(const Tuning& tuning) {
    const double seconds = 2 * tuning.jumpSpeed / std::max(tuning.gravity, 1.0);
    return Vec2{tuning.speed, tuning.jumpSpeed / 4} * seconds;
}

Timetable::Timetable(Playfield& field, Things things, const Motion& player)
    : tuning_(field.tuning()), index_(16 * tuning_.tile) {
    if (const auto* actor = std::get_if<Platformer>(&player))
        settle(field, things, *actor);
    for (const Mover& mover : things.movers())
        addLine(field, mover);
}

void Timetable::settle(Playfield& field, Things& things, const Platformer& player) {
    const auto anyLoose = [&](auto&& test) {
        return std::ranges::any_of(things.movers(),
                                   [&](const Mover& mover) { return mover.loose && test(mover); });
    };
    if (!anyLoose([](const Mover&) { return true; }))
        return;
    // Longer than Box2D takes to put a body to sleep.
    constexpr int calm = 40;
    int lastMoved = 0;
    for (int tick = 1; tick <= lastMoved + calm; ++tick) {
        if (tick > longestSettling) {
            settledAt_.reset();
            return;
        }
        Platformer bystander = player;
        things.step(field, bystander);
        if (anyLoose([](const Mover& mover) { return mover.moved != Vec2{}; }))
            lastMoved = tick;
    }
    settledAt_ = lastMoved;
}

void Timetable::addLine(const Playfield& field, const Mover& mover) {
    Line line{.resting = mover, .thing = field.find<Thing>(mover.id), .swept = mover.bounds};
    line.resting.moved = {};
    const Route* route = mover.loose ? nullptr : field.find<Route>(line.thing->route);
    if (route && line.thing->speed > 0 && lengthOf(*route) > 0) {
        line.route = route;
        line.travelled = {route->nearestTo(line.thing->centre).travelled};
        line.offset = line.thing->centre - route->at(line.travelled.front());
        line.period = lengthOf(*route) / line.thing->speed * ticksPerSecond;
        const Rect trip = boundsOf(route->corners()).moved(line.offset);
        line.swept = {trip.min - line.thing->size / 2, trip.max + line.thing->size / 2};
    }
    index_.insert(line.swept, lines_.size());
    lines_.push_back(std::move(line));
}

Vec2 Timetable::Line::centreAt(int tick) {
    while (std::ssize(travelled) <= tick)
        travelled.push_back(travelled.back() + thing->speed * tickSeconds);
    return tick <= 0 ? thing->centre : route->at(travelled[tick]) + offset;
}

std::span<const Mover> Timetable::near(const Rect& area, int tick) {
    found_.clear();
    index_.forEachTouching(area, [&](std::size_t line) { found_.push_back(line); });
    std::ranges::sort(found_);
    // The outlines' storage is used again from call to call.
    movers_.resize(std::max(movers_.size(), found_.size()));
    auto mover = movers_.begin();
    for (const std::size_t index : found_) {
        Line& line = lines_[index];
        *mover = line.resting;
        if (line.route) {
            const Vec2 centre = line.centreAt(tick);
            Polygon& outline = mover->shape.outline;
            outline = line.thing->outline;
            outline = transformed(std::move(outline), Affine::translation(centre));
            mover->bounds = boundsOf(outline);
            mover->moved = centre - line.centreAt(tick - 1);
        }
        ++mover;
    }
    return {movers_.begin(), mover};
}

Timetable::Timing Timetable::timingAt(const Platformer& actor, int tick) const {
    const Rect body = reachOf(tuning_, {actor.feet, actor.feet}, 0);
    const Vec2 jump = jumpReachOf(tuning_);
    const Rect reach{body.min - jump, body.max + Vec2{jump.x, 16 * tuning_.tile}};
    Timing timing;
    double least = INFINITY;
    double period = 0;
    index_.forEachTouching(reach.grown(2 * tuning_.tile), [&](std::size_t index) {
        const Line& line = lines_[index];
        if (!line.route)
            return;
        const double tiles = line.period * tickSeconds * line.thing->speed / tuning_.tile;
        const double stageTicks = line.period / std::clamp(std::round(tiles), 4.0, mostStages);
        const auto stage = static_cast<std::uint32_t>(std::fmod(tick, line.period) / stageTicks) +
                           static_cast<std::uint32_t>(index) * 64 + 1;
        timing.outOfStep |= stageTicks > longestStage ||
                            (timing.platforms++ > 0 && std::abs(period - line.period) > 1e-6);
        period = line.period;
        timing.joint = timing.joint * 1000003 + stage;
        timing.inTheWay |= line.swept.touches(body);
        const bool carries = line.resting.id == actor.carrier;
        const Vec2 closest{std::clamp(actor.feet.x, line.swept.min.x, line.swept.max.x),
                           std::clamp(actor.feet.y, line.swept.min.y, line.swept.max.y)};
        if (const double away = carries ? -1 : distance(closest, actor.feet); away < least) {
            least = away;
            timing.riding = carries;
            timing.nearest = stage;
            timing.stageTicks = std::min(ceilToInt(stageTicks), longestStage);
        }
    });
    return timing;
}

} // namespace stile::search
