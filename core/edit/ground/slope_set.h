#pragma once

#include "core/level/level.h"

namespace stile {

/// Heights of ground count in these parts of a tile, which halves, thirds and quarters all divide.
inline constexpr int stepsPerTile = 24;

/// The height of a tile's surface above its bottom, at its left and right edge.
struct Profile {
    int left = stepsPerTile;
    int right = stepsPerTile;

    bool isSlope() const { return left != right; }
    auto operator<=>(const Profile&) const = default;
};

/// The profile of a tile that is ground: as large as a cell, filled from the bottom, and with one
/// straight top edge. A tile without shapes is a block if it is solid, or if `layerIsSolid`.
std::optional<Profile> profileOf(const Level& level, Cell cell, bool layerIsSolid = false);

/// The tiles that ground is built from.
struct SlopeSet {
    struct Piece {
        Profile profile;
        std::vector<Cell> tiles;   ///< Interchangeable.
        std::vector<Cell> beneath; ///< For the cell below; the fill when empty.
    };

    std::vector<Piece> pieces; ///< The flat top, if there is one, and the slopes.
    std::vector<Cell> fill;

    bool hasSlopes() const;
    const Piece* pieceFor(Profile profile) const;
};

/// Takes the tiles' `part` and `beneath` fields where there are any. Otherwise it goes by the
/// tiles' shapes, and by how `cells` uses them near `near`. `preferred` picks among tilesets and
/// among slopes of one shape.
SlopeSet findSlopeSet(const Level& level, const TileGrid& cells, bool layerIsSolid, Point near,
                      Cell preferred);

} // namespace stile
