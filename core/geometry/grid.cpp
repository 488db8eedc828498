#include "core/geometry/grid.h"

#include <limits>

namespace stile {
namespace {

/// A staggered or hexagonal grid. Like Tiled, it rounds tile sizes down to even numbers.
struct Stagger {
    explicit Stagger(const Grid& grid)
        : columns(grid.staggerAxis == StaggerAxis::X),
          shiftsEven(grid.staggerIndex == StaggerIndex::Even),
          tile{std::max(2, grid.tileSize.width & ~1), std::max(2, grid.tileSize.height & ~1)} {
        if (grid.orientation == Orientation::Hexagonal)
            (columns ? side.x : side.y) = grid.hexSide;
        slant = {(tile.x - side.x) / 2, (tile.y - side.y) / 2};
        half = toVec(slant + side);
        pitch = columns ? Vec2{half.x, toVec(tile + side).y} : Vec2{toVec(tile + side).x, half.y};
    }

    bool shifted(Point cell) const {
        return (((columns ? cell.x : cell.y) & 1) != 0) != shiftsEven;
    }
    Vec2 shift() const { return columns ? Vec2{0, half.y} : Vec2{half.x, 0}; }
    Vec2 unshifted(Point cell) const { return {cell.x * pitch.x, cell.y * pitch.y}; }
    Vec2 topLeft(Point cell) const { return unshifted(cell) + (shifted(cell) ? shift() : Vec2{}); }
    Point roughCell(Vec2 pixel) const {
        return floorToPoint({pixel.x / pitch.x, pixel.y / pitch.y});
    }

    Polygon outline(Point cell) const {
        const auto [w, h] = toVec(tile);
        const auto [dx, dy] = toVec(slant);
        Polygon corners{{0, h - dy}, {0, dy},     {dx, 0},     {w - dx, 0},
                        {w, dy},     {w, h - dy}, {w - dx, h}, {dx, h}};
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        return transformed(std::move(corners), Affine::translation(topLeft(cell)));
    }

    Point cellAt(Vec2 pixel) const {
        Point best;
        double nearest = std::numeric_limits<double>::infinity();
        IntRect::at(roughCell(pixel), {1, 1}).grown(1).forEach([&](Point cell) {
            const Polygon shape = outline(cell);
            const double away = contains(shape, pixel) ? -1 : distanceToOutline(shape, true, pixel);
            if (away < nearest) {
                nearest = away;
                best = cell;
            }
        });
        return best;
    }

    Rect bounds(const IntRect& area) const {
        const Vec2 overhang = toVec(columns ? Point{slant.x, 0} : Point{0, slant.y});
        const Rect plain{unshifted(area.min), unshifted(area.max) + overhang};
        if ((columns ? area.width() : area.height()) > 1)
            return {plain.min, plain.max + shift()};
        return shifted(area.min) ? plain.moved(shift()) : plain;
    }

    bool columns;
    bool shiftsEven;
    Point tile;
    Point side;
    Point slant;
    Vec2 half;
    Vec2 pitch;
};

} // namespace

Affine Grid::tilesToPixels() const {
    const Vec2 tile = toVec(tileSize);
    if (orientation == Orientation::Isometric)
        return {tile / 2, {-tile.x / 2, tile.y / 2}, {std::floor(size.height * tile.x / 2), 0}};
    if (orientation == Orientation::Oblique)
        return {{tile.x, toVec(skew).y}, {toVec(skew).x, tile.y}, {}};
    return Affine::scaling(tile);
}

Affine Grid::objectsToPixels() const {
    if (orientation != Orientation::Isometric && orientation != Orientation::Oblique)
        return {};
    const Affine tiles = tilesToPixels();
    const int unitX = orientation == Orientation::Isometric ? tileSize.height : tileSize.width;
    return {tiles.xAxis / unitX, tiles.yAxis / tileSize.height, tiles.origin};
}

Point Grid::cellAt(Vec2 pixel) const {
    if (isStaggered())
        return Stagger(*this).cellAt(pixel);
    // Dividing last keeps a point on a cell's edge in that cell.
    const Affine tiles = tilesToPixels();
    const Vec2 local = pixel - tiles.origin;
    return floorToPoint(Vec2{cross(local, tiles.yAxis), cross(tiles.xAxis, local)} /
                        cross(tiles.xAxis, tiles.yAxis));
}

Polygon Grid::cellOutline(Point cell) const {
    if (isStaggered())
        return Stagger(*this).outline(cell);
    return transformed(toPolygon(toRect(IntRect::at(cell, {1, 1}))), tilesToPixels());
}

Vec2 Grid::tileOrigin(Point cell) const {
    if (isStaggered()) {
        const Stagger stagger(*this);
        return stagger.topLeft(cell) + toVec(Point{0, stagger.tile.y});
    }
    const Vec2 corner = tilesToPixels()(toVec(cell) + Vec2{0, 1});
    return orientation == Orientation::Isometric ? corner + Vec2{0, tileSize.height / 2.0} : corner;
}

Rect Grid::pixelBounds(const IntRect& area) const {
    return isStaggered() ? Stagger(*this).bounds(area) : tilesToPixels().bounds(toRect(area));
}

IntRect Grid::cellsTouching(const Rect& pixels) const {
    if (isStaggered()) {
        const Stagger stagger(*this);
        return IntRect::spanning(stagger.roughCell(pixels.min), stagger.roughCell(pixels.max))
            .grown(1);
    }
    constexpr double roundingMargin = 1e-6;
    return IntRect::covering(tilesToPixels().inverse().bounds(pixels).grown(roundingMargin));
}

} // namespace stile
