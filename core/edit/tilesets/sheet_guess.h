#pragma once

#include "core/level/image.h"

namespace stile {

/// Between two pixels: from 0 for the same colour to 1 for a plainly different one.
double colourDistance(std::uint32_t a, std::uint32_t b);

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
