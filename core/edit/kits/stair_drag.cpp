#include "core/edit/kits/stair_drag.h"

#include "core/edit/gizmos/stair_gizmo.h"
#include "core/edit/kits/site.h"
#include "core/edit/kits/stair_art.h"
#include "core/edit/targets.h"

namespace stile {
namespace {

bool isTerrain(const Level& level, Cell cell) {
    const TileRef tile = level.tileOf(cell);
    return tile.tileset && std::ranges::any_of(tile.tileset->wangSets, [&](const WangSet& set) {
               return set.tiles.contains(tile.id);
           });
}

/// Whether a stair's part is drawn at `pixel`, or some unknown tile that lies on the ground.
bool showsArt(const Workspace& workspace, const Kit& kit, Vec2 pixel) {
    const Level& level = workspace.level;
    bool covered = false;
    for (const FlatLayer& flat : flatLayers(level)) {
        const auto* tiles = flat.layer->as<TileLayer>();
        const Cell cell = tiles && flat.visible
                              ? tiles->cells.at(level.grid.cellAt(pixel - flat.offset))
                              : Cell{};
        if (cell.empty())
            continue;
        const auto structure = kit.structureOf(cell);
        const bool onGround = std::exchange(covered, true) && flat.elevation.value_or(0) == 0;
        if (structure ? structure == Structure::Stair
                      : onGround && !flat.solid.value_or(false) && !isTerrain(level, cell))
            return true;
    }
    // The index follows the drag, whose own pieces are not in the level that it began with.
    const std::vector<Located> props =
        workspace.index.touching(level, ObjectIndex::Sort::Props, {pixel, pixel});
    return std::ranges::any_of(props, [&](const Located& prop) {
        return kit.structureOf(prop.object->cell) == Structure::Stair &&
               contains(outlineOf(level, prop), pixel);
    });
}

bool liesOnArt(const Workspace& workspace, const Kit& kit, Vec2 from, Vec2 to) {
    constexpr std::array shares{0.2, 0.35, 0.5, 0.65, 0.8};
    return std::ranges::count_if(shares, [&](double share) {
               return showsArt(workspace, kit, lerp(from, to, share));
           }) > 3;
}

/// In the ¾ view, a place on a cliff's face stands for the floor at its top.
Vec2 pastCliff(const Level& level, Vec2 pixel) {
    for (const FlatLayer& flat : flatLayers(level)) {
        if (isIsometric(level.grid) || !holds(*flat.layer, Holding::Cliffs))
            continue;
        const TileGrid& cells = flat.layer->as<TileLayer>()->cells;
        const double floor = floorAt(level, pixel);
        for (Vec2 above = pixel; !cells.at(level.grid.cellAt(above - flat.offset)).empty();) {
            above.y -= level.grid.tileSize.height;
            if (floorAt(level, above) > floor)
                return above;
        }
    }
    return pixel;
}

FlightPlan onOneFloor(const Level& level, const Kit& kit, Vec2 from, Vec2 to) {
    const Grid& grid = level.grid;
    const bool isometric = isIsometric(grid);
    // In the ¾ view it climbs up the screen, whichever end the drag began at.
    if (!isometric && to.y > from.y)
        std::swap(from, to);
    const Vec2 drag = to - from;
    const Vec2 tiles = grid.tilesToPixels().inverse().linear(drag);
    FlightPlan plan{.way = nearestWay(isometric ? tiles : Vec2{1.3 * drag.x, drag.y})};
    plan.run = std::max(1.0, std::round(dot(tiles, plan.way)));
    plan.width = usualWidth(level, kit, plan.way);
    const double tile = grid.tileSize.height;
    if (isometric)
        plan.climb = plan.run * (plan.way.x + plan.way.y < 0 ? tile : tile / 2);
    else if (!isUpright(grid, plan.way))
        plan.climb =
            plan.run *
            (-drag.y < tile / 2 ? tile / 2 : pitchOf(grid, snapStairAngle(headingOf(drag), false)));
    plan = fittedToKit(level, kit, plan, false);
    plan.head += from - plan.foot(grid);
    return plan;
}

/// `from` is on the floor at `low`, and `to` on the one at `high`.
std::optional<FlightPlan> betweenFloors(const Level& level, const Kit& kit, Vec2 from, Vec2 to,
                                        double low, double high) {
    const Grid& grid = level.grid;
    const auto isFloor = [&](Vec2 ground) {
        return floorAt(level, project(grid, ground, high)) == high;
    };
    const Vec2 start = unproject(grid, from, high);
    const Vec2 drag = unproject(grid, to, high) - start;
    const Vec2 stride = normalised(drag) / 8;
    Vec2 entry = start;
    for (int left = std::min(ceilToInt(8 * length(drag)), 2048); left > 0 && !isFloor(entry);
         --left)
        entry += stride;
    const Vec2 cell = toVec(floorToPoint(entry)) + Vec2{0.5, 0.5};

    // Of the edges of that cell, the one that the stair's foot faces most squarely.
    const Vec2 foot = unproject(grid, from, low);
    const Vec2 facing = isIsometric(grid) ? cell - foot : drag;
    FlightPlan plan{.climb = high - low};
    for (const Vec2 way : {Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}})
        if (dot(way, drag) > 0 && !isFloor(cell - way) &&
            (plan.way == Vec2{} || dot(way, facing) > dot(plan.way, facing)))
            plan.way = way;
    if (plan.way == Vec2{} || !isFloor(cell))
        return std::nullopt;
    plan.width = usualWidth(level, kit, plan.way);
    const Vec2 across = plan.across();
    const double wanted = dot(entry, across) - plan.width / 2;
    const auto misfit = [&](double side) {
        double lanes = std::abs(side - wanted) / 8;
        for (int lane = 0; lane < plan.width; ++lane) {
            const Vec2 beyond = cell + across * (side + lane + 0.5 - dot(cell, across));
            lanes += isFloor(beyond) && !isFloor(beyond - plan.way) ? 0 : 1;
        }
        return lanes;
    };
    const double nearest = std::round(wanted);
    const double side = std::min({nearest, nearest - 1, nearest + 1},
                                 [&](double a, double b) { return misfit(a) < misfit(b); });
    const Vec2 head = cell - plan.way / 2 + across * (side + plan.width / 2 - dot(cell, across));
    plan.head = project(grid, head, high);
    // Less than these would hide its foot behind the floor, or be steeper than any art.
    const double levels = std::ceil(plan.climb / grid.tileSize.height);
    const double least = !isUpright(grid, plan.way) ? levels : plan.way.y > 0 ? levels + 1 : 0;
    plan.run = std::max(least, std::round(dot(head - foot, plan.way)));
    return fittedToKit(level, kit, plan, true);
}

} // namespace

std::optional<FlightPlan> planStair(const Workspace& workspace, Vec2 from, Vec2 to) {
    const Level& level = workspace.level;
    const Kit kit(level);
    if (liesOnArt(workspace, kit, from, to))
        return std::nullopt;
    if (std::abs(to.y - from.y) > std::abs(to.x - from.x)) {
        Vec2& upper = to.y < from.y ? to : from;
        upper = pastCliff(level, upper);
    }
    const Vec2 beyond = normalised(to - from) * (level.grid.tileSize.height / 4.0);
    const double start = floorAt(level, from - beyond);
    const double end = floorAt(level, to + beyond);
    std::optional<FlightPlan> plan;
    if (start < end)
        plan = betweenFloors(level, kit, from, to + beyond, start, end);
    else if (start > end)
        plan = betweenFloors(level, kit, to, from - beyond, end, start);
    if (!plan)
        plan = onOneFloor(level, kit, from, to);
    return hasStairArt(level, kit, plan->way) ? plan : std::nullopt;
}

} // namespace stile
