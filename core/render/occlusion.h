#pragma once

#include "core/render/depth.h"
#include "core/render/sprite.h"

namespace stile {

/// For each small square of a page, the depth behind which nothing can be seen there.
class Occlusion {
public:
    /// `size` is that of the page.
    explicit Occlusion(Vec2 size);

    /// Takes in what `sprite` is sure to hide at any zoom. Call it by falling key.
    void add(const Sprite& sprite, DepthKey key);

    /// Whether all of `area` is hidden by what has keys above `key`.
    bool hides(const Area& area, DepthKey key) const;

private:
    static constexpr int side = 4; ///< Of a square, in map pixels.
    static constexpr int wordBits = Art::maskBits;
    static constexpr int squaresInWord = wordBits / side;

    void closeSquares(int word, int firstRow, int endRow, DepthKey key);

    int words_; ///< Across.
    int rows_;
    /// A bit for each hidden pixel, by word across and then by row.
    std::vector<std::uint32_t> hidden_;
    /// The top half of the key at which each square became hidden, row by row; 0 until it does.
    std::vector<std::uint32_t> closedAt_;
};

} // namespace stile
