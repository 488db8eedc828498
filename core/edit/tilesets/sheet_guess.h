#pragma once

#include "core/level/image.h"

namespace stile {

/// How a sheet is cut into tiles.
struct SheetGrid {
    Size tileSize;
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetGrid&) const = default;
};

/// The grid whose lines best follow the sheet's seams and gaps. `expected`, the level's cell size,
/// settles close calls, and is the answer when the picture tells nothing.
SheetGrid guessGrid(const Image& sheet, Size expected);

/// The magenta or cyan that stands for "transparent" in an image without transparency.
std::optional<Colour> guessColourKey(const Image& sheet);

} // namespace stile
