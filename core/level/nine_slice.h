#pragma once

#include "core/level/field.h"

namespace stile::fields {

inline constexpr TextField nineSlice{
    {"nine_slice", "Nine-slice",
     "The borders of a tile object's image in px, as \"top right bottom left\". Its corners keep "
     "their size, and the rest is repeated rather than stretched."}};

} // namespace stile::fields
