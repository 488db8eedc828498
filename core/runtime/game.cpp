#include "stile/game.h"

#include "core/io/missing_tilesets.h"
#include "core/io/paths.h"
#include "core/play/role.h"
#include "core/play/trace.h"
#include "core/runtime/catalogue.h"
#include "core/runtime/descriptions.h"
#include "core/runtime/picture.h"
#include "core/runtime/wardrobe.h"

#include <fmt/core.h>

namespace stile {
namespace runtime {
namespace {

Input inputOf(StileInput input) {
    const double longest = std::max(std::abs(input.x), std::abs(input.y));
    return {Vec2{input.x, input.y} / (longest > 1 && std::isfinite(longest) ? longest : 1),
            input.jump};
}

/// The ground is wherever one stands who has no elevation, which on a stair is not at 0.
std::optional<double> elevationIn(StilePlace place) {
    return place.elevation == 0 ? std::nullopt : std::optional(place.elevation);
}

/// As much of `poses`, which are by rising id, as is that actor's: one pose or none.
std::span<const Pose> only(std::span<const Pose> poses, StileActorId actor) {
    const auto found = std::ranges::partition_point(
        poses, [&](const Pose& pose) { return toNumber(pose.id) < actor; });
    return {found, found != poses.end() && toNumber(found->id) == actor ? 1U : 0U};
}

double fractionOf(double between) {
    return between >= 0 ? std::min(between, 1.0) : 0;
}

} // namespace

/// What a restart puts back.
struct Round {
    Level level;
    Simulation simulation;
    Input input;
    std::vector<Pose> before; ///< As the last step began.
    std::map<ActorId, Costume> costumes;
    std::vector<std::pair<StilePlace, Costume>> props;
    std::vector<StileEvent> events;
    /// Described when they are asked for, and emptied by any change.
    std::vector<StilePose> poses;

    Frame frameAt(double between) const {
        const double t = fractionOf(between);
        const double seconds = std::max(0.0, (simulation.tick() - 1 + t) * tickSeconds);
        Frame frame{.poses = blend(before, simulation.poses(), t),
                    .costumes = costumes,
                    .seconds = seconds,
                    .playSeconds = seconds};
        // Props are drawn as actors are, under the highest ids.
        std::uint32_t number = 0 - static_cast<std::uint32_t>(props.size());
        for (const auto& [place, costume] : props) {
            const ActorId id{number++};
            frame.poses.push_back({.id = id,
                                   .kind = ActorKind::Npc,
                                   .feet = {place.x, place.y},
                                   .size = toVec(costume.frame.size()),
                                   .elevation = place.elevation});
            frame.costumes.emplace_hint(frame.costumes.end(), id, costume);
        }
        return frame;
    }
};

struct GameState {
    std::unique_ptr<Assets> assets;
    Wardrobe wardrobe;
    const Level loaded;
    Round round;
    // Made when they are first needed.
    std::optional<Catalogue> objects;
    std::unique_ptr<Picture> drawing;

    Simulation& toChange() {
        round.poses.clear();
        return round.simulation;
    }

    const Catalogue& catalogue() { return objects ? *objects : objects.emplace(loaded); }

    Picture& picture() {
        return drawing ? *drawing : *(drawing = std::make_unique<Picture>(*assets));
    }
};

} // namespace runtime

using namespace runtime;

Game::Game(std::unique_ptr<GameState> state) : state_(std::move(state)) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

std::optional<Game> Game::load(const std::string& path, std::string& error,
                               const StileOptions& options) {
    auto assets = std::make_unique<Assets>(options);
    const Result<LoadedLevel> loaded = loadLevel(
        path, {.levelName = options.level_name ? options.level_name : "",
               .measureImage = [&](const ImageRef& image) { return assets->measure(image); },
               .readFile = [&](const std::string& file) { return assets->read(file); }});
    if (!loaded) {
        error = loaded.error().message;
        return std::nullopt;
    }
    Result<Simulation> simulation =
        checkTilesets(*loaded).and_then([&] { return Simulation::start(loaded->level); });
    if (!simulation) {
        error = fmt::format("{}: {}", path, simulation.error().message);
        return std::nullopt;
    }
    for (const MissingFile& missing : loaded->missing)
        assets->warn(missing.message);
    for (const std::string& note : loaded->notes)
        assets->warn(note);
    Wardrobe wardrobe(*assets, io::folderOf(io::absolutePath(path)));
    return Game(std::make_unique<GameState>(GameState{std::move(assets),
                                                      std::move(wardrobe),
                                                      loaded->level,
                                                      {loaded->level, std::move(*simulation)}}));
}

void Game::restart() {
    state_->round = {state_->loaded, Simulation::start(state_->loaded).value()};
}

std::string Game::warnings() const {
    return state_->assets->warnings();
}

StileLevel Game::level() const {
    return describeLevel(state_->loaded);
}

std::span<const StileObject> Game::objects() const {
    return state_->catalogue().objects();
}

std::optional<StileObject> Game::object(StileObjectId id) const {
    const auto* entry = state_->catalogue().find(id);
    return entry ? std::optional(*entry->description) : std::nullopt;
}

StileValue Game::property(StileObjectId id, std::string_view name) const {
    if (id == STILE_NO_OBJECT)
        return describeProperty(state_->loaded.properties, name);
    const auto* entry = state_->catalogue().find(id);
    const Properties none;
    return describeProperty(entry ? propertiesOf(state_->loaded, *entry->object) : none, name);
}

std::optional<StileActorId> Game::addActor(StileActorKind kind, StilePlace place, double speed) {
    if (kind != STILE_KIND_PLAYER && kind != STILE_KIND_NPC)
        return std::nullopt;
    const auto actor = state_->toChange().addActor(
        static_cast<ActorKind>(kind), {place.x, place.y}, elevationIn(place),
        speed == 0 ? std::nullopt : std::optional(speed));
    return actor ? std::optional(toNumber(*actor)) : std::nullopt;
}

bool Game::removeActor(StileActorId actor) {
    if (!state_->toChange().removeActor(ActorId{actor}))
        return false;
    state_->round.costumes.erase(ActorId{actor});
    return true;
}

bool Game::moveActor(StileActorId actor, StilePlace place) {
    return state_->toChange().moveActor(ActorId{actor}, {place.x, place.y}, elevationIn(place));
}

bool Game::removeObject(StileObjectId id) {
    Level level = state_->round.level;
    if (!level.findObject(ObjectId{id}))
        return false;
    level.removeObject(ObjectId{id});
    if (!state_->toChange().setLevel(level))
        return false;
    state_->round.level = std::move(level);
    return true;
}

bool Game::setInput(StileActorId actor, StileInput input) {
    if (actor != STILE_PLAYER)
        return state_->round.simulation.drive(ActorId{actor}, inputOf(input));
    state_->round.input = inputOf(input);
    return true;
}

void Game::step() {
    Round& round = state_->round;
    const auto poses = round.simulation.poses();
    round.before.assign(poses.begin(), poses.end());
    state_->toChange().step(round.input);
    round.events.clear();
    for (const Event& event : round.simulation.events())
        round.events.push_back(describeEvent(event));
}

int Game::tick() const {
    return state_->round.simulation.tick();
}

std::span<const StilePose> Game::poses() const {
    Round& round = state_->round;
    if (round.poses.empty())
        for (const Pose& pose : round.simulation.poses())
            round.poses.push_back(describePose(pose));
    return round.poses;
}

std::optional<StilePose> Game::pose(StileActorId actor) const {
    const auto pose = only(state_->round.simulation.poses(), actor);
    return pose.empty() ? std::nullopt : std::optional(describePose(pose.front()));
}

bool Game::isSolid(StilePlace place) const {
    return state_->round.simulation.isSolid({place.x, place.y}, place.elevation);
}

std::span<const StileEvent> Game::events() const {
    return state_->round.events;
}

std::string Game::traceRow() const {
    std::string text = tick() == 0 ? traceHeader : "";
    addTraceRow(text, state_->round.simulation);
    return text;
}

bool Game::setCostume(StileActorId actor, const StileCostume* costume) {
    const std::optional<StilePose> wearer = pose(actor);
    if (!wearer || (wearer->kind != STILE_KIND_PLAYER && wearer->kind != STILE_KIND_NPC))
        return false;
    if (!costume) {
        state_->round.costumes.erase(ActorId{actor});
        return true;
    }
    const std::optional<Costume> taken = state_->wardrobe.take(*costume);
    if (taken)
        state_->round.costumes[ActorId{actor}] = *taken;
    return taken.has_value();
}

bool Game::setProps(std::span<const StileProp> props) {
    std::vector<std::pair<StilePlace, Costume>> taken;
    for (const auto& [place, wanted] : props) {
        std::optional<Costume> costume = state_->wardrobe.take(wanted);
        if (!costume || !isSpotInRange({{place.x, place.y}, place.elevation}))
            return false;
        taken.emplace_back(place, std::move(*costume));
    }
    state_->round.props = std::move(taken);
    return true;
}

std::optional<StilePose> Game::shownPose(StileActorId actor, double between) const {
    const Round& round = state_->round;
    const std::vector<Pose> pose = blend(
        only(round.before, actor), only(round.simulation.poses(), actor), fractionOf(between));
    return pose.empty() ? std::nullopt : std::optional(describePose(pose.front()));
}

StileDrawList Game::drawList(const StileCamera& camera, double between) {
    if (!isUsable(camera))
        return {};
    return state_->picture().drawList(state_->round.level, state_->round.frameAt(between), camera);
}

StileImage Game::image(StileImageId id) {
    return state_->picture().image(id);
}

bool Game::paint(const StileCamera& camera, double between, std::uint32_t* pixels,
                 std::size_t stride) {
    if (!isUsable(camera) || !pixels || stride < static_cast<std::size_t>(camera.width))
        return false;
    state_->picture().paint(state_->round.level, state_->round.frameAt(between), camera,
                            {pixels, static_cast<std::ptrdiff_t>(stride),
                             IntRect::at({}, {camera.width, camera.height})});
    return true;
}

std::optional<std::vector<StileStretch>> readInputs(const std::string& path, std::string& error) {
    const auto inputs = readWholeFile(path).and_then([&](const std::string& text) {
        return parseInputs(text).transform_error(
            [&](const Error& cause) { return Error{fmt::format("{}: {}", path, cause.message)}; });
    });
    if (!inputs) {
        error = inputs.error().message;
        return std::nullopt;
    }
    std::vector<StileStretch> stretches;
    for (const auto& [ticks, input] : *inputs)
        stretches.push_back({ticks, {input.stick.x, input.stick.y, input.jump}});
    return stretches;
}

} // namespace stile
