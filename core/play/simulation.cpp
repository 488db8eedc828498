#include "core/play/simulation.h"

#include "core/motion/free_spot.h"
#include "core/play/cast.h"
#include "core/play/spawn.h"

namespace stile {
namespace {

Input sanitised(Input input) {
    for (double* axis : {&input.stick.x, &input.stick.y})
        *axis = std::isnan(*axis) ? 0 : std::clamp(*axis, -1.0, 1.0);
    return input;
}

} // namespace

struct Simulation::State : Cast {};

Simulation::Simulation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

Result<Simulation> Simulation::start(Level level, const PlayOptions& options) {
    Result<Playfield> field = Playfield::build(std::move(level));
    if (!field)
        return std::unexpected(field.error());
    auto state = std::make_unique<State>(State{{std::move(*field)}});
    state->revise(state->field.everything());

    const auto movers = state->things.inPlay();
    const auto chosen = options.startAt && isFinite(*options.startAt)
                            ? state->field.put({*options.startAt}, movers)
                            : std::nullopt;
    const Result<Motion> motion = chosen ? *chosen : spawnPlayer(state->field, movers);
    if (!motion)
        return std::unexpected(motion.error());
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
        return std::unexpected(revision.error());
    state.revise(*revision);
    const auto settle = [&](Actor& actor) {
        actor.pose.warped |= state.field.settle(actor.motion, state.things.inPlay());
        showMotion(actor.motion, actor.pose);
    };
    settle(state.player);
    std::ranges::for_each(state.npcs, settle);
    for (auto& guest : state.guests)
        settle(guest.second.actor);
    if (state.homeIsSpawn && std::ranges::any_of(revision->roles, [&](ObjectId id) {
            return state.field.find<Spawn>(id);
        }))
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
