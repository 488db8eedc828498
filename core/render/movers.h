#pragma once

#include "core/render/page.h"

namespace stile {

/// What is gathered anew for each frame.
class Movers {
public:
    struct Mover {
        Rect bounds;
        Volume volume;
        std::size_t stage = 0;
        std::uint32_t firstPart = 0;
        std::uint32_t partCount = 0;
    };

    void clear();
    /// `parts` lead to map pixels.
    void add(std::size_t stage, std::span<const Placed> parts, const Volume& volume = {});
    /// Adds something that stands in the world, and its shadow.
    void addStanding(const Contents& contents, std::span<const Placed> parts, const Volume& volume);
    /// Keeps an outline for as long as the volumes that point to it.
    const Polygon* keep(Polygon outline) { return &outlines_.emplace_back(std::move(outline)); }

    const std::vector<Mover>& all() const { return movers_; }

    /// The page with the movers at `indices` laid into it. It leaves the page's order as it is.
    Batch layInto(Page& page, const Depth& depth, std::span<const std::uint32_t> indices) const;

private:
    std::vector<Mover> movers_;
    std::vector<Placed> parts_;
    std::deque<Polygon> outlines_;
    std::vector<Placed> shadow_;
};

} // namespace stile
