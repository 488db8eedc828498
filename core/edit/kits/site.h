#pragma once

#include "core/edit/kits/kit.h"
#include "core/level/box.h"
#include "core/level/flat_layers.h"

/// What the building tools share: the layers that they keep, and standing a tile in a place.
namespace stile {

enum class Holding { Shadows, Cliffs, Piers, Platform, Deck, Rails, StairArt, RearStairArt };

bool holds(const Layer& layer, Holding what);
bool holdsStairArt(const Layer& layer);

/// The layer for `what` at `elevation`. A new one goes where Tiled, which does not sort, draws it
/// best.
LayerId ensureLayer(Level& level, Holding what, double elevation = 0);

/// The cells of a tile layer, by the cells of the ground that they are above.
class FloorCells {
public:
    /// Valid until a layer is added to `level`.
    FloorCells(Level& level, LayerId layer);

    Cell at(Point ground) const { return cells_->at(ground + shift_); }
    /// Whether the level has room for it.
    bool fits(Point ground) const { return limits_.contains(ground + shift_); }
    /// Does nothing outside the level.
    void set(Point ground, Cell cell);

    const TileGrid& drawn() const { return *cells_; }
    Point shift() const { return shift_; }
    const IntRect& limits() const { return limits_; }

private:
    TileGrid* cells_;
    Point shift_;
    IntRect limits_;
};

/// How high one platform is, in pixels.
double storeyHeight(const Level& level, const Kit& kit);

bool isIsometric(const Grid& grid);
Vec2 imageSizeOf(const Level& level, Cell cell);

/// The box that a tile has by itself, with its corner at the origin. `footprint` is taken, in
/// tiles, if it states none.
Box ownBoxOf(const Level& level, Cell cell, Vec2 footprint = {1, 1});

/// A tile object with that box's bottom centred on `ground`, in tiles, at `elevation`.
Object pieceOn(const Level& level, Cell cell, Vec2 ground, double elevation,
               Vec2 footprint = {1, 1});

/// A tile object drawn in `frame`, in map pixels, and ordered as if it filled the depth and height
/// of `box`. For the ¾ view, where a structure's tiles are cuts from one picture.
Object pieceIn(const Level& level, Cell cell, const Rect& frame, const Box& box);

} // namespace stile
