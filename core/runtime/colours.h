#pragma once

#include "core/render/art.h"

/// Between the runtime's colours, 0xAARRGGBB with straight alpha, and those of the rest of core.
namespace stile::runtime {

constexpr std::uint32_t packed(Colour colour) {
    return std::uint32_t{colour.alpha} << 24 | colour.red << 16 | colour.green << 8 | colour.blue;
}

constexpr Colour unpacked(std::uint32_t colour) {
    return Colour::rgb(colour).withAlpha(static_cast<std::uint8_t>(colour >> 24));
}

/// From a premultiplied pixel.
constexpr std::uint32_t straightened(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24;
    if (alpha == 255 || alpha == 0)
        return pixel;
    std::uint32_t colour = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        colour |= std::min(255U, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha) << shift;
    return colour;
}

} // namespace stile::runtime
