#pragma once

#include "core/level/level.h"

/// Where tiles and objects are drawn, in map pixels and before their layer's offset.
namespace stile {

/// A tile's image, put on the map.
struct Placement {
    Vec2 imageSize;
    /// From the pixels of the tile's image, where its collision shapes are too, to the map's.
    Affine toMap;

    Rect bounds() const { return toMap.bounds({{}, imageSize}); }
};

/// A tile that does not exist gets the size of a cell.
Placement placeCell(const Level& level, Point position, Cell cell);

/// `object` must be a tile object.
Placement placeTileObject(const Level& level, const Object& object);

/// The point that an object's position names, and that it turns about.
Vec2 anchorOf(const Level& level, const Object& object);

/// From a shape's own space (its `points`, or 0 to `size`) to map pixels.
Affine shapeToMap(const Level& level, const Object& object);

/// An object's corners, with curves cut into short edges. A point gives one, and so does a
/// rectangle without a size.
Polygon outlineOf(const Level& level, const Object& object);

/// The same for one of a tile's collision shapes, in the pixels of the tile's image.
Polygon outlineInTile(const Object& shape);

/// Whether the outline's last point joins its first.
constexpr bool isClosed(Shape shape) {
    return shape != Shape::Polyline && shape != Shape::Point;
}

} // namespace stile
