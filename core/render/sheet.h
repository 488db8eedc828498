#pragma once

#include "core/render/draw_list.h"

#include <array>

namespace stile {

/// A small piece of a picture that stays in the processor's cache while sprites are drawn on it
/// from front to back, so that what is hidden is skipped.
struct Sheet {
    static constexpr int side = 256;
    static constexpr int stride = side + 16; ///< Whole vectors may be written past a row's end.
    static constexpr int wordBits = 64;

    IntRect rect; ///< In device pixels.
    alignas(64) std::array<std::uint32_t, std::size_t{stride} * side> pixels;
    /// A bit for each pixel that is opaque already, by word across and then by row.
    alignas(64) std::array<std::array<std::uint64_t, side + 8>, side / wordBits> opaque;

    const std::uint32_t* row(int y) const {
        return &pixels[std::size_t{stride} * (y - rect.min.y)];
    }
};

/// Clears `sheet.rect` and draws the batch on it.
void drawBatch(const Batch& batch, const Pass& pass, double scale, Sheet& sheet);

/// Writes `source` over `colour` to `target`.
void layOverColour(const std::uint32_t* source, std::uint32_t colour, std::uint32_t* target,
                   int count);

/// Lays `source`, at an opacity from 0 to 255, over `target`. `blend` is Normal or Illuminate.
void layOver(const std::uint32_t* source, Blend blend, int opacity, std::uint32_t* target,
             int count);

} // namespace stile
