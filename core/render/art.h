#pragma once

#include "core/geometry/rect.h"
#include "core/level/image.h"

namespace stile {

/// The pixels of one sprite, in the format of Image.
struct Art {
    /// Spare pixels after the last row, so that the rasteriser may read whole vectors.
    static constexpr int padding = 32;

    static std::uint64_t newId();

    Art() = default;
    /// Transparent.
    explicit Art(const IntRect& area);

    /// Unique in the process. Whoever changes pixels that were drawn gives it a new one.
    std::uint64_t id = 0;
    Point corner; ///< Where it lies in the tile or picture that it shows.
    Size size;
    std::vector<std::uint32_t> pixels;

    IntRect area() const { return IntRect::at(corner, size); }
    /// `p` counts from the art's own top left corner.
    std::uint32_t at(Point p) const {
        return pixels[static_cast<std::size_t>(p.y) * size.width + p.x];
    }
    std::uint32_t& at(Point p) { return pixels[static_cast<std::size_t>(p.y) * size.width + p.x]; }
};

/// What is not transparent in `rect` of `image`. It is empty if nothing is.
Art cutOut(const Image& image, const IntRect& rect);

/// The smallest art that holds what `paint(pixel)` gives over `area`.
Art painted(const IntRect& area, const std::function<std::uint32_t(Point)>& paint);

/// Stands in for an image that could not be read.
Art placeholder(Size size);

/// As a pixel of Image, with its alpha multiplied by `opacity`.
std::uint32_t premultiplied(Colour colour, double opacity = 1);

/// Channel by channel.
std::uint32_t multiplied(std::uint32_t a, std::uint32_t b);

} // namespace stile
