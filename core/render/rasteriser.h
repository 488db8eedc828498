#pragma once

#include "core/render/draw_list.h"

namespace stile {

/// Somebody's pixels, in the format of Image, that stand for a rectangle of a picture.
struct Surface {
    std::uint32_t* pixels = nullptr; ///< That of the rectangle's top left corner.
    std::ptrdiff_t stride = 0;       ///< In pixels.
    IntRect rect;                    ///< In device pixels.

    std::uint32_t* at(Point p) const {
        return pixels + (p.y - rect.min.y) * stride + (p.x - rect.min.x);
    }
    Surface part(const IntRect& within) const { return {at(within.min), stride, within}; }
};

/// Draws `list` on all cores, replacing every pixel of `surface`.
void rasterise(const DrawList& list, const Surface& surface);

/// `rect` in pieces no larger than `most`.
std::vector<IntRect> tilesOf(const IntRect& rect, Size most);

} // namespace stile
