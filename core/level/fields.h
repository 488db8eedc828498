#pragma once

#include "core/level/field.h"

/// The fields that both movement and drawing read.
namespace stile::fields {

/// No length in a level is larger, in pixels.
inline constexpr double farthest = 1e6;

inline constexpr std::string_view viewNames[] = {"top-down", "side", "isometric"};
inline constexpr ChoiceField view{
    {"view", "View", "How the level is seen, and so how things move in it."}, viewNames};

inline constexpr NumberField actorWidth{
    {"actor_width", "Player width", "The width of the player's body."},
    "px",
    0.01,
    4096,
    0.5,
    NumberField::Default::PerTile};
inline constexpr NumberField actorHeight{
    {"actor_height", "Player height", "The height of the player's body."},
    "px",
    0.01,
    4096,
    1.5,
    NumberField::Default::PerTile};

inline constexpr NumberField elevation{
    {"elevation", "Elevation", "How far above the ground it stands. It stays where it is drawn.",
     groundViews},
    "px",
    -farthest,
    farthest};

inline constexpr FlagField layerSolid{
    {"solid", "Solid", "Whether every tile on the layer blocks, or none does."},
    false,
    "Each tile decides"};
inline constexpr FlagField sorted{
    {"sorted", "Sorted",
     "Order its tiles and props by depth, with actors and the sorted layers next to it."}};

inline constexpr FlagField solid{
    {"solid", "Solid", "It blocks: by its collision shapes if it has any, otherwise whole."}};
inline constexpr FlagField collides{{"collides", "Collides", "Another name for Solid."}};

inline constexpr NumberField boxX{
    {"box_x", "Box x", "The footprint along the map's x axis.", groundViews}, "tiles", 0, 256, 1};
inline constexpr NumberField boxY{
    {"box_y", "Box y", "The footprint along the map's y axis.", groundViews}, "tiles", 0, 256, 1};
inline constexpr NumberField boxZ{
    {"box_z", "Box height", "The height of the space that it fills.", groundViews},
    "px",
    0,
    farthest};
inline constexpr NumberField boxOffsetX{
    {"box_offset_x", "Box offset x", "Moves the box right on the image.", groundViews},
    "px",
    -farthest,
    farthest};
inline constexpr NumberField boxOffsetY{
    {"box_offset_y", "Box offset y", "Moves the box down on the image.", groundViews},
    "px",
    -farthest,
    farthest};

inline constexpr NumberField stairAngle{
    {"angle", "Angle",
     "Uphill on screen, counter-clockwise from right: 45 climbs to the right, 90 up the screen.",
     groundViews},
    "°",
    -360,
    360,
    90};
inline constexpr NumberField stairRise{
    {"rise", "Rise",
     "The elevation gained from foot to head. 0 gives the feel alone, over flat art.", groundViews},
    "px",
    0,
    farthest};
inline constexpr NumberField stairWidth{
    {"width", "Width", "The width of a curved stair.", groundViews},
    "px",
    1,
    4096,
    2,
    NumberField::Default::PerTile};

/// What a hill is built from. See core/edit/ground/slope_set.h.
enum class Part { None, Top, Fill, Slope };
inline constexpr std::string_view partNames[] = {"none", "top", "fill", "slope"};
inline constexpr ChoiceField part{
    {"part", "Part of a hill", "The part that the slope tool gives this tile.", sideView},
    partNames};
inline constexpr NumberField beneath{
    {"beneath", "Tile beneath", "The tile that the slope tool puts under this slope.", sideView},
    "",
    0,
    1e8};

} // namespace stile::fields
