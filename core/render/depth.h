#pragma once

#include "core/level/box.h"

#include <limits>

namespace stile {

/// Things are drawn by rising key.
using DepthKey = std::uint64_t;

/// The keys that a thing may take: those strictly between two others.
struct KeyRange {
    DepthKey after = 0;
    DepthKey before = std::numeric_limits<DepthKey>::max();

    bool open() const { return after < before && before - after > 1; }
    bool contains(DepthKey key) const { return after < key && key < before; }
    KeyRange intersected(const KeyRange& other) const {
        return {std::max(after, other.after), std::min(before, other.before)};
    }
    /// `wanted` if it fits, or else a key near it that leaves room on both sides.
    DepthKey nearest(DepthKey wanted) const;
};

/// What the order of drawing knows of a thing.
struct Volume {
    /// The layers of things that are not on one of the level's.
    static constexpr std::uint8_t railLayer = 61;
    static constexpr std::uint8_t moverLayer = 63;

    Box box;
    /// Where it goes unless a neighbour says otherwise: by depth, then layer, then number.
    DepthKey key = 0;
    /// On the ground, with a square footprint. Keys alone order two such things rightly.
    bool plain = false;
    std::uint8_t layer = 0;       ///< At most `moverLayer`.
    std::uint32_t flags = 0;      ///< One bit for each name.
    std::uint32_t drawsAbove = 0; ///< The flags of things that it covers.
    /// The outline of the stair that an actor is on.
    const Polygon* stair = nullptr;
    /// For a thing with no box of its own, where it is drawn; a stair there makes it stair art.
    std::optional<Vec2> painted;

    bool flat() const { return box.top - box.bottom < 0.01; }
};

/// Which of two things covers the other.
struct Precedence {
    bool firstBehind = false;
    /// Their boxes demand it. Otherwise it only settles art that sticks out of its box.
    bool firm = false;
};

/// The order of boxes as one grid shows them.
class Depth {
public:
    explicit Depth(const Grid& grid);

    /// Fills in `key` and `plain` from the rest. `number` breaks ties within a layer.
    void rank(Volume& volume, std::uint32_t number) const;

    /// Swapping the two swaps the answer. It is not transitive, so it cannot feed a sort.
    Precedence compare(const Volume& a, const Volume& b) const;

    /// A plain thing is behind `volume` if its key is below this range, and in front if above.
    KeyRange doubtAround(const Volume& volume) const;

private:
    /// The least key at a point of the ground.
    DepthKey keyAt(Vec2 ground) const;
    /// How far `a` lies behind `b`, in tiles, along the axis where that is most.
    double gapBehind(const Rect& a, const Rect& b) const;
    Precedence compareStacked(const Volume& lower, const Volume& upper) const;

    bool isometric_;
    double tileHeight_;
};

} // namespace stile
