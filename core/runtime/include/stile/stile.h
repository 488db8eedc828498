/* Stile's runtime, for C and for whatever can call C. Each function does what the member of
 * stile::Game with the same name does; game.h describes them. */
#ifndef STILE_STILE_H
#define STILE_STILE_H

#include "stile/types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct StileGame StileGame;

/* Such as "0.2.0". */
STILE_API const char* stile_version(void);

/* Why this thread's last stile_load or stile_read_inputs failed. Any function that runs out of
 * memory says so here too, and gives null, false or zeroes. So does one that is given a null game.
 */
STILE_API const char* stile_error(void);

/* Null on failure. `options` may be null. */
STILE_API StileGame* stile_load(const char* path, const StileOptions* options);
STILE_API void stile_free(StileGame* game);
STILE_API void stile_restart(StileGame* game);

STILE_API StileLevel stile_level(const StileGame* game);
STILE_API const StileObject* stile_objects(const StileGame* game, size_t* count);
STILE_API bool stile_object(const StileGame* game, StileObjectId id, StileObject* object);
STILE_API StileValue stile_property(const StileGame* game, StileObjectId id, const char* name);

STILE_API bool stile_add_actor(StileGame* game, StileActorKind kind, StilePlace place, double speed,
                               StileActorId* actor);
STILE_API bool stile_remove_actor(StileGame* game, StileActorId actor);
STILE_API bool stile_move_actor(StileGame* game, StileActorId actor, StilePlace place);
STILE_API bool stile_remove_object(StileGame* game, StileObjectId id);
STILE_API bool stile_set_input(StileGame* game, StileActorId actor, StileInput input);
STILE_API void stile_step(StileGame* game);

STILE_API int32_t stile_tick(const StileGame* game);
STILE_API const StilePose* stile_poses(const StileGame* game, size_t* count);
STILE_API bool stile_pose(const StileGame* game, StileActorId actor, StilePose* pose);
STILE_API const StileEvent* stile_events(const StileGame* game, size_t* count);
STILE_API bool stile_is_solid(const StileGame* game, StilePlace place);

/* What these three give lasts until the same thread calls the same function again. */
STILE_API const char* stile_warnings(const StileGame* game);
STILE_API const char* stile_trace_row(const StileGame* game);
STILE_API bool stile_read_inputs(const char* path, const StileStretch** stretches, size_t* count);

STILE_API bool stile_set_costume(StileGame* game, StileActorId actor, const StileCostume* costume);
STILE_API bool stile_set_props(StileGame* game, const StileProp* props, size_t count);
STILE_API bool stile_shown_pose(const StileGame* game, StileActorId actor, double between,
                                StilePose* pose);
STILE_API StileDrawList stile_draw_list(StileGame* game, StileCamera camera, double between);
STILE_API StileImage stile_image(StileGame* game, StileImageId id);
STILE_API bool stile_paint(StileGame* game, StileCamera camera, double between, uint32_t* pixels,
                           size_t stride);

#ifdef __cplusplus
}
#endif

#endif
