#include "core/level/building_fields.h"
#include "core/level/movement_fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

using namespace fields;

constexpr Field playerFields[] = {&controller, &actorWidth, &actorHeight};
constexpr Field walkingFields[] = {&speed,      &acceleration, &damping,    &stepHeight,
                                   &cornerSlip, &maxSlope,     &ladderSpeed};
constexpr Field airFields[] = {&gravity,    &maxFallSpeed, &jumpHeight, &jumpCut,
                               &airControl, &coyoteTime,   &jumpBuffer};
constexpr Field factorFields[] = {&verticalUp, &verticalDown, &sideUp, &sideDown};
constexpr FieldGroup levelGroups[] = {{"Player", playerFields},
                                      {"Walking", walkingFields},
                                      {"In the air", airFields},
                                      {"Speed on stairs", factorFields}};

constexpr Field layerFields[] = {&layerSolid, &elevation, &filled};
constexpr Field tileFields[] = {&solid, &oneWay, &ladder, &hazard, &part, &beneath};

constexpr Field placedFields[] = {&elevation};
constexpr Field stairFields[] = {&stairAngle,  &stairRise,  &elevation,    &stairArt, &stairWidth,
                                 &clearsTiles, &verticalUp, &verticalDown, &sideUp,   &sideDown};
constexpr Field wallFields[] = {&elevation, &oneWay};
constexpr Field teleportFields[] = {&teleportTarget, &elevation};
constexpr Field npcFields[] = {&behaviour, &route, &routeSpeed, &elevation};
constexpr Field platformFields[] = {&route, &routeSpeed, &oneWay};

constexpr Views anyView;

constexpr ObjectKind kinds[] = {
    {classes::spawn, "Spawn", "Where the player starts.", Shape::Point, Colour::rgb(0x6ee787),
     anyView, placedFields},
    {classes::stair, "Stair", "Slows a walker and leads it along the steps.", Shape::Rectangle,
     Colour::rgb(0xffc24b), groundViews, stairFields},
    {classes::wall, "Wall", "Blocks.", Shape::Rectangle, Colour::rgb(0xff6b6b), anyView,
     wallFields},
    {classes::ledge, "Ledge", "Lets a walker drop from the edge of the floor under it.",
     Shape::Rectangle, Colour::rgb(0xffa066), groundViews, placedFields},
    {classes::trigger, "Trigger", "Reports who enters and leaves.", Shape::Rectangle,
     Colour::rgb(0x5cc8ff), anyView, placedFields},
    {classes::goal, "Goal", "Where the player has to get to.", Shape::Rectangle,
     Colour::rgb(0xd9f25c), anyView, placedFields},
    {classes::checkpoint, "Checkpoint", "Once touched, the player respawns here.", Shape::Rectangle,
     Colour::rgb(0x4fe0c0), anyView, placedFields},
    {classes::hazard, "Hazard", "Sends the player back to the last checkpoint.", Shape::Rectangle,
     Colour::rgb(0xff4fa3), anyView, placedFields},
    {classes::teleport, "Teleport", "Sends the player to its target.", Shape::Rectangle,
     Colour::rgb(0xb78cff), anyView, teleportFields},
    {classes::path, "Path", "A route: there and back along a polyline, or round a polygon.",
     Shape::Polyline, Colour::rgb(0xc9d1e0), anyView, placedFields},
    {classes::npc, "NPC", "Patrols a path or follows the player.", Shape::Point,
     Colour::rgb(0xf5a9e1), anyView, npcFields},
    {classes::platform, "Platform", "Ground that moves along a path and carries what stands on it.",
     Shape::Rectangle, Colour::rgb(0x8fb4ff), sideView, platformFields},
    {classes::ladder, "Ladder", "Climbed with up and down.", Shape::Rectangle,
     Colour::rgb(0xe0c080), sideView, Fields()},
    {classes::crate, "Crate", "A loose box, which the rigid controller pushes.", Shape::Rectangle,
     Colour::rgb(0xc98f5a), sideView, Fields()},
    {classes::ball, "Ball", "A loose ball, which the rigid controller pushes.", Shape::Ellipse,
     Colour::rgb(0xf2785c), sideView, Fields()},
};

} // namespace

const Vocabulary& movementVocabulary() {
    static constexpr Vocabulary words{levelGroups, layerFields, tileFields, kinds};
    return words;
}

} // namespace stile
