#pragma once

#include "core/edit/tool.h"
#include "core/level/tile_cursor.h"

namespace stile {

/// A copy of the level to paint tiles in: on the right layer, inside the map, and inside the cell
/// selection if there is one.
class TileCanvas {
public:
    explicit TileCanvas(const Workspace& workspace);

    /// Why nothing can be painted; empty if something can.
    std::string_view refusal() const { return refusal_; }

    const Level& level() const { return level_; }
    const TileGrid& cells() const { return level_.findLayer(layer_)->as<TileLayer>()->cells; }
    Vec2 offset() const { return offset_; }
    bool isSolid() const { return solid_; }
    Point cellAt(Vec2 pixel) const { return level_.grid.cellAt(pixel - offset_); }
    /// The cells that may be painted, whatever is selected.
    const IntRect& limits() const { return limits_; }
    /// Those that a fill may reach.
    IntRect extent() const;
    /// A preview is redone on every move, so it is held to what is in view and near `pointer`.
    void limitToPreview(Vec2 pointer);

    /// Calls `work(set)`, where `set(Point, Cell)` paints one cell.
    template <class Work>
    void paint(Work&& work) {
        if (!refusal_.empty())
            return;
        TileWriter writer(level_.findLayer(layer_)->as<TileLayer>()->cells);
        TileReader mask(workspace_->selection.cells);
        work([&](Point cell, Cell value) {
            if (limits_.contains(cell) && (!masked_ || !mask.at(cell).empty()))
                writer.set(cell, value);
        });
    }

    /// Frames `area` in `colour`.
    void frame(Marks& marks, const IntRect& area, Colour colour) const;

    /// Says so at the pointer if a higher floor hides what would be painted there.
    void warnIfHidden(Marks& marks, const Pointer& pointer) const;
    /// The painted level, and its layer as the current one. No level if nothing was painted.
    Outcome outcome() const;

private:
    const Workspace* workspace_;
    Level level_;
    LayerId layer_;
    Vec2 offset_;
    IntRect limits_;
    bool solid_ = false;
    bool masked_;
    std::string_view refusal_;
};

/// Says beside the pointer how many cells `area` has.
void labelSize(Marks& marks, const Pointer& pointer, const IntRect& area);

} // namespace stile
