#include "core/level/fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

using namespace fields;

constexpr Field playerFields[] = {&actorWidth, &actorHeight};
constexpr FieldGroup levelGroups[] = {{"Player", playerFields}};
constexpr Field layerFields[] = {&layerSolid, &elevation};
constexpr Field tileFields[] = {&solid, &part, &beneath};
constexpr Field placedFields[] = {&elevation};
constexpr Field stairFields[] = {&stairAngle, &stairRise, &elevation};

constexpr ObjectKind kinds[] = {
    {classes::spawn,
     "Spawn",
     "Where the player starts.",
     Shape::Point,
     Colour::rgb(0x6ee787),
     {},
     placedFields},
    {classes::stair, "Stair", "Slows a walker and leads it along the steps.", Shape::Rectangle,
     Colour::rgb(0xffc24b), groundViews, stairFields},
    {classes::wall, "Wall", "Blocks.", Shape::Rectangle, Colour::rgb(0xff6b6b), {}, placedFields},
    {classes::trigger,
     "Trigger",
     "Reports who enters and leaves.",
     Shape::Rectangle,
     Colour::rgb(0x5cc8ff),
     {},
     placedFields},
    {classes::goal,
     "Goal",
     "Where the player has to get to.",
     Shape::Rectangle,
     Colour::rgb(0xd9f25c),
     {},
     placedFields},
};

} // namespace

const Vocabulary& movementVocabulary() {
    static constexpr Vocabulary words{levelGroups, layerFields, tileFields, kinds};
    return words;
}

} // namespace stile
