#pragma once

#include "core/level/flat_layers.h"

namespace stile {

struct Selection {
    std::vector<ObjectId> objects; ///< Ascending.
    TileGrid cells;                ///< A mask: the cells that are not empty are selected.

    static constexpr Cell marked{1};

    static Selection of(std::vector<ObjectId> ids);

    bool has(ObjectId id) const { return std::ranges::binary_search(objects, id); }
    bool hasCells() const { return !cells.empty(); }
    bool operator==(const Selection&) const = default;
};

TileGrid maskOf(const IntRect& area);

/// An object with its layer. Points into the level that it was found in.
struct Located {
    FlatLayer layer;
    ObjectList::Slot slot = 0;
    const Object* object = nullptr;

    /// The same object in `copy`, a copy of that level.
    Object& editIn(Level& copy) const;
};

/// Those of `ids`, ascending, that exist; from the bottom layer up and in file order.
std::vector<Located> locate(const Level& level, std::span<const ObjectId> ids);
std::optional<Located> locate(const Level& level, ObjectId id);

/// In map pixels, with the layer's offset.
Polygon outlineOf(const Level& level, const Located& located);
Rect boundsOf(const Level& level, std::span<const Located> objects);

} // namespace stile
