#pragma once

#include "core/geometry/grid.h"
#include "core/level/layer.h"
#include "core/level/tileset.h"

namespace stile {

enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };

struct TilesetRef {
    std::uint32_t firstGid = 1;
    Shared<Tileset> tileset;

    bool operator==(const TilesetRef&) const = default;
};

/// The tile that a cell names. Points into the level's tileset.
struct TileRef {
    const Tileset* tileset = nullptr; ///< Null when no tileset owns the cell's number.
    TileId id = 0;

    bool exists() const { return tileset && tileset->has(id); }
    /// Null when the tileset says nothing of this tile.
    const Tile* tile() const { return tileset ? tileset->find(id) : nullptr; }
};

/// A whole level, as a value. A copy shares its cells, objects and tilesets with the original, so
/// it is a cheap snapshot that another thread may read.
///
/// Stile's own concepts are properties, read through the fields of core/level/field.h.
struct Level {
    Grid grid;
    bool infinite = false;
    RenderOrder renderOrder = RenderOrder::RightDown;
    std::string className;
    std::optional<Colour> background;
    Vec2 parallaxOrigin;
    Properties properties;
    std::vector<TilesetRef> tilesets; ///< By rising `firstGid`.
    std::vector<Layer> layers;        ///< Bottom to top.
    std::uint32_t nextLayerId = 1;
    std::uint32_t nextObjectId = 1;
    Foreign foreign;

    TileRef tileOf(Cell cell) const;

    /// Null if absent.
    const Layer* findLayer(LayerId id) const;
    Layer* findLayer(LayerId id);
    const Layer* layerOf(ObjectId id) const;
    const Object* findObject(ObjectId id) const;
    Object* editObject(ObjectId id);

    /// These give the new thing its id. A layer goes on top; `layer` must be an object layer.
    LayerId addLayer(Layer layer);
    ObjectId addObject(LayerId layer, Object object);
    void removeObject(ObjectId id);

    /// Returns the tileset's first gid.
    std::uint32_t addTileset(Tileset tileset);

    /// The grid's cells or, in an infinite level, those that are painted.
    IntRect cellBounds() const;

    bool operator==(const Level& other) const;
};

/// An object's class or, if it has none, its tile's.
std::string_view classOf(const Level& level, const Object& object);

/// An object's properties, in front of its tile's.
PropertyView propertiesOf(const Level& level, const Object& object);

/// For messages, as in: stair 12 "Cellar steps".
std::string describe(const Level& level, const Object& object);

} // namespace stile
