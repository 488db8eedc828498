#include "core/play/simulation.h"

#include "core/motion/free_spot.h"
#include "core/play/pilot.h"
#include "core/play/spawn.h"
#include "core/play/things.h"

namespace stile {
namespace {

/// The player or an NPC.
struct Actor {
    Motion motion;
    Wake wake;
    Pose pose;
    Spot home; ///< Where it respawns.
    std::vector<ObjectId> inside;
    Npc npc;
    Pilot pilot;
};

Input sanitised(Input input) {
    for (double* axis : {&input.stick.x, &input.stick.y})
        *axis = std::isnan(*axis) ? 0 : std::clamp(*axis, -1.0, 1.0);
    return input;
}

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

} // namespace

struct Simulation::State {
    Playfield field;
    Things things;
    Actor player;
    std::vector<Actor> npcs; ///< By rising id.
    Trail trail;
    bool homeIsSpawn = true;
    int tick = 0;
    std::vector<Pose> poses;
    std::vector<Event> events;
    std::vector<Event> dueEvents; ///< Caused by an edit, and reported with the next step.
    // Kept between ticks for their storage.
    std::vector<Playfield::Visit> visits;
    std::vector<ObjectId> entered;

    void revise(const Revision& revision);
    void reviseNpc(ObjectId id);
    void stepPlayer(const Input& input);
    void stepNpc(Actor& actor);
    void recordMove(Actor& actor, const Input& input);
    void report(Actor& actor, double startElevation);
    void applyTriggers();
    void warp(Actor& actor, const Spot& place);
    void warpPlayer(const Spot& place, Event::Type why, ObjectId cause);
    void listPoses();
};

void Simulation::State::revise(const Revision& revision) {
    things.revise(field, revision);
    for (const ObjectId id : revision.roles)
        reviseNpc(id);
    for (Actor& actor : npcs) {
        const Route* route = field.find<Route>(actor.npc.route);
        const auto changed = [&](ObjectId id) {
            return std::binary_search(revision.roles.begin(), revision.roles.end(), id);
        };
        if (route && actor.npc.behaviour == Behaviour::Patrol &&
            (actor.pose.warped || (changed(actor.npc.route) && !revision.rebuilt)))
            actor.pilot.next = route->nearestTo(feetOf(actor.motion)).nextCorner;
    }
}

void Simulation::State::reviseNpc(ObjectId id) {
    const ActorId actorId{toNumber(id)};
    auto actor = std::partition_point(npcs.begin(), npcs.end(),
                                      [&](const Actor& npc) { return npc.pose.id < actorId; });
    const bool known = actor != npcs.end() && actor->pose.id == actorId;
    const Npc* npc = field.find<Npc>(id);
    if (npc && known && npc->place == actor->npc.place) {
        actor->npc = *npc;
        return;
    }
    const auto motion =
        npc ? field.put(field.onGroundUnlessStated(npc->place), things.movers()) : std::nullopt;
    if (known) {
        for (const ObjectId object : actor->inside)
            dueEvents.push_back({Event::Type::Exit, actorId, object});
        actor = npcs.erase(actor);
    }
    if (motion)
        npcs.insert(actor,
                    {.motion = *motion,
                     .pose = {.id = actorId, .kind = ActorKind::Npc, .object = id, .warped = true},
                     .home = {feetOf(*motion), elevationOf(*motion)},
                     .npc = *npc});
}

void Simulation::State::stepPlayer(const Input& input) {
    const double speed = field.tuning().speed;
    if (auto* body = std::get_if<Platformer>(&player.motion)) {
        player.wake.path.assign(1, body->feet);
        steer(*body, input, speed, field.terrain());
        things.step(field, *body);
        move(*body, field.terrain(), things.movers(), player.wake.path);
    } else {
        field.advance(player.motion, input, speed, {}, player.wake);
    }
    recordMove(player, input);
    trail.extend(player.motion, field.tuning().tile / 4);
    const bool hurt = touchesHazard(field.terrain(), player.wake.path, player.pose.elevation);
    applyTriggers();
    if (!player.pose.warped && (hurt || field.isLost(player.motion, things.movers())))
        warpPlayer(player.home, Event::Type::Respawn, ObjectId::None);
}

void Simulation::State::stepNpc(Actor& actor) {
    if (actor.pose.warped && player.pose.warped && actor.npc.behaviour == Behaviour::Follow)
        return;
    Input input;
    if (actor.npc.behaviour == Behaviour::Follow)
        input = follow(actor.pilot, actor.motion, trail, actor.npc.speed, field);
    else if (const Route* route = field.find<Route>(actor.npc.route))
        input = patrol(actor.pilot, actor.motion, *route, actor.npc.speed, field);
    field.advance(actor.motion, input, actor.npc.speed, things.movers(), actor.wake);
    recordMove(actor, input);
    if (field.isLost(actor.motion, things.movers())) {
        events.push_back({Event::Type::Respawn, actor.pose.id});
        const Trail::Mark& mark = trail.at(trail.newest());
        warp(actor, actor.npc.behaviour == Behaviour::Follow ? Spot{mark.feet} : actor.home);
    }
}

void Simulation::State::recordMove(Actor& actor, const Input& input) {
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
void Simulation::State::report(Actor& actor, double startElevation) {
    field.findVisits(actor.motion, actor.wake, startElevation, visits);
    entered.clear();
    for (const ObjectId object : actor.inside)
        if (std::none_of(visits.begin(), visits.end(), [&](const Playfield::Visit& visit) {
                return visit.object == object && visit.stillInside;
            }))
            events.push_back({Event::Type::Exit, actor.pose.id, object});
    for (const Playfield::Visit& visit : visits) {
        if (std::binary_search(actor.inside.begin(), actor.inside.end(), visit.object))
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

void Simulation::State::applyTriggers() {
    // Whatever sends the player away acts last, so that nothing it passed is missed.
    ObjectId sender = ObjectId::None;
    for (const ObjectId id : entered) {
        const Trigger* trigger = field.find<Trigger>(id);
        const Trigger::Effect effect = trigger ? trigger->effect : Trigger::Effect::None;
        if (effect == Trigger::Effect::Goal) {
            events.push_back({Event::Type::Goal, ActorId::Player, id});
        } else if (effect == Trigger::Effect::Checkpoint) {
            events.push_back({Event::Type::Checkpoint, ActorId::Player, id});
            player.home = {trigger->place.feet,
                           trigger->place.elevation.value_or(player.pose.elevation)};
            homeIsSpawn = false;
        } else if (effect == Trigger::Effect::Hazard ||
                   (trigger && sender == ObjectId::None && field.destinationOf(*trigger))) {
            sender = id;
        }
    }
    const Trigger* trigger = field.find<Trigger>(sender);
    if (!trigger)
        return;
    if (trigger->effect == Trigger::Effect::Hazard)
        warpPlayer(player.home, Event::Type::Respawn, sender);
    else
        warpPlayer(*field.destinationOf(*trigger), Event::Type::Teleport, sender);
}

/// Arriving in a trigger is reported but has no effect, so two teleports can lead to each other.
void Simulation::State::warp(Actor& actor, const Spot& place) {
    const auto motion = field.arrive(place, things.movers());
    if (!motion)
        return;
    actor.motion = *motion;
    showMotion(actor.motion, actor.pose);
    actor.pose.velocity = {};
    actor.pose.warped = true;
    actor.wake.path.assign(1, actor.pose.feet);
    report(actor, actor.pose.elevation);
}

void Simulation::State::warpPlayer(const Spot& place, Event::Type why, ObjectId cause) {
    events.push_back({why, ActorId::Player, cause});
    warp(player, place);
    for (const ObjectId id : entered)
        if (const auto* trigger = field.find<Trigger>(id);
            trigger && trigger->effect == Trigger::Effect::Goal)
            events.push_back({Event::Type::Goal, ActorId::Player, id});
    trail.restart(player.motion);
    for (Actor& actor : npcs)
        if (actor.npc.behaviour == Behaviour::Follow)
            warp(actor, {player.pose.feet, player.pose.elevation});
}

void Simulation::State::listPoses() {
    poses.assign(1, player.pose);
    for (const Actor& actor : npcs)
        poses.push_back(actor.pose);
    for (Pose& pose : poses)
        pose.size = field.tuning().build.size;
    const auto actors = static_cast<std::ptrdiff_t>(poses.size());
    things.addPoses(poses);
    if (actors > 1)
        std::inplace_merge(poses.begin(), poses.begin() + actors, poses.end(),
                           [](const Pose& a, const Pose& b) { return a.id < b.id; });
}

Simulation::Simulation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

Result<Simulation> Simulation::start(Level level, const PlayOptions& options) {
    Result<Playfield> field = Playfield::build(std::move(level));
    if (!field)
        return tl::unexpected(field.error());
    auto state = std::make_unique<State>(State{std::move(*field)});
    state->revise(state->field.everything());

    const auto movers = state->things.movers();
    const auto chosen = options.startAt && isFinite(*options.startAt)
                            ? state->field.put({*options.startAt}, movers)
                            : std::nullopt;
    const Result<Motion> motion = chosen ? *chosen : spawnPlayer(state->field, movers);
    if (!motion)
        return tl::unexpected(motion.error());
    Actor& player = state->player;
    player.motion = *motion;
    if (auto* body = std::get_if<Platformer>(&player.motion))
        body->velocity.x = options.startSpeed;
    player.home = {feetOf(*motion), elevationOf(*motion)};
    player.pose.warped = true;
    if (state->field.tuning().view == View::Side)
        player.pose.facing = {1, 0};
    state->homeIsSpawn = !chosen;
    state->trail.restart(*motion);
    showMotion(player.motion, player.pose);
    for (Actor& actor : state->npcs)
        showMotion(actor.motion, actor.pose);
    state->listPoses();
    return Simulation(std::move(state));
}

void Simulation::step(const Input& input) {
    State& state = *state_;
    state.events.assign(state.dueEvents.begin(), state.dueEvents.end());
    state.dueEvents.clear();
    state.stepPlayer(sanitised(input));
    for (Actor& actor : state.npcs)
        state.stepNpc(actor);
    state.listPoses();
    ++state.tick;
}

Result<void> Simulation::setLevel(Level level) {
    State& state = *state_;
    const Result<Revision> revision = state.field.update(std::move(level));
    if (!revision)
        return tl::unexpected(revision.error());
    state.revise(*revision);
    const auto settle = [&](Actor& actor) {
        actor.pose.warped |= state.field.settle(actor.motion, state.things.movers());
        showMotion(actor.motion, actor.pose);
    };
    settle(state.player);
    std::for_each(state.npcs.begin(), state.npcs.end(), settle);
    if (state.homeIsSpawn && std::any_of(revision->roles.begin(), revision->roles.end(),
                                         [&](ObjectId id) { return state.field.find<Spawn>(id); }))
        if (const Result<Motion> spawned = spawnPlayer(state.field, {}))
            state.player.home = {feetOf(*spawned), elevationOf(*spawned)};
    state.listPoses();
    return {};
}

void Simulation::setStairCorrection(bool on) {
    state_->field.stairCorrection = on;
}

int Simulation::tick() const {
    return state_->tick;
}

std::span<const Pose> Simulation::poses() const {
    return state_->poses;
}

std::span<const Event> Simulation::events() const {
    return state_->events;
}

std::span<const ObjectId> Simulation::inside(ActorId actor) const {
    if (actor == ActorId::Player)
        return state_->player.inside;
    for (const Actor& npc : state_->npcs)
        if (npc.pose.id == actor)
            return npc.inside;
    return {};
}

} // namespace stile
