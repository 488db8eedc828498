#include "core/level/placement.h"

namespace stile {
namespace {

Vec2 imageSizeOf(const Level& level, TileRef tile) {
    const Size size = tile.exists() ? tile.tileset->rectOf(tile.id).size() : Size{};
    return toVec(size.empty() ? level.grid.tileSize : size);
}

/// Fits the image into a frame of `frameSize` whose bottom left corner is the origin.
Affine fitInFrame(const Grid& grid, TileRef tile, Cell cell, Vec2 imageSize, Vec2 frameSize) {
    Vec2 scale{frameSize.x / imageSize.x, frameSize.y / imageSize.y};
    Vec2 centre{frameSize.x / 2, -frameSize.y / 2};
    if (tile.tileset) {
        if (tile.tileset->keepAspect)
            scale.x = scale.y = std::min(scale.x, scale.y);
        centre += Affine::scaling(scale)(toVec(tile.tileset->drawOffset));
    }
    Affine turn =
        Affine::scaling({cell.has(Cell::flipX) ? -1.0 : 1.0, cell.has(Cell::flipY) ? -1.0 : 1.0});
    if (grid.orientation == Orientation::Hexagonal) {
        const double degrees =
            (cell.has(Cell::flipDiagonal) ? 60 : 0) + (cell.has(Cell::turn120) ? 120 : 0);
        turn = Affine::rotation({degrees}) * turn;
    } else if (cell.has(Cell::flipDiagonal)) {
        turn = turn * Affine{{0, 1}, {1, 0}, {}};
        // Width and height swap, and the bottom left corner stays.
        centre += Vec2{1, 1} * ((frameSize.y - frameSize.x) / 2);
    }
    turn.origin = centre;
    return turn * Affine::scaling(scale) * Affine::translation(-imageSize / 2);
}

/// How far across and down a tile object its position is, from 0 to 1.
Vec2 alignmentOf(const Grid& grid, TileRef tile) {
    Alignment alignment = tile.tileset ? tile.tileset->objectAlignment : Alignment::Unspecified;
    if (alignment == Alignment::Unspecified)
        alignment =
            grid.orientation == Orientation::Isometric ? Alignment::Bottom : Alignment::BottomLeft;
    const int index = static_cast<int>(alignment) - static_cast<int>(Alignment::TopLeft);
    return toVec(Point{index % 3, index / 3}) / 2;
}

/// A rectangle whose corners are quarter ellipses of `radius`.
Polygon roundedOutline(Vec2 size, Vec2 radius) {
    constexpr int stepsPerCorner = 6;
    const auto centres = Rect{radius, size - radius}.corners();
    Polygon points;
    for (int corner = 0; corner < 4; ++corner) {
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const Degrees heading{180 - 90.0 * corner - 90.0 * step / stepsPerCorner};
            const Vec2 point = centres[corner] + Affine::scaling(radius)(direction(heading));
            if (points.empty() || (point != points.back() && point != points.front()))
                points.push_back(point);
        }
    }
    return points;
}

Polygon localOutline(const Object& object) {
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline)
        return object.points;
    if (object.shape == Shape::Point || object.size == Vec2{})
        return {Vec2{}};
    if (object.shape == Shape::Ellipse)
        return roundedOutline(object.size, object.size / 2);
    if (object.shape == Shape::Capsule)
        return roundedOutline(object.size,
                              Vec2{1, 1} * (std::min(object.size.x, object.size.y) / 2));
    return toPolygon({{}, object.size});
}

Affine turnedAbout(Vec2 anchor, Degrees rotation) {
    Affine turn = rotation.value == 0 ? Affine{} : Affine::rotation(rotation);
    turn.origin = anchor;
    return turn;
}

} // namespace

Placement placeCell(const Level& level, Point position, Cell cell) {
    const TileRef tile = level.tileOf(cell);
    const Vec2 imageSize = imageSizeOf(level, tile);
    const bool atGridSize = tile.tileset && tile.tileset->drawAtGridSize;
    Affine toMap = fitInFrame(level.grid, tile, cell, imageSize,
                              atGridSize ? toVec(level.grid.tileSize) : imageSize);
    toMap.origin += level.grid.tileOrigin(position);
    return {imageSize, toMap};
}

Placement placeTileObject(const Level& level, const Object& object) {
    const TileRef tile = level.tileOf(object.cell);
    const Vec2 imageSize = imageSizeOf(level, tile);
    const Vec2 size{object.size.x != 0 ? object.size.x : imageSize.x,
                    object.size.y != 0 ? object.size.y : imageSize.y};
    const Vec2 alignment = alignmentOf(level.grid, tile);
    Affine local = fitInFrame(level.grid, tile, object.cell, imageSize, size);
    local.origin += Vec2{-alignment.x * size.x, (1 - alignment.y) * size.y};
    return {imageSize, turnedAbout(anchorOf(level, object), object.rotation) * local};
}

Vec2 anchorOf(const Level& level, const Object& object) {
    return level.grid.objectsToPixels()(object.position);
}

Affine shapeToMap(const Level& level, const Object& object) {
    const bool upright = object.shape == Shape::Text || object.shape == Shape::Tile;
    Affine projection = upright ? Affine{} : level.grid.objectsToPixels();
    projection.origin = {};
    return turnedAbout(anchorOf(level, object), object.rotation) * projection;
}

Polygon outlineOf(const Level& level, const Object& object) {
    if (object.shape != Shape::Tile)
        return transformed(localOutline(object), shapeToMap(level, object));
    const Placement placement = placeTileObject(level, object);
    return transformed(toPolygon({{}, placement.imageSize}), placement.toMap);
}

Polygon outlineInTile(const Object& shape) {
    return transformed(localOutline(shape), turnedAbout(shape.position, shape.rotation));
}

} // namespace stile
