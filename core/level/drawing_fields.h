#pragma once

#include "core/level/fields.h"

/// The fields that only drawing reads. Those that hold lists are read and written through
/// core/level/drawing_lists.h.
namespace stile::fields {

inline constexpr TextField boxes{
    {"boxes", "Boxes",
     "Several boxes in place of one, as \"x y z width depth height; ...\" from the far bottom "
     "corner of the main box, in tiles along the ground and px upward.",
     groundViews}};
inline constexpr TextField slices{
    {"slices", "Slices",
     "Where to cut the image into strips that sort apart, in px from its left edge.", groundViews}};
inline constexpr TextField attachments{
    {"attachments", "Attachments",
     "Tiles of the same tileset drawn with it, as \"tile x y; ...\" from its top left corner. Add "
     "\"under\", \"glow\" (lit at night) or a #rrggbb tint to an entry."}};
inline constexpr TextField flags{
    {"flags", "Flags", "Names that other things can be told to draw above, such as \"deck\".",
     groundViews}};
inline constexpr TextField drawsAbove{{"draws_above", "Draws above",
                                       "Flags of things that it covers whatever their boxes say, "
                                       "unless it stands lower than they do.",
                                       groundViews}};

inline constexpr NumberField timeOfDay{
    {"time_of_day", "Time of day", "The hour that the level starts at. It is dark from 20 to 5."},
    "h",
    0,
    24,
    12};
inline constexpr NumberField dayLength{
    {"day_length", "Length of a day", "How long 24 hours take while playing. 0 stops the clock."},
    "s",
    0,
    86400};
inline constexpr NumberField shadows{
    {"shadows", "Shadows", "How dark the shadows are that boxes, trains and actors cast.",
     groundViews},
    "",
    0,
    1};

inline constexpr NumberField lightRadius{{"radius", "Radius", "How far the light reaches."},
                                         "px",
                                         1,
                                         2048,
                                         3,
                                         NumberField::Default::PerTile};
inline constexpr ColourField lightColour{{"colour", "Colour", "The colour of the light."},
                                         Colour::rgb(0xffd9a0)};

inline constexpr TextField elevations{
    {"elevations", "Elevations",
     "The elevation of each point in px, in order. The last one given holds for the rest.",
     groundViews}};
inline constexpr NumberField gauge{
    {"gauge", "Gauge", "The distance between the rails. 0 draws none.", groundViews},
    "tiles",
    0,
    4,
    0.4};
inline constexpr NumberField cornerRadius{
    {"corner_radius", "Corner radius", "How widely the corners are rounded.", groundViews},
    "tiles",
    0,
    64,
    1.5};
inline constexpr NumberField overgrowth{
    {"overgrowth", "Overgrowth", "How overgrown the track is at the start.", groundViews},
    "",
    0,
    1};
inline constexpr NumberField overgrowTime{
    {"overgrow_time", "Time to overgrow",
     "How long an unused track takes to grow over. 0 stops the growth.", groundViews},
    "s",
    0,
    36000};

inline constexpr ReferenceField trainTrack{
    {"track", "Track", "The track that it runs on; the nearest if none is set.", groundViews},
    "track"};
inline constexpr TextField wagons{
    {"wagons", "Wagons",
     "The vehicles from front to back, by the names that their tiles have in Vehicle.",
     groundViews}};
inline constexpr NumberField trainSpeed{
    {"train_speed", "Speed", "A negative speed runs it against the order of the track's points.",
     groundViews},
    "tiles/s",
    -100,
    100,
    2};

inline constexpr TextField vehicle{{"vehicle", "Vehicle",
                                    "The name of the locomotive or wagon that this tile shows.",
                                    groundViews}};
inline constexpr NumberField heading{
    {"heading", "Vehicle heading",
     "Where the vehicle points on the ground: 0 along the map's x axis, 90 along its y axis.",
     groundViews},
    "°",
    -360,
    360};
inline constexpr NumberField pitch{
    {"pitch", "Vehicle pitch", "The height that the vehicle gains for each tile that it advances.",
     groundViews},
    "px",
    -4096,
    4096};

inline constexpr FlagField decoration{
    {"decoration", "Decoration",
     "Its tiles are not drawn, but say where and how thickly to scatter plants.", groundViews}};
inline constexpr NumberField density{
    {"density", "Density", "How many plants it scatters on a decoration layer.", groundViews},
    "per cell",
    0,
    16,
    2};
inline constexpr TextField scatter{
    {"scatter", "Scatters",
     "The tiles of the same tileset that it scatters on a decoration layer; itself if none.",
     groundViews}};

} // namespace stile::fields

namespace stile::classes {
inline constexpr std::string_view light = "light";
inline constexpr std::string_view track = "track";
inline constexpr std::string_view train = "train";
} // namespace stile::classes
