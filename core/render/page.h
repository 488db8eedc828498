#pragma once

#include "core/render/contents.h"
#include "core/render/ordering.h"

namespace stile {

/// Which still things to gather, and how carefully.
struct PageRequest {
    std::size_t pass = 0;
    Rect rect; ///< In map pixels.
    /// For a page that is drawn once: sprites that would cover no pixel are left out.
    struct Pixels {
        double scale = 1;
        Vec2 offset; ///< As in Pass.
    };
    std::optional<Pixels> pixels;
    double plantDetail = 1;    ///< See `plantDetailAt`.
    bool rough = false;        ///< Orders by depth alone, and slices nothing.
    bool unlockedOnly = false; ///< For picking.
};

/// The still sprites of one pass over one rectangle of the map.
struct Page {
    /// What is kept of a stage, to lay moving things into it.
    struct Section {
        std::size_t stage = 0;
        std::uint32_t end = 0;      ///< One past its last sprite.
        std::vector<DepthKey> keys; ///< Of its sprites, if it is a World.
        std::optional<Ordering> ordering;
    };

    Rect rect;
    std::shared_ptr<const std::vector<Sprite>> sprites;
    std::vector<Section> sections;
    Period period; ///< Of Frame::seconds.
};

/// May be called from several threads.
Page gatherPage(const Contents& contents, const PageRequest& request);

} // namespace stile
