#include "core/check/search/course.h"

#include "core/motion/free_spot.h"

#include <cassert>

namespace stile::search {
namespace {

void note(Trial& trial, const Input& input) {
    if (trial.count == 0 || trial.stretches[trial.count - 1].input != input) {
        assert(trial.count < trial.stretches.size());
        trial.stretches[trial.count++] = {0, input};
    }
    ++trial.stretches[trial.count - 1].ticks;
}

Rect boundsOfContent(Terrain& terrain, Vec2 start) {
    const Level& level = terrain.level();
    Rect bounds{start, start};
    const Rect cells = level.grid.pixelBounds(level.cellBounds());
    for (const FlatLayer& layer : terrain.layers()) {
        bounds = bounds.united(cells.moved(layer.offset));
        if (const auto* content = layer.layer->as<ObjectLayer>())
            for (const Object& object : content->objects)
                bounds = bounds.united(boundsOf(drawnOutline(level, layer, object)));
    }
    return bounds;
}

bool holdsFeet(const Trigger& trigger, Vec2 feet) {
    // Feet on the floor that a goal stands on are in it.
    const auto covers = [&](Vec2 point) {
        return std::ranges::any_of(trigger.pieces,
                                   [&](const Polygon& piece) { return contains(piece, point); });
    };
    return covers(feet + Vec2{-0.5, -0.01}) && covers(feet + Vec2{0.5, -0.01});
}

} // namespace

bool Traveller::supported() const {
    const auto* actor = std::get_if<Platformer>(&motion);
    return actor ? actor->grounded || actor->climbing : std::get<Walker>(motion).grounded();
}

Course::Course(Playfield& field, Things things, const Motion& player)
    : field_(field), timetable_(field, std::move(things), player),
      start_{player, {feetOf(player), elevationOf(player)}}, body_(reachOf(tuning(), {}, 0)),
      triggers_(16 * tuning().tile) {
    for (const auto& [id, role] : field.roles())
        if (const auto* trigger = std::get_if<Trigger>(&role);
            trigger && trigger->effect != Trigger::Effect::None)
            for (const Polygon& piece : trigger->pieces)
                triggers_.insert(boundsOf(piece), id);
    if (field.level().infinite && tuning().view != View::Side)
        limits_ = boundsOfContent(field.terrain(), start_.feet())
                      .grown(4 * tuning().tile + 2 * tuning().build.size.x);
}

std::span<const Mover> Course::moversNear(const Traveller& traveller) {
    const auto* actor = std::get_if<Platformer>(&traveller.motion);
    if (!actor || timetable_.empty())
        return {};
    const double travel = (length(actor->velocity) + length(actor->carried)) * tickSeconds;
    return timetable_.near(body_.moved(actor->feet).grown(2 * travel + tuning().tile),
                           traveller.tick);
}

bool Course::touchesLoose(std::span<const Mover> movers, const Rect& swept) const {
    const auto touches = [&](const Mover& mover) {
        return mover.loose && mover.bounds.grown(tuning().tile / 8).touches(swept);
    };
    return std::ranges::any_of(movers, touches);
}

bool Course::isNearTrigger(const Rect& area) const {
    bool near = false;
    triggers_.forEachTouching(area, [&](ObjectId) { near = true; });
    return near;
}

void Course::lookAround(const Rect& area) {
    if (vicinity_.area.contains(area.min) && vicinity_.area.contains(area.max))
        return;
    const Rect wider = area.grown(4 * tuning().tile);
    vicinity_ = {wider.grown(-1), isNearTrigger(wider), false};
    field_.terrain().forEachMarked(wider, [&](const SolidPiece& mark) {
        vicinity_.hasHazards = vicinity_.hasHazards || mark.shape.hazard;
    });
}

bool Course::step(Trial& trial, const Input& input) {
    if (trial.ended())
        return false;
    Traveller& at = trial.at;
    const Motion before = at.motion;
    note(trial, input);
    ++at.tick;
    ++ticksSpent;
    const std::span<const Mover> movers = moversNear(at);
    field_.advance(at.motion, input, tuning().speed, movers, wake_);
    const Rect feet = boundsOf(wake_.path);
    const Rect swept{feet.min + body_.min, feet.max + body_.max};
    const bool jostled = touchesLoose(movers, swept);
    touchedLoose |= jostled;
    trial.strayed = (jostled && shunsLoose) || (limits_ && !limits_->contains(at.feet()));
    if (trial.strayed)
        return false;
    const double elevation = elevationOf(at.motion);
    lookAround(elevation == 0 ? swept : swept.united(reachOf(tuning(), feet, elevation)));
    const bool lost =
        (vicinity_.hasHazards && touchesHazard(field_.terrain(), wake_.path, elevation)) ||
        field_.isLost(at.motion, movers);
    const Trigger* sender =
        vicinity_.hasTriggers && isNearTrigger(swept) ? applyTriggers(trial, before) : nullptr;
    if (sender && sender->effect == Trigger::Effect::Teleport)
        warp(trial, *field_.destinationOf(*sender));
    else if (sender || lost)
        warp(trial, at.home);
    return !trial.ended();
}

/// Returns the hazard or teleport that sends the traveller away, if any does.
const Trigger* Course::applyTriggers(Trial& trial, const Motion& before) {
    Traveller& at = trial.at;
    field_.findVisits(at.motion, wake_, elevationOf(before), visits_);
    reportGoals(trial);
    earlier_.clear();
    wake_.path.resize(1);
    if (!visits_.empty() && at.tick > 1)
        field_.findVisits(before, wake_, elevationOf(before), earlier_);
    const Trigger* sender = nullptr;
    for (const Playfield::Visit& visit : visits_) {
        const Trigger* trigger = field_.find<Trigger>(visit.object);
        if (!trigger || std::ranges::any_of(earlier_, [&](const auto& earlier) {
                return earlier.object == visit.object && earlier.stillInside;
            }))
            continue;
        if (trigger->effect == Trigger::Effect::Checkpoint)
            at.home = {trigger->place.feet,
                       trigger->place.elevation.value_or(elevationOf(at.motion))};
        else if (trigger->effect == Trigger::Effect::Hazard ||
                 (!sender && field_.destinationOf(*trigger)))
            sender = trigger;
    }
    return sender;
}

void Course::reportGoals(Trial& trial) {
    for (const Playfield::Visit& visit : visits_) {
        const Trigger* trigger = field_.find<Trigger>(visit.object);
        if (trigger && trigger->effect == Trigger::Effect::Goal) {
            trial.metGoal = true;
            onGoal(trial, visit.object, visit.stillInside && holdsFeet(*trigger, trial.at.feet()));
        }
    }
}

void Course::warp(Trial& trial, const Spot& place) {
    const Rect around = body_.moved(place.feet).grown(8 * tuning().tile);
    const auto motion = field_.arrive(place, timetable_.near(around, trial.at.tick));
    if (!motion)
        return;
    trial.at.motion = *motion;
    trial.warped = true;
    wake_.path.assign(1, feetOf(*motion));
    field_.findVisits(*motion, wake_, elevationOf(*motion), visits_);
    reportGoals(trial);
}

} // namespace stile::search
