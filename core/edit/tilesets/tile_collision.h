#pragma once

#include "core/edit/ground/slope_set.h"
#include "core/edit/tilesets/tile_edits.h"
#include "core/level/image.h"

namespace stile {

/// The part of a tile between one of its sides and a straight line: a block, a slab or a slope.
struct Wedge {
    enum class Base { Bottom, Top, Left, Right };

    /// How far it reaches from its base, at the base's left or upper end and at the other.
    Profile profile;
    Base base = Base::Bottom;

    bool isBlock() const { return profile == Profile{}; }
    Polygon outline(Vec2 tileSize) const;

    bool operator==(const Wedge&) const = default;
};

/// A block becomes `solid`, and anything else the tile's one shape.
void setCollision(Tile& tile, Size tileSize, const Wedge& wedge);
void clearCollision(Tile& tile);
void mirrorCollision(Tile& tile, Size tileSize, bool leftToRight);

/// Whether the tile blocks as a whole, having no shapes.
bool isSolidBlock(const Tile& tile);

/// The wedge that the opaque pixels in `rect` show. Its ends lie on quarters or thirds of the tile,
/// so neighbours meet exactly. Nothing for art that is no ground: plants, items, ladders.
std::optional<Wedge> wedgeIn(const Image& image, const IntRect& rect);

struct ArtCollision {
    int blocks = 0;
    int shapes = 0;      ///< Slopes and slabs.
    int decorations = 0; ///< Left alone, as are blank tiles, which are not counted.
    int kept = 0;        ///< Left alone because the tileset already says how they behave.
};

enum class Existing { Keep, Replace };

/// Gives each chosen tile the wedge that its art shows, and a slope the tile `beneath` it if the
/// sheet has them drawn as one. Fails, changing nothing, if an image cannot be read.
Result<ArtCollision> collisionFromArt(Level& level, const TileChoice& choice, Existing existing,
                                      const ImageDecoder& decode);

} // namespace stile
