#pragma once

#include "core/geometry/polygon.h"

namespace stile {

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
enum class StaggerAxis { X, Y };
enum class StaggerIndex { Odd, Even };

/// Where a map's cells lie. It converts between three spaces:
/// - map pixels: the map as drawn, y down;
/// - tiles: cell coordinates with fractions;
/// - object space: where objects are stored. It equals map pixels, except on isometric grids,
///   where both axes run along the map's and count tile heights, and on oblique ones, where it is
///   not yet skewed.
struct Grid {
    Orientation orientation = Orientation::Orthogonal;
    Size size;     ///< In cells. An infinite level's cells may lie outside it.
    Size tileSize; ///< In pixels.
    int hexSide = 0;
    StaggerAxis staggerAxis = StaggerAxis::Y;
    StaggerIndex staggerIndex = StaggerIndex::Odd;
    Point skew; ///< Oblique grids: pixels of x per row, and of y per column.

    bool isStaggered() const {
        return orientation == Orientation::Staggered || orientation == Orientation::Hexagonal;
    }
    IntRect cells() const { return IntRect::at({}, size); }

    /// Staggered grids have no linear tile space, and get an orthogonal one.
    Affine tilesToPixels() const;
    Affine objectsToPixels() const;

    Point cellAt(Vec2 pixel) const;
    Polygon cellOutline(Point cell) const;

    /// Where the bottom left corner of a tile in `cell` is drawn.
    Vec2 tileOrigin(Point cell) const;

    Rect pixelBounds(const IntRect& area) const;

    /// Includes every cell whose outline touches `pixels`, and may include more.
    IntRect cellsTouching(const Rect& pixels) const;

    bool operator==(const Grid&) const = default;
};

} // namespace stile
