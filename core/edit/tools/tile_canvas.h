#pragma once

#include "core/edit/tool.h"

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
    /// The cells that a fill may reach.
    IntRect extent() const;

    /// Calls `work(set)`, where `set(Point, Cell)` paints one cell.
    template <class Work>
    void paint(Work&& work) {
        TileGrid& grid = level_.findLayer(layer_)->as<TileLayer>()->cells;
        work([&](Point cell, Cell value) {
            if (allows(cell))
                grid.set(cell, value);
        });
    }

    /// Frames `area` in `colour`.
    void frame(Marks& marks, const IntRect& area, Colour colour) const;

    /// The painted level, and its layer as the current one. No level if nothing was painted.
    Outcome outcome() const;

private:
    bool allows(Point cell) const;

    const Workspace* workspace_;
    Level level_;
    LayerId layer_;
    Vec2 offset_;
    bool solid_ = false;
    bool masked_;
    std::string_view refusal_;
};

/// Where a stamp that should cover `area` starts. On a staggered grid a block keeps its shape only
/// if it always starts on an even row or column.
Point stampCorner(const Grid& grid, const IntRect& area);

/// From `from` to `to`, both included, with no gaps.
std::vector<Point> cellsOnLine(Point from, Point to);

/// A mask of the cells within `limit` that are joined to `start` and hold its tile, or
/// another variant of the same terrain.
TileGrid floodFrom(const Level& level, const TileGrid& cells, Point start, const IntRect& limit);

/// From 0 to 1, the same for the same cell, so that a preview shows what a click gives.
double chanceAt(Point cell);

/// One of `choices` by `chanceAt`, weighted by the tiles' probabilities.
Cell pickAt(const Level& level, std::span<const Cell> choices, Point cell);

} // namespace stile
