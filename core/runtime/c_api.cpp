#include "stile/game.h"
#include "stile/stile.h"

struct StileGame {
    stile::Game game;
};

namespace {

thread_local std::string lastError;

/// No exception may cross into C. After one, the result is null, false or zeroes.
template <class Work>
auto guarded(Work&& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        lastError = "out of memory";
    } catch (const std::exception& failure) {
        lastError = failure.what();
    }
    return decltype(work())();
}

template <class Handle, class Work>
auto with(Handle* handle, Work&& work) -> decltype(work(handle->game)) {
    if (handle)
        return guarded([&] { return work(handle->game); });
    lastError = "the game is null";
    return decltype(work(handle->game))();
}

template <class T>
bool give(const std::optional<T>& value, T* out) {
    if (value && out)
        *out = *value;
    return value.has_value();
}

template <class T>
const T* give(std::span<const T> values, size_t* count) {
    if (count)
        *count = values.size();
    return values.data();
}

const char* orEmpty(const char* text) {
    return text ? text : "";
}

} // namespace

using stile::Game;

const char* stile_version() {
    return STILE_VERSION;
}

const char* stile_error() {
    return lastError.c_str();
}

StileGame* stile_load(const char* path, const StileOptions* options) {
    return guarded([&] {
        auto game = Game::load(orEmpty(path), lastError, options ? *options : StileOptions{});
        return game ? new StileGame{std::move(*game)} : nullptr;
    });
}

void stile_free(StileGame* game) {
    delete game;
}

void stile_restart(StileGame* game) {
    with(game, [](Game& it) { it.restart(); });
}

StileLevel stile_level(const StileGame* game) {
    return with(game, [](const Game& it) { return it.level(); });
}

const StileObject* stile_objects(const StileGame* game, size_t* count) {
    return give(with(game, [](const Game& it) { return it.objects(); }), count);
}

bool stile_object(const StileGame* game, StileObjectId id, StileObject* object) {
    return give(with(game, [&](const Game& it) { return it.object(id); }), object);
}

StileValue stile_property(const StileGame* game, StileObjectId id, const char* name) {
    StileValue value = with(game, [&](const Game& it) { return it.property(id, orEmpty(name)); });
    value.text = orEmpty(value.text);
    return value;
}

bool stile_add_actor(StileGame* game, StileActorKind kind, StilePlace place, double speed,
                     StileActorId* actor) {
    return give(with(game, [&](Game& it) { return it.addActor(kind, place, speed); }), actor);
}

bool stile_remove_actor(StileGame* game, StileActorId actor) {
    return with(game, [&](Game& it) { return it.removeActor(actor); });
}

bool stile_move_actor(StileGame* game, StileActorId actor, StilePlace place) {
    return with(game, [&](Game& it) { return it.moveActor(actor, place); });
}

bool stile_remove_object(StileGame* game, StileObjectId id) {
    return with(game, [&](Game& it) { return it.removeObject(id); });
}

bool stile_set_input(StileGame* game, StileActorId actor, StileInput input) {
    return with(game, [&](Game& it) { return it.setInput(actor, input); });
}

void stile_step(StileGame* game) {
    with(game, [](Game& it) { it.step(); });
}

int32_t stile_tick(const StileGame* game) {
    return with(game, [](const Game& it) { return it.tick(); });
}

const StilePose* stile_poses(const StileGame* game, size_t* count) {
    return give(with(game, [](const Game& it) { return it.poses(); }), count);
}

bool stile_pose(const StileGame* game, StileActorId actor, StilePose* pose) {
    return give(with(game, [&](const Game& it) { return it.pose(actor); }), pose);
}

const StileEvent* stile_events(const StileGame* game, size_t* count) {
    return give(with(game, [](const Game& it) { return it.events(); }), count);
}

bool stile_is_solid(const StileGame* game, StilePlace place) {
    return with(game, [&](const Game& it) { return it.isSolid(place); });
}

const char* stile_warnings(const StileGame* game) {
    thread_local std::string warnings;
    return with(game, [](const Game& it) { return (warnings = it.warnings()).c_str(); });
}

const char* stile_trace_row(const StileGame* game) {
    thread_local std::string row;
    return with(game, [](const Game& it) { return (row = it.traceRow()).c_str(); });
}

bool stile_read_inputs(const char* path, const StileStretch** stretches, size_t* count) {
    thread_local std::optional<std::vector<StileStretch>> read;
    read = guarded([&] { return stile::readInputs(orEmpty(path), lastError); });
    const StileStretch* first = give(read ? *read : std::span<const StileStretch>(), count);
    if (stretches)
        *stretches = first;
    return read.has_value();
}

bool stile_set_costume(StileGame* game, StileActorId actor, const StileCostume* costume) {
    return with(game, [&](Game& it) { return it.setCostume(actor, costume); });
}

bool stile_set_props(StileGame* game, const StileProp* props, size_t count) {
    return with(game, [&](Game& it) { return it.setProps({props, props ? count : 0}); });
}

bool stile_shown_pose(const StileGame* game, StileActorId actor, double between, StilePose* pose) {
    return give(with(game, [&](const Game& it) { return it.shownPose(actor, between); }), pose);
}

StileDrawList stile_draw_list(StileGame* game, StileCamera camera, double between) {
    return with(game, [&](Game& it) { return it.drawList(camera, between); });
}

StileImage stile_image(StileGame* game, StileImageId id) {
    return with(game, [&](Game& it) { return it.image(id); });
}

bool stile_paint(StileGame* game, StileCamera camera, double between, uint32_t* pixels,
                 size_t stride) {
    return with(game, [&](Game& it) { return it.paint(camera, between, pixels, stride); });
}
