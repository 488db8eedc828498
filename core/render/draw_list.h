#pragma once

#include "core/render/sprite.h"

#include <memory>

namespace stile {

/// How a pass joins what lies under it. All but the last two are those of CSS, and of Tiled's
/// layers.
enum class Blend {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Illuminate, ///< Brightens what is under it by `illumination` times its own colour.
    Shade,      ///< Darkens what is under it by its own alpha, and leaves clear pixels clear.
};

inline constexpr float illumination = 2;

/// The sprites of one page: a rectangle of the map, which is ordered apart from all others.
struct Batch {
    Rect page;
    /// Back to front. They are shared from frame to frame, and keep their art alive.
    std::shared_ptr<const std::vector<Sprite>> still;
    /// Back to front too. Each is drawn just before the still sprite whose index is in `places`.
    std::vector<Sprite> moving;
    std::vector<std::uint32_t> places;

    /// Calls `visit(const Sprite&)` in the order to paint them.
    template <class Visit>
    void backToFront(Visit&& visit) const {
        std::size_t next = 0;
        for (std::size_t i = 0; i <= still->size(); ++i) {
            for (; next < moving.size() && places[next] == i; ++next)
                visit(moving[next]);
            if (i < still->size())
                visit((*still)[i]);
        }
    }
};

/// Sprites that are drawn onto a clear sheet, which is then laid over the passes before it.
struct Pass {
    Vec2 offset; ///< A map pixel is drawn at its position times the list's scale, less this.
    Blend blend = Blend::Normal;
    double opacity = 1;
    std::uint32_t ambient = untinted; ///< Multiplies the sprites that do not glow.
    std::uint32_t glow = 0;           ///< Multiplies those that do.
    std::vector<Batch> batches;       ///< Their pages do not overlap, so any order will do.

    std::uint32_t tintOf(const Sprite& sprite) const {
        const std::uint32_t light = sprite.glows ? glow : ambient;
        return light == untinted         ? sprite.tint
               : sprite.tint == untinted ? light
                                         : multiplied(sprite.tint, light);
    }
};

/// What shows where nothing is drawn, as premultiplied colours.
struct Backdrop {
    std::uint32_t outside = 0;
    std::uint32_t inside = 0;
    Affine map; ///< From the unit square to the inside, in device pixels.
};

/// One picture, ready for a back end. It is good until its Scene is next changed or drawn.
struct DrawList {
    double scale = 1;
    Backdrop backdrop;
    /// Bottom to top. The first is Normal and opaque, and its pages cover the picture.
    std::vector<Pass> passes;
};

/// The first device pixel whose centre lies after `edge`. Every edge is rounded by this one rule,
/// which is why neighbours never leave a seam.
inline int pixelAfter(double edge) {
    // Above zero, a cast rounds down without a branch.
    constexpr int limit = (1 << 30) - 2;
    return static_cast<int>(std::min(2.0 * limit, std::max(0.0, edge + (limit + 0.50001)))) - limit;
}

/// The device pixels that `map` covers.
inline IntRect devicePixels(const Rect& map, double scale, Vec2 offset) {
    return {{pixelAfter(map.min.x * scale - offset.x), pixelAfter(map.min.y * scale - offset.y)},
            {pixelAfter(map.max.x * scale - offset.x), pixelAfter(map.max.y * scale - offset.y)}};
}

} // namespace stile
