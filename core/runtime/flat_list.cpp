#include "core/runtime/flat_list.h"

#include "core/geometry/half_plane.h"
#include "core/runtime/colours.h"

namespace stile::runtime {
namespace {

static_assert(static_cast<int>(Blend::Exclusion) == STILE_BLEND_EXCLUSION &&
              static_cast<int>(Blend::Illuminate) == STILE_BLEND_LIGHT &&
              static_cast<int>(Blend::Shade) == STILE_BLEND_SHADOW && illumination == 2);

/// The part of a convex outline that lies in `rect`.
Polygon within(const Rect& rect, Polygon outline) {
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        outline = keepPositive(outline, [&](Vec2 at) { return at.*axis - rect.min.*axis; });
        outline = keepPositive(outline, [&](Vec2 at) { return rect.max.*axis - at.*axis; });
    }
    return outline;
}

} // namespace

void FlatList::clear() {
    passes_.clear();
    sprites_.clear();
    arts_.clear();
    artById_.clear();
}

void FlatList::add(const Sprite& sprite, const IntRect& clip, const Affine& toPicture,
                   std::uint32_t tint) {
    const Art& art = *sprite.art;
    const Affine toUnit = (toPicture * Affine::scaling(toVec(art.size))).inverse();
    const auto corner = [&](Vec2 at) {
        // Edges are on whole pixels, so that neighbours leave no seam, and may be just off the art.
        const Vec2 unit = toUnit(at);
        return StileCorner{static_cast<float>(at.x), static_cast<float>(at.y),
                           std::clamp(static_cast<float>(unit.x), 0.0F, 1.0F),
                           std::clamp(static_cast<float>(unit.y), 0.0F, 1.0F)};
    };
    const auto addQuad = [&](Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        sprites_.push_back({art.id,
                            {corner(a), corner(b), corner(c), corner(d)},
                            straightened(tint),
                            toNumber(sprite.object)});
        arts_.push_back(&art);
    };
    if (sprite.upright()) {
        const auto at = toRect(clip).corners();
        return addQuad(at[0], at[1], at[2], at[3]);
    }
    const Polygon at =
        within(toRect(clip), transformed(toPolygon({{}, toVec(art.size)}), toPicture));
    for (std::size_t i = 1; i + 1 < at.size(); i += 2)
        addQuad(at[0], at[i], at[i + 1], at[std::min(i + 2, at.size() - 1)]);
}

StileDrawList FlatList::assign(const DrawList& list, Size picture) {
    clear();
    for (const Pass& pass : list.passes) {
        const std::size_t first = sprites_.size();
        for (const Batch& batch : pass.batches) {
            const Vec2 corner = batch.page.min * list.scale - pass.offset;
            batch.backToFront([&](const Sprite& sprite) {
                const IntRect clip = devicePixels(sprite.area.rect(), list.scale, -corner)
                                         .intersected(IntRect::at({}, picture));
                if (const std::uint32_t tint = pass.tintOf(sprite); !clip.empty() && tint != 0)
                    add(sprite, clip, sprite.toDevice(list.scale, corner), tint);
            });
        }
        if (sprites_.size() > first)
            passes_.push_back({static_cast<StileBlend>(pass.blend), pass.opacity, nullptr,
                               sprites_.size() - first});
    }
    const StileSprite* next = sprites_.data();
    for (StilePass& pass : passes_)
        pass.sprites = std::exchange(next, next + pass.sprite_count);
    return {list.backdrop.inside, passes_.data(), passes_.size()};
}

StileImage FlatList::image(StileImageId id) {
    if (artById_.empty())
        for (const Art* art : arts_)
            artById_.try_emplace(art->id, art);
    const auto found = artById_.find(id);
    if (found == artById_.end())
        return {};
    const Art& art = *found->second;
    pixels_.resize(art.pixels.size() - Art::padding);
    std::transform(art.pixels.begin(), art.pixels.end() - Art::padding, pixels_.begin(),
                   straightened);
    return {art.size.width, art.size.height, pixels_.data()};
}

} // namespace stile::runtime
