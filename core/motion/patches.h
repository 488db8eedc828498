#pragma once

#include "core/geometry/rect.h"

#include <cstdint>
#include <unordered_map>

namespace stile {

/// Keeps a value for each square of the map that someone has come near.
template <class Patch>
class Patches {
public:
    /// The squares are set off from the cells, so that their borders do not run along tiles' edges.
    explicit Patches(double tile)
        : side_(std::max(8 * tile, 128.0)), origin_(Vec2{3, 3} * (tile / 7)) {}

    IntRect touching(const Rect& area) const {
        return IntRect::spanning(floorToPoint((area.min - origin_) / side_),
                                 floorToPoint((area.max - origin_) / side_));
    }
    Rect areaOf(Point patch) const {
        return {origin_ + toVec(patch) * side_, origin_ + toVec(patch + Point{1, 1}) * side_};
    }

    /// Calls `make(Rect)` if the patch is new. The result lasts until it is forgotten.
    template <class Make>
    const Patch& get(Point patch, Make&& make) {
        auto found = patches_.find(patch);
        if (found == patches_.end())
            found = patches_.emplace(patch, make(areaOf(patch))).first;
        return found->second;
    }

    /// Drops the patches that touch `area`, and calls `dropped(Point)` for each.
    template <class Visit>
    void forget(const Rect& area, Visit&& dropped) {
        const IntRect range = touching(area);
        const Vec2 span = toRect(range).size();
        if (span.x * span.y < static_cast<double>(patches_.size())) {
            range.forEach([&](Point patch) {
                if (patches_.erase(patch))
                    dropped(patch);
            });
            return;
        }
        for (auto entry = patches_.begin(); entry != patches_.end();) {
            const bool stale = range.contains(entry->first);
            if (stale)
                dropped(entry->first);
            entry = stale ? patches_.erase(entry) : std::next(entry);
        }
    }

private:
    struct Hash {
        std::size_t operator()(Point p) const noexcept {
            return static_cast<std::uint32_t>(p.y) * std::size_t{1000003} +
                   static_cast<std::uint32_t>(p.x);
        }
    };

    double side_;
    Vec2 origin_;
    std::unordered_map<Point, Patch, Hash> patches_;
};

} // namespace stile
