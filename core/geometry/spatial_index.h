#pragma once

#include "core/geometry/rect.h"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace stile {

/// Finds small values (ids, indices) by their rectangles, at a cost that does not grow with what
/// lies elsewhere. The order of results is unspecified.
template <class T>
class SpatialIndex {
public:
    /// `bucketSize` should be a few times the size of a typical entry.
    explicit SpatialIndex(double bucketSize = 256) : bucketSize_(bucketSize) {}

    void insert(const Rect& bounds, T value) { listFor(bounds).push_back({bounds, value}); }

    /// `bounds` must be those that `value` was inserted with.
    void erase(const Rect& bounds, T value) {
        std::erase_if(listFor(bounds), [&](const Entry& entry) { return entry.value == value; });
    }

    /// Calls `visit(value)` once for each entry that touches `area`.
    template <class Visit>
    void forEachTouching(const Rect& area, Visit&& visit) const {
        const auto scan = [&](const std::vector<Entry>& entries) {
            for (const Entry& entry : entries)
                if (entry.bounds.touches(area))
                    visit(entry.value);
        };
        double size = bucketSize_;
        for (const Tier& tier : tiers_) {
            // An entry is filed under its top left corner, and reaches at most one bucket further.
            const IntRect buckets{floorToPoint(area.min / size) - Point{1, 1},
                                  floorToPoint(area.max / size) + Point{1, 1}};
            const Vec2 span = toRect(buckets).size();
            if (span.x * span.y > static_cast<double>(tier.size())) {
                for (const auto& bucket : tier)
                    scan(bucket.second);
            } else {
                buckets.forEach([&](Point bucket) {
                    if (const auto found = tier.find(key(bucket)); found != tier.end())
                        scan(found->second);
                });
            }
            size *= growth;
        }
    }

private:
    struct Entry {
        Rect bounds;
        T value;
    };
    /// The entries that fit one bucket size. Each tier's buckets are `growth` times the last's.
    using Tier = std::unordered_map<std::uint64_t, std::vector<Entry>>;
    static constexpr double growth = 4;
    static constexpr std::size_t lastTier = 16;

    static std::uint64_t key(Point bucket) {
        return std::uint64_t{static_cast<std::uint32_t>(bucket.y)} << 32 |
               static_cast<std::uint32_t>(bucket.x);
    }

    std::vector<Entry>& listFor(const Rect& bounds) {
        std::size_t tier = 0;
        double size = bucketSize_;
        for (; tier < lastTier && std::max(bounds.width(), bounds.height()) > size; ++tier)
            size *= growth;
        if (tiers_.size() <= tier)
            tiers_.resize(tier + 1);
        return tiers_[tier][key(floorToPoint(bounds.min / size))];
    }

    double bucketSize_;
    std::vector<Tier> tiers_;
};

} // namespace stile
