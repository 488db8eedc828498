#pragma once

#include "core/geometry/spatial_index.h"
#include "core/level/changes.h"
#include "core/motion/blockers.h"

#include <bitset>

namespace stile {

struct LayerObject {
    const FlatLayer* layer;
    const Object* object;
};

/// A snapshot of a level that can say what blocks in any area. It never reads tiles ahead of need.
class Scenery {
public:
    /// `classed` gains the objects that have a class, which saves a second pass over all of them.
    /// They last until the first update.
    Scenery(Level level, std::vector<LayerObject>& classed);
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;

    const Level& level() const { return level_; }
    std::span<const FlatLayer> layers() const { return layers_; }

    /// Takes in an edit to cells, objects and settings other than the view. Returns the areas, in
    /// map pixels, whose blockers may differ.
    std::vector<Rect> update(const Level& level, const Changes& changes);

    /// Every blocker that touches `area`, and perhaps more. Rows of whole cells come as one.
    std::vector<Blocker> blockersIn(const Rect& area) const;

    /// The cells of a tile layer that touch `area` and hold a tile, as one outline for each row.
    std::vector<Polygon> paintedIn(const FlatLayer& layer, const Rect& area) const;

private:
    /// What a tile is, whichever layer it is on.
    struct Traits {
        bool mattersByItself = false;
        bool fillsCell = true;
    };
    struct Placed {
        std::uint32_t layer; ///< Its place in `layers_`.
        ObjectList::Slot slot;

        // NOLINTNEXTLINE(modernize-use-nullptr): it takes the generated "== 0" for a pointer test
        auto operator<=>(const Placed&) const = default;
    };

    const Traits& traitsOf(Cell cell) const;
    bool isMereDecor(const FlatLayer& layer, const Object& object) const;
    const Object& objectAt(Placed placed) const;
    std::optional<Rect> reachOf(const FlatLayer& layer, const Object& object) const;
    void addTiles(const FlatLayer& layer, const Rect& area, std::span<const Polygon> clearings,
                  std::vector<Blocker>& out) const;

    Level level_;
    std::vector<FlatLayer> layers_;
    /// How far any tile's blockers reach beyond its cell, in pixels.
    double overhang_ = 0;
    std::unordered_map<std::uint32_t, Traits> traits_; ///< By gid.
    std::bitset<4096> mayMatter_; ///< By gid modulo its size: a quick no for most props.
    SpatialIndex<Placed> objects_;
};

} // namespace stile
