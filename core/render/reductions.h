#pragma once

#include "core/render/page.h"
#include "core/render/rasteriser.h"

namespace stile {

/// Small pictures of the map, which stand in for its sprites when too many are in view.
/// An edit redraws only the pixels that it touched.
class Reductions {
public:
    /// Draws the still things on `surface`, with the map's origin at device pixel 0.
    using Painter = std::function<void(double scale, const Surface& surface)>;

    /// The side, in map pixels, of the pictures to use at `scale`.
    static double sideAt(double scale);

    void invalidate(const Damage& damage);

    /// One page for each of `squares`, which count in `side`. Each has one sprite and no sections.
    std::vector<Page> pages(double side, const IntRect& squares, const Painter& paint);

private:
    struct Picture {
        Art art;
        IntRect stale; ///< In pixels at the picture's scale, from the map's origin.
        std::uint64_t lastUse = 0;
    };

    std::map<std::pair<double, Point>, Picture> pictures_;
    std::uint64_t uses_ = 0;
};

} // namespace stile
