#include "core/play/cast.h"

#include "core/motion/free_spot.h"

namespace stile {
namespace {

/// Where `id` is, or belongs, in a list by rising id.
std::vector<Actor>::iterator placeAmong(std::vector<Actor>& actors, ActorId id) {
    return std::ranges::partition_point(actors,
                                        [&](const Actor& actor) { return actor.pose.id < id; });
}

} // namespace

void showMotion(const Motion& motion, Pose& pose) {
    pose.feet = feetOf(motion);
    pose.elevation = elevationOf(motion);
    const auto* walker = std::get_if<Walker>(&motion);
    const auto* platformer = std::get_if<Platformer>(&motion);
    pose.grounded = walker ? walker->grounded() : platformer->grounded;
    pose.stair = walker ? walker->footing.activeStair() : ObjectId::None;
    pose.climbing = platformer && platformer->climbing;
    pose.groundNormal = platformer ? platformer->groundNormal : Vec2{0, -1};
}

Actor standing(const Motion& motion, Pose pose, View view) {
    showMotion(motion, pose);
    pose.warped = true;
    if (view == View::Side)
        pose.facing = {1, 0};
    return {.motion = motion, .pose = pose, .home = {pose.feet, pose.elevation}};
}

void Cast::revise(const Revision& revision) {
    things.revise(field, revision);
    for (const ObjectId id : revision.roles)
        reviseNpc(id);
    for (Actor& actor : npcs) {
        const Route* route = field.find<Route>(actor.npc.route);
        const auto changed = [&](ObjectId id) {
            return std::ranges::binary_search(revision.roles, id);
        };
        if (route && actor.npc.behaviour == Behaviour::Patrol &&
            (actor.pose.warped || (changed(actor.npc.route) && !revision.rebuilt)))
            actor.pilot.next = route->nearestTo(feetOf(actor.motion)).nextCorner;
    }
}

void Cast::reviseNpc(ObjectId id) {
    const ActorId actorId{toNumber(id)};
    auto actor = placeAmong(npcs, actorId);
    const bool known = actor != npcs.end() && actor->pose.id == actorId;
    const Npc* npc = field.find<Npc>(id);
    if (npc && known && npc->place == actor->npc.place) {
        actor->npc = *npc;
        return;
    }
    const auto motion =
        npc ? field.put(field.onGroundUnlessStated(npc->place), things.inPlay()) : std::nullopt;
    if (known) {
        reportLeaving(*actor);
        actor = npcs.erase(actor);
    }
    if (motion)
        npcs.insert(actor, standing(*motion, {actorId, ActorKind::Npc, id}, field.tuning().view))
            ->npc = *npc;
}

void Cast::stepPlayer(const Input& input) {
    const double speed = field.tuning().speed;
    if (auto* body = std::get_if<Platformer>(&player.motion)) {
        player.wake.path.assign(1, body->feet);
        steer(*body, input, speed, field.terrain());
        things.step(field, *body);
        move(*body, field.terrain(), things.inPlay(), player.wake.path);
    } else {
        field.advance(player.motion, input, speed, {}, player.wake);
    }
    recordMove(player, input);
    trail.extend(player.motion, field.tuning().tile / 4);
    applyRules(player);
}

void Cast::stepGuest(Guest& guest) {
    Actor& actor = guest.actor;
    field.advance(actor.motion, guest.input, guest.speed.value_or(field.tuning().speed),
                  things.inPlay(), actor.wake);
    recordMove(actor, guest.input);
    applyRules(actor);
}

/// What follows from the move that an actor has just made.
void Cast::applyRules(Actor& actor) {
    const bool isPlayer = actor.pose.kind == ActorKind::Player;
    const bool hurt =
        isPlayer && touchesHazard(field.terrain(), actor.wake.path, actor.pose.elevation);
    if (isPlayer)
        applyTriggers(actor);
    if (!actor.pose.warped && (hurt || field.isLost(actor.motion, things.inPlay())))
        send(actor, actor.home, Event::Type::Respawn, ObjectId::None);
}

void Cast::stepNpc(Actor& actor) {
    if (actor.pose.warped && player.pose.warped && actor.npc.behaviour == Behaviour::Follow)
        return;
    Input input;
    if (actor.npc.behaviour == Behaviour::Follow)
        input = follow(actor.pilot, actor.motion, trail, actor.npc.speed, field);
    else if (const Route* route = field.find<Route>(actor.npc.route))
        input = patrol(actor.pilot, actor.motion, *route, actor.npc.speed, field);
    field.advance(actor.motion, input, actor.npc.speed, things.inPlay(), actor.wake);
    recordMove(actor, input);
    if (field.isLost(actor.motion, things.inPlay())) {
        events.push_back({Event::Type::Respawn, actor.pose.id});
        const Trail::Mark& mark = trail.at(trail.newest());
        warp(actor, actor.npc.behaviour == Behaviour::Follow ? Spot{mark.feet} : actor.home);
    }
}

void Cast::recordMove(Actor& actor, const Input& input) {
    Pose& pose = actor.pose;
    const double startElevation = pose.elevation;
    showMotion(actor.motion, pose);
    pose.warped = false;
    pose.velocity = (pose.feet - actor.wake.path.front()) * ticksPerSecond;
    Vec2 facing = input.stick;
    if (const auto* body = std::get_if<Platformer>(&actor.motion)) {
        pose.velocity -= body->grounded ? body->carried : Vec2{body->carried.x, 0};
        facing.y = 0;
    }
    if (facing != Vec2{})
        pose.facing = normalised(facing);
    if (pose.grounded || pose.climbing)
        pose.walked += length(pose.velocity) * tickSeconds;
    report(actor, startElevation);
}

/// Exits come first, then entries, each by rising id. What was crossed within the tick gets its
/// exit straight after its entry.
void Cast::report(Actor& actor, double startElevation) {
    field.findVisits(actor.motion, actor.wake, startElevation, visits);
    entered.clear();
    for (const ObjectId object : actor.inside)
        if (std::ranges::none_of(visits, [&](const Playfield::Visit& visit) {
                return visit.object == object && visit.stillInside;
            }))
            events.push_back({Event::Type::Exit, actor.pose.id, object});
    for (const Playfield::Visit& visit : visits) {
        if (std::ranges::binary_search(actor.inside, visit.object))
            continue;
        entered.push_back(visit.object);
        events.push_back({Event::Type::Enter, actor.pose.id, visit.object});
        if (!visit.stillInside)
            events.push_back({Event::Type::Exit, actor.pose.id, visit.object});
    }
    actor.inside.clear();
    for (const Playfield::Visit& visit : visits)
        if (visit.stillInside)
            actor.inside.push_back(visit.object);
}

void Cast::reportLeaving(const Actor& actor) {
    for (const ObjectId object : actor.inside)
        dueEvents.push_back({Event::Type::Exit, actor.pose.id, object});
}

void Cast::applyTriggers(Actor& actor) {
    // Whatever sends the player away acts last, so that nothing it passed is missed.
    ObjectId sender = ObjectId::None;
    for (const ObjectId id : entered) {
        const Trigger* trigger = field.find<Trigger>(id);
        const Trigger::Effect effect = trigger ? trigger->effect : Trigger::Effect::None;
        if (effect == Trigger::Effect::Goal) {
            events.push_back({Event::Type::Goal, actor.pose.id, id});
        } else if (effect == Trigger::Effect::Checkpoint) {
            events.push_back({Event::Type::Checkpoint, actor.pose.id, id});
            actor.home = {trigger->place.feet,
                          trigger->place.elevation.value_or(actor.pose.elevation)};
            homeIsSpawn = homeIsSpawn && &actor != &player;
        } else if (effect == Trigger::Effect::Hazard ||
                   (trigger && sender == ObjectId::None && field.destinationOf(*trigger))) {
            sender = id;
        }
    }
    const Trigger* trigger = field.find<Trigger>(sender);
    if (!trigger)
        return;
    if (trigger->effect == Trigger::Effect::Hazard)
        send(actor, actor.home, Event::Type::Respawn, sender);
    else
        send(actor, *field.destinationOf(*trigger), Event::Type::Teleport, sender);
}

/// Arriving in a trigger is reported but has no effect, so two teleports can lead to each other.
bool Cast::warp(Actor& actor, const Spot& place) {
    const auto motion = field.arrive(place, things.inPlay());
    if (!motion)
        return false;
    actor.motion = *motion;
    showMotion(actor.motion, actor.pose);
    actor.pose.velocity = {};
    actor.pose.warped = true;
    actor.wake.path.assign(1, actor.pose.feet);
    report(actor, actor.pose.elevation);
    return true;
}

void Cast::send(Actor& actor, const Spot& place, Event::Type why, ObjectId cause) {
    events.push_back({why, actor.pose.id, cause});
    if (warp(actor, place))
        afterWarp(actor);
}

/// A goal counts however it was reached, and followers stay with the first player.
void Cast::afterWarp(const Actor& actor) {
    if (actor.pose.kind != ActorKind::Player)
        return;
    for (const ObjectId id : entered)
        if (const auto* trigger = field.find<Trigger>(id);
            trigger && trigger->effect == Trigger::Effect::Goal)
            events.push_back({Event::Type::Goal, actor.pose.id, id});
    if (&actor != &player)
        return;
    trail.restart(player.motion);
    for (Actor& npc : npcs)
        if (npc.npc.behaviour == Behaviour::Follow)
            warp(npc, {player.pose.feet, player.pose.elevation});
}

Actor* Cast::find(ActorId id) {
    if (id == ActorId::Player)
        return &player;
    if (const auto guest = guests.find(id); guest != guests.end())
        return &guest->second.actor;
    const auto npc = placeAmong(npcs, id);
    return npc != npcs.end() && npc->pose.id == id ? &*npc : nullptr;
}

void Cast::listPoses() {
    poses.assign(1, player.pose);
    for (const Actor& actor : npcs)
        poses.push_back(actor.pose);
    for (const auto& guest : guests)
        poses.push_back(guest.second.actor.pose);
    for (Pose& pose : poses)
        pose.size = field.tuning().build.size;
    const auto actors = static_cast<std::ptrdiff_t>(poses.size());
    things.addPoses(poses);
    if (actors > 1)
        std::inplace_merge(poses.begin(), poses.begin() + actors, poses.end(),
                           [](const Pose& a, const Pose& b) { return a.id < b.id; });
}

} // namespace stile
