#include "core/render/occlusion.h"

#include <bit>

namespace stile {

Occlusion::Occlusion(Vec2 size)
    : words_(ceilToInt(size.x / wordBits)), rows_(ceilToInt(size.y / side) * side),
      hidden_(static_cast<std::size_t>(words_) * rows_),
      closedAt_(hidden_.size() * squaresInWord / side) {}

void Occlusion::add(const Sprite& sprite, DepthKey key) {
    if (sprite.xx != 1 || sprite.yy != 1 || !sprite.upright() || sprite.glows ||
        sprite.tint >> 24 != 255)
        return;
    const Art& art = *sprite.art;
    const Point corner{ceilToInt(sprite.x), ceilToInt(sprite.y)};
    // Off the pixel grid, a map pixel shows two of the art's along that axis. Both must be opaque.
    const Point spread{corner.x != double{sprite.x}, corner.y != double{sprite.y}};
    const int firstRow = std::max(0, corner.y);
    const int endRow = std::min(rows_, corner.y + art.size.height - spread.y);
    const auto opaqueAt = [&](int u, int v) -> std::uint64_t {
        if (u < 0 || u >= art.size.width)
            return 0;
        const std::uint32_t* row =
            &art.opaque[static_cast<std::size_t>(u / wordBits) * art.size.height + v];
        return row[0] & row[spread.y];
    };
    const int endWord = std::min(words_, (corner.x + art.size.width + wordBits - 1) / wordBits);
    for (int word = std::max(0, corner.x) / wordBits; word < endWord; ++word) {
        const int u = word * wordBits - corner.x;
        const int shift = u & (wordBits - 1);
        for (int y = firstRow; y < endRow; ++y) {
            const std::uint64_t bits = (opaqueAt(u - shift, y - corner.y) |
                                        opaqueAt(u - shift + wordBits, y - corner.y) << wordBits) >>
                                       shift;
            hidden_[word * rows_ + y] |= static_cast<std::uint32_t>(bits & bits >> spread.x);
        }
        closeSquares(word, firstRow, endRow, key);
    }
}

void Occlusion::closeSquares(int word, int firstRow, int endRow, DepthKey key) {
    static_assert(side == 4);
    for (int row = firstRow / side; row * side < endRow; ++row) {
        const std::uint32_t* bits = &hidden_[word * rows_ + row * side];
        std::uint32_t full = bits[0] & bits[1] & bits[2] & bits[3];
        full &= full >> 2;
        for (full &= full >> 1 & 0x11111111; full != 0; full &= full - 1) {
            std::uint32_t& closed =
                closedAt_[(row * words_ + word) * squaresInWord + std::countr_zero(full) / side];
            closed = std::max(closed, static_cast<std::uint32_t>(key >> 32));
        }
    }
}

bool Occlusion::hides(const Area& area, DepthKey key) const {
    const int across = words_ * squaresInWord;
    // The margin is for the rounding of edges to device pixels.
    const Rect wider = area.rect().grown(0.01);
    const IntRect squares = IntRect::covering({wider.min / side, wider.max / side})
                                .intersected(IntRect::at({}, {across, rows_ / side}));
    for (int y = squares.min.y; y < squares.max.y; ++y)
        for (int x = squares.min.x; x < squares.max.x; ++x)
            if (closedAt_[y * across + x] <= key >> 32)
                return false;
    return true;
}

} // namespace stile
