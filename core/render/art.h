#pragma once

#include "core/geometry/rect.h"
#include "core/level/image.h"

#include <array>

namespace stile {

/// The pixels of one sprite, in the format of Image.
struct Art {
    /// Spare pixels after the last row, so that the rasteriser may read whole vectors.
    static constexpr int padding = 32;

    static constexpr int maskBits = 32;

    Art() = default;
    /// Transparent.
    explicit Art(const IntRect& area);

    /// Whoever changes the pixels calls this before they are drawn.
    void seal();

    std::uint64_t id = 0; ///< No other pixels in the process have had it.
    Point corner;         ///< Where it lies in the tile or picture that it shows.
    Size size;
    std::vector<std::uint32_t> pixels;
    /// A bit for each pixel that is not transparent, and for each that is opaque: all the rows of
    /// the first `maskBits` columns, then those of the next. They are padded as the pixels are.
    std::vector<std::uint32_t> visible;
    std::vector<std::uint32_t> opaque;
    bool hard = true; ///< Every visible pixel is opaque.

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

/// `art`, which is part of a picture of size `from`, at size `to`. The `borders` (top, right,
/// bottom and left) stay at the edges, and what lies between them is repeated.
Art nineSliced(const Art& art, Size from, Size to, const std::array<int, 4>& borders);

/// Stands in for an image that could not be read.
Art placeholder(Size size);

/// As a pixel of Image, with its alpha multiplied by `opacity`.
std::uint32_t premultiplied(Colour colour, double opacity = 1);

/// Channel by channel.
std::uint32_t multiplied(std::uint32_t a, std::uint32_t b);

} // namespace stile
