#include "core/play/pilot.h"

namespace stile {
namespace {

/// The stick that heads for `goal`, allowing for what a side stair adds to it.
Vec2 stickTowards(Vec2 goal, const Walker& walker, const Playfield& field) {
    Vec2 way = goal - walker.feet;
    const Stair* stair = field.find<Stair>(walker.footing.activeStair());
    const Flight* flight =
        stair ? stair->flightAt(walker.feet, walker.footing.elevation, stair->slack) : nullptr;
    if (flight && field.stairCorrection && !isVertical(flight->uphill))
        way.y -= way.x * flight->uphill.y / flight->uphill.x;
    return normalised(way);
}

Input headFor(const Trail::Mark& goal, Pilot& pilot, const Motion& npc, double speed,
              const Playfield& field) {
    const Vec2 feet = feetOf(npc);
    const Vec2 moved = feet - std::exchange(pilot.lastFeet, feet);
    const auto* actor = std::get_if<Platformer>(&npc);
    const double progress = actor && !actor->climbing ? std::abs(moved.x) : length(moved);
    pilot.stuckTicks = progress < 0.05 * speed * tickSeconds ? pilot.stuckTicks + 1 : 0;
    if (!actor)
        return {stickTowards(goal.feet, std::get<Walker>(npc), field)};

    const double tile = field.tuning().tile;
    const Vec2 way = goal.feet - feet;
    Input input{{std::clamp(way.x / (tile / 8), -1.0, 1.0), 0}};
    if (goal.climbing || actor->climbing) {
        input.stick.y = way.y > 0 ? 1 : -1;
        return input;
    }
    const bool drops = actor->onOneWay && way.y > tile && std::abs(way.x) < tile;
    const bool jumps = goal.jumping || pilot.stuckTicks % 30 == 5;
    input.stick.y = drops ? 1 : 0;
    input.jump = actor->jumpRising || (actor->grounded && !actor->jumpHeld && (drops || jumps));
    return input;
}

/// How close counts as there. It grows with speed, since a fast NPC cannot turn on the spot.
double arrivalRadius(double speed, const Tuning& tuning) {
    return std::max(tuning.tile / 8, speed * tickSeconds / tuning.groundGain);
}

} // namespace

void Trail::add(const Motion& player) {
    const auto* actor = std::get_if<Platformer>(&player);
    marks_[count_++ % capacity] = {feetOf(player), elevationOf(player), actor && actor->jumpRising,
                                   actor && actor->climbing};
}

void Trail::extend(const Motion& player, double spacing) {
    const Vec2 gone = feetOf(player) - at(newest()).feet;
    if (dot(gone, gone) >= spacing * spacing)
        add(player);
}

void Trail::restart(const Motion& player) {
    first_ = count_;
    add(player);
}

Input patrol(Pilot& pilot, const Motion& npc, const Route& route, double speed,
             const Playfield& field) {
    const auto corners = route.corners();
    const auto arrived = [&] {
        const Vec2 way = corners[pilot.next % corners.size()] - feetOf(npc);
        const double away = field.tuning().view == View::Side ? std::abs(way.x) : length(way);
        return away <= arrivalRadius(speed, field.tuning());
    };
    // One that cannot get through gives that corner up.
    if (arrived() || pilot.stuckTicks > 2 * ticksPerSecond) {
        ++pilot.next;
        pilot.stuckTicks = 0;
        if (arrived())
            return {};
    }
    return headFor({corners[pilot.next % corners.size()]}, pilot, npc, speed, field);
}

Input follow(Pilot& pilot, const Motion& npc, const Trail& trail, double speed,
             const Playfield& field) {
    const Tuning& tuning = field.tuning();
    const Vec2 feet = feetOf(npc);
    const auto* actor = std::get_if<Platformer>(&npc);
    const auto isNear = [&](std::size_t number, double radius) {
        const Trail::Mark& mark = trail.at(number);
        const Vec2 way = mark.feet - feet;
        // Its own jumps differ from the player's, so in the air only the way across counts.
        if (actor && !actor->grounded && !actor->climbing && !mark.climbing)
            return std::abs(way.x) <= radius && std::abs(way.y) <= 4 * tuning.tile;
        return length(way) <= radius && std::abs(mark.elevation - elevationOf(npc)) <= radius &&
               !(actor && actor->grounded && mark.jumping);
    };
    const double reached = std::max(arrivalRadius(speed, tuning), tuning.tile / 4);
    const double company = tuning.tile + reached;
    pilot.next = std::clamp(pilot.next, trail.oldest(), trail.newest());
    // Where the trail comes by again, the loop between is left out.
    const bool looksAround = pilot.stuckTicks % 16 == 15;
    for (std::size_t number = pilot.next;
         number < trail.newest() && (looksAround || number < pilot.next + 8); ++number)
        if (isNear(number, looksAround ? company : reached))
            pilot.next = number + 1;
    const Trail::Mark& last = trail.at(trail.newest());
    if (distance(last.feet, feet) <= company && (!actor || actor->grounded || actor->climbing) &&
        std::abs(last.elevation - elevationOf(npc)) <= company * (trail.newest() - pilot.next < 8))
        return {};
    return headFor(trail.at(pilot.next), pilot, npc, speed, field);
}

} // namespace stile
