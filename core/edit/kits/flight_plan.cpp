#include "core/edit/kits/flight_plan.h"

#include "core/edit/kits/site.h"
#include "core/level/fields.h"
#include "core/motion/blockers.h"
#include "core/motion/stair.h"

namespace stile {
namespace {

/// How one tile of a stair's run is drawn.
Vec2 strideOf(const Grid& grid, Vec2 way, double pitch) {
    return grid.tilesToPixels().linear(way) - Vec2{0, pitch};
}

/// Keeps rounding errors from growing over many edits.
double tidied(double value) {
    constexpr double steps = 512;
    return std::round(value * steps) / steps;
}

Vec2 tidied(Vec2 point) {
    return {tidied(point.x), tidied(point.y)};
}

} // namespace

Vec2 FlightPlan::foot(const Grid& grid) const {
    return head - grid.tilesToPixels().linear(way * run) + Vec2{0, climb};
}

Polygon FlightPlan::outline(const Grid& grid) const {
    const Vec2 side = grid.tilesToPixels().linear(across() * (width / 2));
    return {foot(grid) - side, foot(grid) + side, head + side, head - side};
}

void FlightPlan::centreOn(const Grid& grid, Vec2 pixel) {
    head += pixel - lerp(foot(grid), head, 0.5);
}

bool isUpright(const Grid& grid, Vec2 way) {
    return grid.tilesToPixels().linear(way).x == 0;
}

Vec2 nearestWay(Vec2 tiles) {
    return std::abs(tiles.x) > std::abs(tiles.y) ? Vec2{std::copysign(1, tiles.x), 0}
                                                 : Vec2{0, std::copysign(1, tiles.y)};
}

Vec2 wayOf(const Grid& grid, Degrees angle) {
    const Vec2 uphill = direction(angle);
    if (!isIsometric(grid))
        return isVertical(uphill) ? Vec2{0, std::copysign(1, uphill.y)}
                                  : Vec2{std::copysign(1, uphill.x), 0};
    // Anything that rises more slowly on screen than the far axis does comes towards the viewer.
    const double axis = static_cast<double>(grid.tileSize.height) / grid.tileSize.width;
    const bool away = -uphill.y > 0.98 * axis * std::abs(uphill.x);
    if (uphill.x > 0)
        return away ? Vec2{0, -1} : Vec2{1, 0};
    return away ? Vec2{-1, 0} : Vec2{0, 1};
}

double pitchOf(const Grid& grid, Degrees angle) {
    const Vec2 axis = grid.tilesToPixels().linear(wayOf(grid, angle));
    if (axis.x == 0)
        return 0;
    const Vec2 uphill = direction(angle);
    const double pitch = axis.y - uphill.y * std::abs(axis.x) / std::max(std::abs(uphill.x), 1e-9);
    const double tile = grid.tileSize.height;
    return std::clamp(isIsometric(grid) ? pitch : std::abs(pitch), tile / 8, tile * 6);
}

FlightPlan planOf(const Level& level, const FlatLayer& layer, const Object& stair) {
    const Grid& grid = level.grid;
    const PropertyView properties = propertiesOf(level, stair);
    const Degrees angle{fields::stairAngle.get(properties, level)};
    FlightPlan plan{.way = wayOf(grid, angle)};
    const double pitch = pitchOf(grid, angle);
    const Polygon outline = drawnOutline(level, layer, stair);
    const Affine frame{
        strideOf(grid, plan.way, pitch), grid.tilesToPixels().linear(plan.across()), {}};
    const Rect extent = boundsOf(transformed(outline, frame.inverse()));
    constexpr double least = 0.25;
    plan.run = std::max(least, tidied(extent.width()));
    plan.width = std::max(least, tidied(extent.height()));
    plan.climb = tidied(plan.run * pitch);
    if (isUpright(grid, plan.way)) {
        plan.climb = fields::stairRise.get(properties, level);
        plan.run += plan.climb / frame.xAxis.y;
    } else if (stair.points.empty() && !isIsometric(grid)) {
        // A rectangle goes round the art, its base included.
        plan.width = std::max(1.0, plan.width - 2 * plan.climb / grid.tileSize.height);
    }
    plan.centreOn(grid, frame(extent.centre()));
    plan.head = tidied(plan.head);
    return plan;
}

void shapeStair(const Level& level, Object& stair, const FlightPlan& plan, Vec2 layerOffset) {
    const Polygon corners =
        transformed(plan.outline(level.grid),
                    level.grid.objectsToPixels().inverse() * Affine::translation(-layerOffset));
    stair.shape = Shape::Polygon;
    stair.size = {};
    stair.rotation = {};
    stair.position = tidied(corners.front());
    stair.points.clear();
    for (const Vec2 corner : corners)
        stair.points.push_back(tidied(corner) - stair.position);
    const Degrees angle = headingOf(tidied(plan.head - plan.foot(level.grid)));
    const auto stated = fields::stairAngle.find(stair.properties);
    // Every angle near the vertical means the same stair, so it stays as it was given.
    const bool means =
        stated && (isUpright(level.grid, plan.way)
                       ? wayOf(level.grid, {*stated}) == plan.way
                       : std::abs(std::remainder(*stated - angle.value, 360)) <= 0.01);
    if (!means)
        fields::stairAngle.set(stair.properties, angle.value);
}

FlightPlan stretched(const Grid& grid, FlightPlan plan, int corner, Vec2 pixels, bool keepsClimb,
                     bool free) {
    const bool upright = isUpright(grid, plan.way);
    const double pitch = keepsClimb || upright ? 0 : plan.climb / plan.run;
    const Affine frame{
        strideOf(grid, plan.way, pitch), grid.tilesToPixels().linear(plan.across()), {}};
    Vec2 tiles = frame.inverse().linear(pixels);
    if (!free)
        tiles = rounded(tiles);
    const bool atHead = corner >= 2;
    const double side = corner == 1 || corner == 2 ? 1 : -1;
    const double drawnLength = upright ? plan.run - plan.climb / frame.xAxis.y : plan.run;
    const double longer = std::max(atHead ? tiles.x : -tiles.x, std::min(0.0, 1 - drawnLength));
    const double wider = std::max(tiles.y * side, std::min(0.0, 1 - plan.width));
    plan.run += longer;
    plan.climb += longer * pitch;
    plan.width += wider;
    plan.head += frame.linear({atHead ? longer : 0, side * wider / 2});
    return plan;
}

} // namespace stile
