#pragma once

#include "core/geometry/spatial_index.h"
#include "core/motion/blockers.h"

namespace stile {

/// A platform, crate or ball, where it is at the end of the tick.
struct Mover {
    ObjectId id;
    Blocker shape;
    Rect bounds;
    Vec2 moved; ///< During the tick.
    bool loose = false;

    /// All that it may have touched during the tick.
    Rect reach() const { return bounds.grown(std::abs(moved.x) + std::abs(moved.y)); }
};

/// The movers that an actor has to reckon with. It refers to them, like a span.
class MoversInPlay {
public:
    /// Holds each mover's place in the list, under a rectangle that takes in its reach.
    using Index = SpatialIndex<std::uint32_t>;

    MoversInPlay() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a few movers need no index
    MoversInPlay(std::span<const Mover> all, const Index* index = nullptr)
        : all_(all), index_(index) {}

    /// Those whose reach touches `area`, in the order of the list.
    std::vector<const Mover*> touching(const Rect& area) const {
        std::vector<const Mover*> found;
        const auto consider = [&](const Mover& mover) {
            if (mover.reach().touches(area))
                found.push_back(&mover);
        };
        if (constexpr std::size_t few = 32; !index_ || all_.size() <= few)
            std::ranges::for_each(all_, consider);
        else
            index_->forEachTouching(area, [&](std::uint32_t place) { consider(all_[place]); });
        std::ranges::sort(found);
        return found;
    }

private:
    std::span<const Mover> all_;
    const Index* index_ = nullptr;
};

} // namespace stile
