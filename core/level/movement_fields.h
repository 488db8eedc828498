#pragma once

#include "core/level/fields.h"

/// The fields and classes that only movement reads.
namespace stile {

enum class Controller { Kinematic, Rigid };
enum class Behaviour { Patrol, Follow };

namespace classes {
inline constexpr std::string_view ledge = "ledge";
inline constexpr std::string_view checkpoint = "checkpoint";
inline constexpr std::string_view hazard = "hazard";
inline constexpr std::string_view teleport = "teleport";
inline constexpr std::string_view npc = "npc";
inline constexpr std::string_view platform = "platform";
inline constexpr std::string_view crate = "crate";
inline constexpr std::string_view ball = "ball";
inline constexpr std::string_view ladder = "ladder";
} // namespace classes

namespace fields {

/// No speed in a level is higher, in pixels a second.
inline constexpr double fastest = 20000;

inline constexpr NumberField speed{{"speed", "Speed", "The player's top speed on flat ground."},
                                   "px/s",
                                   0,
                                   fastest,
                                   6,
                                   NumberField::Default::PerTile};
inline constexpr NumberField acceleration{
    {"acceleration", "Acceleration", "How eagerly the speed follows the stick."},
    "1/s",
    0.1,
    1000,
    20};
inline constexpr NumberField damping{
    {"damping", "Damping", "Resists any speed but the one asked for. It adds to Acceleration."},
    "1/s",
    0,
    1000,
    4};
inline constexpr NumberField stepHeight{
    {"step_height", "Step height", "The highest lip that is walked over."},
    "px",
    0,
    4096,
    0.125,
    NumberField::Default::PerTile};
inline constexpr NumberField cornerSlip{{"corner_slip", "Corner slip",
                                         "How far a walker is led aside to get past a corner.",
                                         groundViews},
                                        "px",
                                        0,
                                        4096,
                                        0.25,
                                        NumberField::Default::PerTile};

inline constexpr std::string_view controllerNames[] = {"kinematic", "rigid"};
inline constexpr ChoiceField controller{
    {"controller", "Controller",
     "Kinematic keeps its horizontal speed on slopes. Rigid keeps its speed along the ground, "
     "and pushes crates and balls.",
     sideView},
    controllerNames};
inline constexpr NumberField gravity{{"gravity", "Gravity", "How fast a fall gathers speed."},
                                     "px/s²",
                                     0,
                                     1e6,
                                     50,
                                     NumberField::Default::PerTile};
inline constexpr NumberField maxFallSpeed{
    {"max_fall_speed", "Fall speed", "The fastest that anyone falls.", sideView},
    "px/s",
    1,
    fastest,
    10000};
inline constexpr NumberField maxSlope{
    {"max_slope", "Steepest slope", "Steeper ground is a wall that one slides down.", sideView},
    "°",
    0,
    90,
    50};
inline constexpr NumberField ladderSpeed{
    {"ladder_speed", "Ladder speed", "The speed on a ladder.", sideView},
    "px/s",
    0,
    fastest,
    4,
    NumberField::Default::PerTile};
inline constexpr NumberField jumpHeight{
    {"jump_height", "Jump height", "How high a jump goes with the button held.", sideView},
    "px",
    0,
    1e5,
    3.25,
    NumberField::Default::PerTile};
inline constexpr NumberField jumpCut{
    {"jump_cut", "Jump cut", "The share of the upward speed kept on letting go of the button.",
     sideView},
    "×",
    0,
    1,
    0.5};
inline constexpr NumberField airControl{
    {"air_control", "Air control", "The share of Acceleration and Damping that acts in the air.",
     sideView},
    "×",
    0,
    1,
    0.6};
inline constexpr NumberField coyoteTime{
    {"coyote_time", "Coyote time", "How long after leaving a ledge a jump still works.", sideView},
    "s",
    0,
    2,
    0.1};
inline constexpr NumberField jumpBuffer{
    {"jump_buffer", "Jump buffer", "How long before landing a press still counts.", sideView},
    "s",
    0,
    2,
    0.1};

constexpr NumberField stairFactor(std::string_view name, std::string_view label,
                                  std::string_view help, double fallback) {
    return {{name, label, help, groundViews}, "×", 0.01, 4, fallback, NumberField::Default::Level};
}
inline constexpr NumberField verticalUp =
    stairFactor("stair_vertical_up", "Vertical, up", "Speed when climbing a vertical stair.", 0.6);
inline constexpr NumberField verticalDown = stairFactor(
    "stair_vertical_down", "Vertical, down", "Speed when descending a vertical stair.", 0.8);
inline constexpr NumberField sideUp =
    stairFactor("stair_side_up", "Side, up", "Speed when climbing a side stair.", 0.6);
inline constexpr NumberField sideDown =
    stairFactor("stair_side_down", "Side, down", "Speed when descending a side stair.", 0.8);
inline constexpr FlagField clearsTiles{
    {"clears_tiles", "Clears tiles", "Solid tiles whose middle lies under the stair do not block.",
     groundViews}};

inline constexpr FlagField filled{
    {"filled", "Filled",
     "The floor is solid down to the ground, like a plateau. Otherwise one can pass beneath it.",
     groundViews}};
inline constexpr FlagField oneWay{{"one_way", "One-way", "It blocks only from above."}};
inline constexpr FlagField ladder{{"ladder", "Ladder", "It can be climbed.", sideView}};
inline constexpr FlagField hazard{
    {"hazard", "Hazard", "Touching it sends the player back to the last checkpoint."}};

inline constexpr ReferenceField teleportTarget{
    {"target", "Target", "The object that the player is sent to."}, {}};
inline constexpr ReferenceField route{{"path", "Path", "The path that it moves along."}, "path"};
inline constexpr NumberField routeSpeed{
    {"speed", "Speed", "Its top speed. A follower without one keeps up with the player."},
    "px/s",
    0,
    fastest,
    2.5,
    NumberField::Default::PerTile};
inline constexpr std::string_view behaviourNames[] = {"patrol", "follow"};
inline constexpr ChoiceField behaviour{
    {"behaviour", "Behaviour", "Whether it walks its path or follows the player."}, behaviourNames};

} // namespace fields

/// A feel to start tuning from. It leaves speed, jump height and sizes alone, since a level's gaps
/// are built around them.
struct MovementPreset {
    std::string_view name;
    std::string_view help;
    double acceleration;
    double damping;
    double airControl;
    double secondsToApex; ///< Sets gravity, given the level's jump height.
    double jumpCut;
    double coyoteTime;
};

std::span<const MovementPreset> movementPresets();
void applyPreset(Level& level, const MovementPreset& preset);

} // namespace stile
