#include "core/play/simulation.h"

#include "core/motion/free_spot.h"
#include "core/play/pilot.h"
#include "core/play/spawn.h"
#include "core/play/things.h"

namespace stile {
namespace {

/// A player or an NPC.
struct Actor {
    Motion motion;
    Wake wake;
    Pose pose;
    Spot home; ///< Where it respawns.
    std::vector<ObjectId> inside;
    Npc npc;
    Pilot pilot;
};

/// An actor that a game added, and drives.
struct Guest {
    Actor actor;
    std::optional<double> speed;
    Input input;
};

Input sanitised(Input input) {
    for (double* axis : {&input.stick.x, &input.stick.y})
        *axis = std::isnan(*axis) ? 0 : std::clamp(*axis, -1.0, 1.0);
    return input;
}

/// Where `id` is, or belongs, in a list by rising id.
std::vector<Actor>::iterator placeAmong(std::vector<Actor>& actors, ActorId id) {
    return std::partition_point(actors.begin(), actors.end(),
                                [&](const Actor& actor) { return actor.pose.id < id; });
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

/// An actor that has just been put there, which is then its home.
Actor standing(const Motion& motion, Pose pose, View view) {
    showMotion(motion, pose);
    pose.warped = true;
    if (view == View::Side)
        pose.facing = {1, 0};
    return {.motion = motion, .pose = pose, .home = {pose.feet, pose.elevation}};
}

} // namespace

struct Simulation::State {
    Playfield field;
    Things things;
    Actor player;
    std::vector<Actor> npcs; ///< By rising id.
    std::map<ActorId, Guest> guests;
    std::uint32_t nextGuest = toNumber(ActorId::FirstAdded);
    Trail trail;
    bool homeIsSpawn = true;
    int tick = 0;
    std::vector<Pose> poses; ///< Empty when it has to be listed again.
    std::vector<Event> events;
    std::vector<Event> dueEvents; ///< Caused between two steps, and reported with the next.
    // Kept between ticks for their storage.
    std::vector<Playfield::Visit> visits;
    std::vector<ObjectId> entered;

    void revise(const Revision& revision);
    void reviseNpc(ObjectId id);
    void stepPlayer(const Input& input);
    void stepNpc(Actor& actor);
    void stepGuest(Guest& guest);
    void recordMove(Actor& actor, const Input& input);
    void report(Actor& actor, double startElevation);
    void reportLeaving(const Actor& actor);
    void applyRules(Actor& actor);
    void applyTriggers(Actor& actor);
    bool warp(Actor& actor, const Spot& place);
    void send(Actor& actor, const Spot& place, Event::Type why, ObjectId cause);
    void afterWarp(const Actor& actor);
    Actor* find(ActorId id);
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

void Simulation::State::stepPlayer(const Input& input) {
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

void Simulation::State::stepGuest(Guest& guest) {
    Actor& actor = guest.actor;
    field.advance(actor.motion, guest.input, guest.speed.value_or(field.tuning().speed),
                  things.inPlay(), actor.wake);
    recordMove(actor, guest.input);
    applyRules(actor);
}

/// What follows from the move that an actor has just made.
void Simulation::State::applyRules(Actor& actor) {
    const bool isPlayer = actor.pose.kind == ActorKind::Player;
    const bool hurt =
        isPlayer && touchesHazard(field.terrain(), actor.wake.path, actor.pose.elevation);
    if (isPlayer)
        applyTriggers(actor);
    if (!actor.pose.warped && (hurt || field.isLost(actor.motion, things.inPlay())))
        send(actor, actor.home, Event::Type::Respawn, ObjectId::None);
}

void Simulation::State::stepNpc(Actor& actor) {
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

void Simulation::State::reportLeaving(const Actor& actor) {
    for (const ObjectId object : actor.inside)
        dueEvents.push_back({Event::Type::Exit, actor.pose.id, object});
}

void Simulation::State::applyTriggers(Actor& actor) {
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
bool Simulation::State::warp(Actor& actor, const Spot& place) {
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

void Simulation::State::send(Actor& actor, const Spot& place, Event::Type why, ObjectId cause) {
    events.push_back({why, actor.pose.id, cause});
    if (warp(actor, place))
        afterWarp(actor);
}

/// A goal counts however it was reached, and followers stay with the first player.
void Simulation::State::afterWarp(const Actor& actor) {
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

Actor* Simulation::State::find(ActorId id) {
    if (id == ActorId::Player)
        return &player;
    if (const auto guest = guests.find(id); guest != guests.end())
        return &guest->second.actor;
    const auto npc = placeAmong(npcs, id);
    return npc != npcs.end() && npc->pose.id == id ? &*npc : nullptr;
}

void Simulation::State::listPoses() {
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

    const auto movers = state->things.inPlay();
    const auto chosen = options.startAt && isFinite(*options.startAt)
                            ? state->field.put({*options.startAt}, movers)
                            : std::nullopt;
    const Result<Motion> motion = chosen ? *chosen : spawnPlayer(state->field, movers);
    if (!motion)
        return tl::unexpected(motion.error());
    state->player = standing(*motion, {}, state->field.tuning().view);
    if (auto* body = std::get_if<Platformer>(&state->player.motion))
        body->velocity.x = options.startSpeed;
    state->homeIsSpawn = !chosen;
    state->trail.restart(*motion);
    return Simulation(std::move(state));
}

void Simulation::step(const Input& input) {
    State& state = *state_;
    state.events.assign(state.dueEvents.begin(), state.dueEvents.end());
    state.dueEvents.clear();
    state.stepPlayer(sanitised(input));
    for (Actor& actor : state.npcs)
        state.stepNpc(actor);
    for (auto& guest : state.guests)
        state.stepGuest(guest.second);
    state.poses.clear();
    ++state.tick;
}

std::optional<ActorId> Simulation::addActor(ActorKind kind, Vec2 feet,
                                            std::optional<double> elevation,
                                            std::optional<double> speed) {
    State& state = *state_;
    if (!isSpotInRange({feet, elevation}) || (speed && !(*speed >= 0 && *speed <= fields::fastest)))
        return std::nullopt;
    const auto motion =
        state.field.put(state.field.onGroundUnlessStated({feet, elevation}), state.things.inPlay());
    if (!motion)
        return std::nullopt;
    const ActorId id{state.nextGuest++};
    state.guests[id] = {standing(*motion, {id, kind}, state.field.tuning().view), speed};
    // It may have joined in mid-air, over a pit.
    if (kind == ActorKind::Player)
        state.guests[id].actor.home = state.player.home;
    state.poses.clear();
    return id;
}

bool Simulation::drive(ActorId actor, const Input& input) {
    const auto guest = state_->guests.find(actor);
    if (guest == state_->guests.end())
        return false;
    guest->second.input = sanitised(input);
    return true;
}

bool Simulation::removeActor(ActorId actor) {
    const auto guest = state_->guests.extract(actor);
    if (!guest)
        return false;
    state_->reportLeaving(guest.mapped().actor);
    state_->poses.clear();
    return true;
}

bool Simulation::moveActor(ActorId id, Vec2 feet, std::optional<double> elevation) {
    State& state = *state_;
    Actor* actor = state.find(id);
    if (!actor || !isSpotInRange({feet, elevation}))
        return false;
    // What this causes is reported with the next step.
    std::swap(state.events, state.dueEvents);
    const bool moved = state.warp(*actor, state.field.onGroundUnlessStated({feet, elevation}));
    if (moved)
        state.afterWarp(*actor);
    std::swap(state.events, state.dueEvents);
    state.poses.clear();
    return moved;
}

Result<void> Simulation::setLevel(Level level) {
    State& state = *state_;
    const Result<Revision> revision = state.field.update(std::move(level));
    if (!revision)
        return tl::unexpected(revision.error());
    state.revise(*revision);
    const auto settle = [&](Actor& actor) {
        actor.pose.warped |= state.field.settle(actor.motion, state.things.inPlay());
        showMotion(actor.motion, actor.pose);
    };
    settle(state.player);
    std::for_each(state.npcs.begin(), state.npcs.end(), settle);
    for (auto& guest : state.guests)
        settle(guest.second.actor);
    if (state.homeIsSpawn && std::any_of(revision->roles.begin(), revision->roles.end(),
                                         [&](ObjectId id) { return state.field.find<Spawn>(id); }))
        if (const Result<Motion> spawned = spawnPlayer(state.field, {}))
            state.player.home = {feetOf(*spawned), elevationOf(*spawned)};
    state.poses.clear();
    return {};
}

void Simulation::setStairCorrection(bool on) {
    state_->field.stairCorrection = on;
}

int Simulation::tick() const {
    return state_->tick;
}

std::span<const Pose> Simulation::poses() const {
    if (state_->poses.empty())
        state_->listPoses();
    return state_->poses;
}

std::span<const Event> Simulation::events() const {
    return state_->events;
}

bool Simulation::isSolid(Vec2 point, double elevation) const {
    Terrain& terrain = state_->field.terrain();
    return !isSpotInRange({point, elevation}) || isInsideSolid(terrain, point, elevation);
}

std::span<const ObjectId> Simulation::inside(ActorId id) const {
    const Actor* actor = state_->find(id);
    return actor ? actor->inside : std::span<const ObjectId>();
}

} // namespace stile
