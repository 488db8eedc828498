#include "core/level/box.h"

#include "core/level/fields.h"
#include "core/level/flat_layers.h"

namespace stile {

Vec2 project(const Grid& grid, Vec2 tiles, double elevation) {
    return grid.tilesToPixels()(tiles) - Vec2{0, elevation};
}

Vec2 unproject(const Grid& grid, Vec2 pixel, double elevation) {
    return grid.tilesToPixels().inverse()(pixel + Vec2{0, elevation});
}

bool declaresBox(PropertyView properties) {
    return fields::boxX.find(properties) || fields::boxY.find(properties) ||
           fields::boxZ.find(properties);
}

Box boxOf(const Grid& grid, const Placement& placement, PropertyView properties, double elevation) {
    const Rect image = placement.bounds();
    const Vec2 scale{length(placement.toMap.xAxis), length(placement.toMap.yAxis)};
    const double unstated =
        declaresBox(properties) ? 1 : std::min(1.0, placement.imageSize.x / grid.tileSize.width);
    const bool isometric = grid.orientation == Orientation::Isometric;
    Vec2 footprint{fields::boxX.find(properties).value_or(unstated) * scale.x,
                   fields::boxY.find(properties).value_or(unstated) *
                       (isometric ? scale.x : scale.y)};
    Vec2 offset{fields::boxOffsetX.find(properties).value_or(0) * scale.x,
                fields::boxOffsetY.find(properties).value_or(0) * scale.y};
    if (placement.toMap.xAxis.x < 0) {
        offset.x = -offset.x;
        if (isometric)
            std::swap(footprint.x, footprint.y);
    }
    const double depthPx = grid.tilesToPixels().bounds({{}, footprint}).height();
    const Vec2 centre =
        unproject(grid, image.bottomCentre() + offset - Vec2{0, depthPx / 2}, elevation);
    const auto stated = fields::boxZ.find(properties);
    const double height =
        stated ? *stated * scale.y : std::max(0.0, image.height() + offset.y - depthPx);
    return {{centre - footprint / 2, centre + footprint / 2}, elevation, elevation + height};
}

Box boxOf(const Level& level, const FlatLayer& layer, const Object& prop) {
    Placement placement = placeTileObject(level, prop);
    placement.toMap.origin += layer.offset;
    return boxOf(level.grid, placement, propertiesOf(level, prop), elevationOf(level, layer, prop));
}

} // namespace stile
