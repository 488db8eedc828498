#pragma once

#include "core/base/result.h"
#include "core/level/image_ref.h"

#include <functional>
#include <vector>

namespace stile {

/// Decoded pixels, row by row, each 0xAARRGGBB with premultiplied alpha.
struct Image {
    Size size;
    std::vector<std::uint32_t> pixels;

    std::uint32_t at(Point p) const {
        return pixels[static_cast<std::size_t>(p.y) * size.width + p.x];
    }
};

/// Supplied by the program that uses `core`. It applies the colour key, and may be called from
/// several threads at once.
using ImageDecoder = std::function<Result<Image>(const ImageRef&)>;

} // namespace stile
