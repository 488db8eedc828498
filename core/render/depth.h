#pragma once

#include "core/level/box.h"

namespace stile {

/// Things are drawn by rising key.
using DepthKey = std::uint64_t;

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
    std::uint8_t layer = 0;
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

private:
    /// How far `a` lies behind `b`, in tiles, along the axis where that is most.
    double gapBehind(const Rect& a, const Rect& b) const;
    Precedence compareStacked(const Volume& lower, const Volume& upper) const;

    bool isometric_;
    double tileHeight_;
};

} // namespace stile
