#pragma once

#include "core/level/level.h"

namespace stile {

/// What differs between two snapshots of a level, so that a view redoes only that.
/// It points into both snapshots, and must not outlive them.
struct Changes {
    struct Cells {
        LayerId layer;
        IntRect area;
    };
    struct Objects : ObjectList::Change {
        LayerId layer;
    };

    bool grid = false;     ///< The grid, its limits or its drawing order.
    bool settings = false; ///< The level's properties, background or other values.
    bool tilesets = false;
    /// Layers came, went or moved, or one changed in something other than its cells and objects.
    bool layers = false;
    /// These two are complete: a layer that came or went lists everything in it.
    std::vector<Cells> cells;
    std::vector<Objects> objects;

    bool structural() const { return grid || settings || tilesets || layers; }
    bool empty() const { return !structural() && cells.empty() && objects.empty(); }
};

/// Costs what the snapshots do not share.
Changes changesBetween(const Level& before, const Level& after);

} // namespace stile
