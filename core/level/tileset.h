#pragma once

#include "core/level/image_ref.h"
#include "core/level/object.h"

#include <array>
#include <map>

namespace stile {

/// A tile's number within its tileset.
using TileId = std::uint32_t;

struct AnimationFrame {
    TileId tile = 0;
    int durationMs = 0;

    bool operator==(const AnimationFrame&) const = default;
};

/// What a tileset says of one tile. Most tiles of a sheet have no entry.
struct Tile {
    std::string className;
    double probability = 1;
    ImageRef image;  ///< In an image collection.
    IntRect subRect; ///< The part of `image` to use; all of it when empty.
    /// What blocks, in the pixels of the tile's image. Their ids are local to the tile.
    std::vector<Object> shapes;
    Properties shapeProperties; ///< Those of the group that holds the shapes in a Tiled file.
    std::vector<AnimationFrame> animation;
    Properties properties;
    Foreign foreign;

    bool operator==(const Tile&) const = default;
};

struct WangColour {
    std::string name;
    std::string className;
    Colour colour;
    std::optional<TileId> icon;
    double probability = 1;
    Properties properties;

    bool operator==(const WangColour&) const = default;
};

/// A tile's terrain at its edges and corners, clockwise from the top edge.
/// 0 is unset; the colours count from 1.
using WangId = std::array<std::uint8_t, 8>;

/// Terrains, and which tiles join them.
struct WangSet {
    enum class Type { Corner, Edge, Mixed };

    std::string name;
    std::string className;
    Type type = Type::Corner;
    std::optional<TileId> icon;
    std::vector<WangColour> colours;
    std::map<TileId, WangId> tiles;
    Properties properties;

    bool operator==(const WangSet&) const = default;
};

/// The point of a tile object that its position names.
enum class Alignment {
    Unspecified, ///< Bottom on isometric grids, otherwise BottomLeft.
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight
};

/// A sheet cut into equal tiles or, when `image` is empty, a collection of separate images.
struct Tileset {
    std::string name;
    std::string className;
    std::string source;   ///< Its own file; empty when it is stored in the level.
    bool missing = false; ///< `source` could not be read, so nothing else is known.
    ImageRef image;
    Size tileSize;
    int spacing = 0;
    int margin = 0;
    int collectionColumns = 0; ///< How wide a palette lays a collection out; 0 to fit.
    Point drawOffset;
    Alignment objectAlignment = Alignment::Unspecified;
    bool drawAtGridSize = false;
    bool keepAspect = false;
    std::map<TileId, Tile> tiles;
    std::vector<TileId> displayOrder; ///< Empty when tiles are shown by id.
    std::vector<WangSet> wangSets;
    Properties properties;
    Foreign foreign;

    bool isCollection() const { return image.empty(); }

    /// The sheet's size in tiles.
    Size sheetSize() const;

    /// One more than the highest tile id.
    TileId idLimit() const;
    bool has(TileId id) const;
    const Tile* find(TileId id) const;

    /// Where a tile's pixels are. `id` must exist.
    const ImageRef& imageOf(TileId id) const;
    IntRect rectOf(TileId id) const;

    bool operator==(const Tileset&) const = default;
};

} // namespace stile
