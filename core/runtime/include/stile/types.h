/* The plain data of Stile's runtime, shared by its C API (stile.h) and its C++ API (game.h).
 *
 * Places are in pixels of the map as it is drawn, y down. Text and paths are UTF-8. A colour is
 * 0xAARRGGBB with straight alpha. */
#ifndef STILE_TYPES_H
#define STILE_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define STILE_API __attribute__((visibility("default")))
#elif defined(STILE_BUILDING_RUNTIME)
#define STILE_API __declspec(dllexport)
#else
#define STILE_API __declspec(dllimport)
#endif

#define STILE_TICKS_PER_SECOND 60

/* An object's id, as the editor and Tiled show it. */
typedef uint32_t StileObjectId;
#define STILE_NO_OBJECT 0u

/* An actor that came from an object has that object's id. */
typedef uint32_t StileActorId;
#define STILE_PLAYER 0u /* The player that every level starts with. */

/* ---- Loading ---- */

typedef struct StileImage {
    int32_t width;
    int32_t height;
    const uint32_t* pixels; /* Colours, row by row, with no gaps. */
} StileImage;

/* All zero gives the defaults. The callbacks may come from other threads, one at a time, for as
 * long as the game lasts. What they give is copied before the next call of either. */
typedef struct StileOptions {
    const char* level_name; /* Which level of an LDtk project; the first by default. */
    /* Reads levels, tilesets and images from an archive. `path` is absolute, so load
     * "/levels/a.tmx". False if absent; the disk is then not tried. */
    bool (*read_file)(void* user, const char* path, const char** bytes, size_t* size);
    /* Decodes images other than PNG and Aseprite files. False if it cannot. */
    bool (*decode_image)(void* user, const char* bytes, size_t size, StileImage* image);
    void* user;
} StileOptions;

/* ---- The level ---- */

typedef enum StileView { STILE_TOP_DOWN, STILE_SIDE, STILE_ISOMETRIC } StileView;

typedef struct StileRect {
    double x, y, width, height;
} StileRect;

/* Where an actor's feet go. */
typedef struct StilePlace {
    double x, y;
    double elevation; /* 0 is the ground, or the stair or filled platform that is there. */
} StilePlace;

typedef struct StileLevel {
    StileView view;
    StileRect bounds;
    int32_t tile_width, tile_height;
} StileLevel;

typedef struct StileObject {
    StileObjectId id;
    const char* name;
    const char* class_name; /* Its own or else its tile's. */
    const char* layer;
    StileRect bounds; /* Around it as it is drawn. A point's has no size. */
    StilePlace place; /* Where an actor that it stands for would have its feet. */
} StileObject;

typedef enum StileValueType {
    STILE_ABSENT, /* There is no such property. */
    STILE_TEXT,
    STILE_NUMBER,
    STILE_FLAG,   /* `number` is 0 or 1. */
    STILE_COLOUR, /* `number` is a colour. */
    STILE_FILE,   /* `text` is an absolute path. */
    STILE_OBJECT, /* `number` is an object's id. */
    STILE_GROUP   /* A class or a list. `number` counts its members: "name.member", or "name.0". */
} StileValueType;

typedef struct StileValue {
    StileValueType type;
    double number;
    const char* text; /* Never null. */
} StileValue;

/* ---- Moving ---- */

typedef struct StileInput {
    double x, y; /* The stick, from -1 to 1. Right and down on screen are positive.
 A longer one is shortened, and keeps its direction. */
    bool jump;   /* Whether the button is held. */
} StileInput;

/* One line of an inputs file. */
typedef struct StileStretch {
    int32_t ticks;
    StileInput input;
} StileStretch;

typedef enum StileActorKind {
    STILE_KIND_PLAYER,
    STILE_KIND_NPC,
    STILE_KIND_PLATFORM,
    STILE_KIND_CRATE,
    STILE_KIND_BALL
} StileActorKind;

typedef struct StilePose {
    StileActorId actor;
    StileActorKind kind;
    double x, y;      /* The feet: the middle of the bottom edge. */
    double elevation; /* Pixels above the ground. */
    double width, height;
    double rotation;               /* Degrees clockwise about the centre, of a crate or a ball. */
    double velocity_x, velocity_y; /* Pixels a second, apart from what carries it. */
    double facing_x, facing_y;     /* The last direction asked for, of length 1. */
    double walked;                 /* Pixels so far, to pace an animation by. */
    StileObjectId stair;           /* The stair that it is on. */
    bool grounded;
    bool climbing;
    bool warped; /* It was put here rather than moved. */
} StilePose;

typedef enum StileEventType {
    STILE_ENTER,
    STILE_EXIT,
    STILE_CHECKPOINT,
    STILE_RESPAWN,
    STILE_TELEPORT,
    STILE_GOAL
} StileEventType;

typedef struct StileEvent {
    StileEventType type;
    StileActorId actor;
    StileObjectId object; /* The trigger or stair, or STILE_NO_OBJECT after a fall. */
} StileEvent;

/* ---- Drawing ---- */

/* Your own picture of an actor: one frame of a sheet. */
typedef struct StileCostume {
    const char* sheet; /* An image's path. A relative one starts at the level's folder. */
    int32_t x, y, width, height;
    double feet_x, feet_y; /* From the frame's top left corner. */
    bool mirrored;         /* Left to right, about the feet. */
} StileCostume;

/* A picture of your own that is sorted into the level, such as a bullet or a bat. */
typedef struct StileProp {
    StilePlace place;
    StileCostume costume;
} StileProp;

typedef struct StileCamera {
    double x, y;           /* The place that is drawn in the middle of the picture. */
    double zoom;           /* Pixels of the picture for one of the map. */
    int32_t width, height; /* Of the picture. */
    bool silhouettes;      /* Players show faintly through whatever hides them, as in play mode. */
} StileCamera;

/* No two images have the same id, so it can be the key of a cache of textures. Games share none, so
 * empty the cache when you free the game. */
typedef uint64_t StileImageId;

typedef struct StileCorner {
    float x, y; /* In pixels of the picture. */
    float u, v; /* In the image, from 0 to 1. */
} StileCorner;

/* Two triangles, of corners 0 1 2 and 0 2 3, of any shape. Sample the nearest pixel, and cull no
 * faces. */
typedef struct StileSprite {
    StileImageId image;
    StileCorner corners[4];
    uint32_t tint;        /* A colour that multiplies each pixel. */
    StileObjectId object; /* The tile object that it shows, if any. */
} StileSprite;

typedef enum StileBlend {
    STILE_BLEND_NORMAL,
    /* These are the layer modes of Tiled, and of CSS. */
    STILE_BLEND_ADD,
    STILE_BLEND_MULTIPLY,
    STILE_BLEND_SCREEN,
    STILE_BLEND_OVERLAY,
    STILE_BLEND_DARKEN,
    STILE_BLEND_LIGHTEN,
    STILE_BLEND_COLOUR_DODGE,
    STILE_BLEND_COLOUR_BURN,
    STILE_BLEND_HARD_LIGHT,
    STILE_BLEND_SOFT_LIGHT,
    STILE_BLEND_DIFFERENCE,
    STILE_BLEND_EXCLUSION,
    STILE_BLEND_LIGHT, /* picture * (1 + 2 * pass * pass's alpha) */
    STILE_BLEND_SHADOW /* picture * (1 - pass's alpha) */
} StileBlend;

/* Sprites, back to front, that are drawn on a clear sheet which is then laid over the picture. A
 * normal pass is opaque, so it may as well be drawn straight onto the picture. */
typedef struct StilePass {
    StileBlend blend;
    double opacity;
    const StileSprite* sprites;
    size_t sprite_count;
} StilePass;

typedef struct StileDrawList {
    uint32_t background;     /* The colour to clear the picture to. */
    const StilePass* passes; /* Bottom to top. */
    size_t pass_count;
} StileDrawList;

#endif
