#pragma once

#include "core/render/draw_list.h"
#include "stile/types.h"

#include <unordered_map>

namespace stile::runtime {

/// A DrawList as textured quads, which any engine can draw. It points into the list's art, so it is
/// good for as long as the list is.
class FlatList {
public:
    void clear();
    StileDrawList assign(const DrawList& list, Size picture);
    StileImage image(StileImageId id);

private:
    void add(const Sprite& sprite, const IntRect& clip, const Affine& toPicture,
             std::uint32_t tint);

    std::vector<StilePass> passes_;
    std::vector<StileSprite> sprites_;
    std::vector<const Art*> arts_; ///< One for each sprite.
    /// Filled when an image is first asked for, since in most frames none is.
    std::unordered_map<StileImageId, const Art*> artById_;
    std::vector<std::uint32_t> pixels_;
};

} // namespace stile::runtime
