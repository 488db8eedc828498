#pragma once

#include "core/level/fields.h"

/// The fields that only the building tools read. See docs/building.md.
namespace stile::fields {

inline constexpr TextField parts{
    {"parts", "Parts", "The parts that the tile plays, as \"name column row; ...\".", groundViews}};
inline constexpr FlagField stairArt{
    {"art", "Own art", "The stair draws its own steps, from the tiles that play its parts.",
     groundViews}};
inline constexpr ReferenceField artOf{
    {"art_of", "Art of", "The stair that this piece belongs to.", groundViews}, "stair"};
inline constexpr TextField holds{
    {"holds", "Holds", "What the building tools keep on this layer.", groundViews}};

} // namespace stile::fields
