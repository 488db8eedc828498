#include "core/edit/hints.h"
#include "core/edit/kits/platform.h"
#include "core/edit/kits/site.h"
#include "core/edit/kits/stair_upkeep.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

/// Why nothing can be built; empty if something can.
std::vector<Hint> refusal(const Level& level, const Kit& kit) {
    if (!kit.has(KitPart::Top))
        return {{"", "No tile plays a platform's top yet"}, hints::assignParts};
    for (const FlatLayer& flat : flatLayers(level))
        if (flat.locked &&
            (holds(*flat.layer, Holding::Platform) || holds(*flat.layer, Holding::Cliffs)))
            return {{"", "A layer of the platforms is locked"}};
    return {};
}

/// The cells of the ground beneath a drag over the floor at `elevation`.
IntRect areaOf(const Level& level, Vec2 from, Vec2 to, double elevation) {
    constexpr int reach = 1024;
    const auto cellAt = [&](Vec2 pixel) {
        return floorToPoint(unproject(level.grid, pixel, elevation));
    };
    const IntRect area = IntRect::spanning(cellAt(from), cellAt(to))
                             .intersected(IntRect::at(cellAt(from), {1, 1}).grown(reach));
    if (level.infinite)
        return area;
    // In the ¾ view a top may reach the level's lower edge, with its cliff out of sight.
    const int hidden =
        isIsometric(level.grid) ? 0 : ceilToInt(elevation / level.grid.tileSize.height);
    return area.intersected(level.grid.cells().moved({0, hidden}));
}

Polygon floorOutline(const Grid& grid, const IntRect& area, double elevation) {
    return transformed(toPolygon(toRect(area)),
                       Affine::translation({0, -elevation}) * grid.tilesToPixels());
}

struct Aim {
    double height = 0;
    double drawnAt = 0; ///< The floor that the drag is taken to lie on.
};

/// A drag that stays on one platform stacks another on it. Any other joins the lowest one that it
/// reaches or, on open ground, makes one.
Aim aimOf(const Level& level, const Kit& kit, Vec2 from, Vec2 to) {
    const double start = platformAt(level, from);
    const IntRect area = areaOf(level, from, to, start);
    // So many samples find any platform that a drag of this size could be meant to join.
    const Point step{area.width() / 24 + 1, area.height() / 24 + 1};
    std::vector<double> seen{start, platformAt(level, to)};
    for (int y = area.min.y; y < area.max.y; y += step.y)
        for (int x = area.min.x; x < area.max.x; x += step.x)
            seen.push_back(platformAt(level, project(level.grid, {x + 0.5, y + 0.5}, start)));
    std::ranges::sort(seen);
    const double lowest = seen.front();
    if (lowest != seen.back()) {
        const double joined =
            start > lowest ? start : *std::upper_bound(seen.begin(), seen.end(), lowest);
        return {joined, joined};
    }
    const std::vector<double> heights = platformHeights(level);
    const auto next = std::upper_bound(heights.begin(), heights.end(), lowest);
    const double height = next != heights.end() ? *next : lowest + storeyHeight(level, kit);
    return {height, lowest > 0 ? lowest : height};
}

/// Stairs that end at the changed area come to join it. Those that are left with nothing to join
/// are pointed out.
void rejoinStairs(const Workspace& workspace, const Kit& kit, const Rect& changed,
                  Outcome& outcome) {
    Level& level = *outcome.level;
    bool stranded = false;
    const Rect near = changed.grown(level.grid.tileSize.height);
    for (const Located& found :
         workspace.index.touching(workspace.level, ObjectIndex::Sort::Shapes, near)) {
        if (found.layer.locked || !hasClass(level, *found.object, classes::stair))
            continue;
        if (!rejoinStair(workspace.level, found, level, kit)) {
            outcome.marks.area(outlineOf(workspace.level, found), colours::erase, 90);
            stranded = true;
        }
    }
    if (stranded)
        outcome.hints.push_back({"", "The red stair will lead nowhere"});
}

std::optional<Drag> press(const Workspace& workspace, const Pointer& start) {
    const Kit kit(workspace.level);
    const double under = platformAt(workspace.level, start.at);
    const bool cuts = start.button == Button::Right;
    if (!refusal(workspace.level, kit).empty())
        return std::nullopt;
    return Drag{cuts ? "Cut platform" : "Add platform",
                [&workspace, kit, under, cuts, start](const Pointer& pointer) {
                    const Level& before = workspace.level;
                    const std::vector<double> heights = platformHeights(before);
                    const double cut = under > 0 || heights.empty() ? under : heights.front();
                    const Aim aim = cuts ? Aim{cut, cut} : aimOf(before, kit, start.at, pointer.at);
                    const IntRect area = areaOf(before, start.at, pointer.at, aim.drawnAt);
                    Outcome outcome{
                        .hints = {{"Release", cuts ? "take it away" : "build it"}, hints::cancel}};
                    if (area.empty())
                        return outcome;
                    outcome.level = before;
                    (cuts ? cutPlatform : raisePlatform)(*outcome.level, kit, area, aim.height);
                    const Polygon top = floorOutline(before.grid, area, aim.height);
                    rejoinStairs(workspace, kit, boundsOf(top), outcome);
                    outcome.marks.area(top, cuts ? colours::erase : colours::cursor, 20);
                    return outcome;
                }};
}

Outcome hover(const Workspace& workspace, const Pointer& pointer) {
    const Level& level = workspace.level;
    Outcome outcome{.hints = refusal(level, Kit(level))};
    if (!outcome.hints.empty())
        return outcome;
    const double under = platformAt(level, pointer.at);
    if (under > 0)
        outcome.hints = {{"Drag", "within it, stack another; over its edge, widen it"}};
    else
        outcome.hints = {{"Drag", "draw an upper floor's top"}};
    outcome.hints.push_back({"Right drag", "take away"});
    if (const IntRect cell = areaOf(level, pointer.at, pointer.at, under); !cell.empty())
        outcome.marks.area(floorOutline(level.grid, cell, under), colours::cursor, 20);
    return outcome;
}

} // namespace

const Tool tools::platform{"platform",          "Platform", "U",  groundViews,
                           Tool::Palette::None, press,      hover};

} // namespace stile
