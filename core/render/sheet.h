#pragma once

#include "core/render/draw_list.h"

#include <array>

namespace stile {

/// A small piece of a picture that stays in the processor's cache while sprites are drawn on it
/// from front to back, so that what is hidden is skipped.
struct Sheet {
    static constexpr int side = 256;
    /// Whole vectors may be written past either end of a row.
    static constexpr int margin = 16;
    static constexpr int stride = side + margin;

    /// These count from the corner of `rect`.
    std::uint32_t* at(Point p) { return &pixels[margin + p.y * stride + p.x]; }
    const std::uint32_t* at(Point p) const { return &pixels[margin + p.y * stride + p.x]; }
    /// The rows of the word that holds column `x`, which may be one word beyond either side.
    std::uint32_t* opaqueAt(int x) { return opaque[(x + Art::maskBits) / Art::maskBits].data(); }

    IntRect rect;     ///< In device pixels.
    bool hard = true; ///< Every pixel that `opaque` has no bit for is still clear.
    alignas(64) std::array<std::uint32_t, margin + std::size_t{stride} * side> pixels;
    /// A bit for each pixel that is known to be opaque already, by word across and then by row.
    alignas(
        64) std::array<std::array<std::uint32_t, side + margin>, side / Art::maskBits + 2> opaque;
};

/// Clears `sheet.rect` and draws the batch on it.
void drawBatch(const Batch& batch, const Pass& pass, double scale, Sheet& sheet);

/// Writes `source` over `colour` to `target`.
void layOverColour(const std::uint32_t* source, std::uint32_t colour, std::uint32_t* target,
                   int count);

/// Lays `source`, at an opacity from 0 to 255, over `target`. `blend` is Normal, Illuminate or
/// Shade.
void layOver(const std::uint32_t* source, Blend blend, int opacity, std::uint32_t* target,
             int count);

} // namespace stile
