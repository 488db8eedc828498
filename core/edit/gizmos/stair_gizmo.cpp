#include "core/edit/gizmos/stair_gizmo.h"

#include "core/edit/kits/flight_plan.h"
#include "core/level/fields.h"
#include "core/level/vocabulary.h"
#include "core/motion/stair.h"

#include <fmt/core.h>

namespace stile {
namespace {

constexpr double armScreenPx = 64;
constexpr double arcScreenPx = 38;

double steepnessOf(Degrees heading) {
    const double half = std::fmod(wrapped(heading).value, 180);
    return std::min(half, 180 - half);
}

double pitchOfRatio(int run) {
    return Degrees::fromRadians(std::atan(1.0 / run)).value;
}

Degrees angleOf(const Level& level, const Located& stair) {
    return wrapped({fields::stairAngle.get(propertiesOf(level, *stair.object), level)});
}

/// From the nearer horizontal to the arrow, as a filled wedge.
void markArc(Marks& marks, Vec2 pivot, Degrees angle, double pixel) {
    const double level = angle.value <= 90 ? 0 : angle.value < 270 ? 180 : 360;
    constexpr int steps = 16;
    Polygon wedge{pivot};
    for (int step = 0; step <= steps; ++step)
        wedge.push_back(
            pivot + direction({std::lerp(level, angle.value, static_cast<double>(step) / steps)}) *
                        (arcScreenPx * pixel));
    marks.lines.push_back({std::move(wedge), colours::selection, true, 150, 1.5});
    marks.lines.push_back({{pivot, pivot + direction({level}) * (armScreenPx * pixel)},
                           colours::cursor,
                           false,
                           0,
                           1,
                           true});
}

} // namespace

Degrees snapStairAngle(Degrees heading, bool free) {
    const double pitch = steepnessOf(heading);
    double snapped = std::round(pitch * 10) / 10;
    if (!free) {
        snapped = std::round(pitch / 15) * 15;
        for (const double ratio : {pitchOfRatio(2), pitchOfRatio(3)})
            if (std::abs(ratio - pitch) < std::abs(snapped - pitch))
                snapped = ratio;
    }
    if (pitch > steepestSideStair.value)
        snapped = 90;
    const Vec2 uphill = direction(heading);
    const double above = uphill.x < 0 ? 180 - snapped : snapped;
    return wrapped({uphill.y > 0 ? 360 - above : above});
}

std::string stairAngleText(const Grid& grid, Degrees angle) {
    std::string text = fmt::format("{:g}°", std::round(wrapped(angle).value * 10) / 10);
    const double pitch =
        grid.orientation == Orientation::Isometric
            ? Degrees::fromRadians(std::atan2(pitchOf(grid, angle), grid.tileSize.height)).value
            : steepnessOf(angle);
    for (const int run : {1, 2, 3})
        if (std::abs(pitch - pitchOfRatio(run)) < 0.01)
            text += fmt::format("  1:{}", run);
    return text;
}

bool isStair(const Level& level, const Object& object) {
    return hasClass(level, object, classes::stair);
}

Vec2 stairPivot(const Level& level, const Located& stair) {
    return boundsOf(outlineOf(level, stair)).centre();
}

std::optional<Handle> stairAngleHandle(const Level& level, const Located& stair, double pixel) {
    if (!isStair(level, *stair.object) || stair.object->shape == Shape::Polyline)
        return std::nullopt;
    return Handle{Handle::Role::StairAngle,
                  stairPivot(level, stair) +
                      direction(angleOf(level, stair)) * (armScreenPx * pixel)};
}

void addStairCorners(std::vector<Handle>& handles, const Level& level, const Located& stair) {
    const Polygon corners = planOf(level, stair.layer, *stair.object).outline(level.grid);
    for (int corner = 0; corner < std::ssize(corners); ++corner)
        handles.push_back({Handle::Role::Corner, corners[corner], corner});
}

void dragStairCorner(Level& level, const Located& stair, int corner, Vec2 pixels, bool free) {
    const bool rises = fields::stairRise.get(propertiesOf(level, *stair.object), level) > 0;
    const FlightPlan plan = planOf(level, stair.layer, *stair.object);
    shapeStair(level, stair.editIn(level), stretched(level.grid, plan, corner, pixels, rises, free),
               stair.layer.offset);
}

void markStair(Marks& marks, const Level& level, const Located& stair, double pixel,
               bool selected) {
    const Polygon area = stairArea(level, stair.layer, *stair.object);
    marks.area(area, colours::stair, selected ? 40 : 16);
    for (const Polygon& path : stairPaths(level, stair.layer, *stair.object))
        marks.lines.push_back(
            {path, colours::stair.withAlpha(selected ? 255 : 150), false, 0, 1, true});

    const auto handle = stairAngleHandle(level, stair, pixel);
    if (!handle) {
        if (const Polygon curve = outlineOf(level, stair); curve.size() > 1)
            marks.arrow(curve.back() +
                            normalised(curve[curve.size() - 2] - curve.back()) * (24 * pixel),
                        curve.back(), colours::stair, pixel);
        return;
    }
    const Vec2 pivot = stairPivot(level, stair);
    const Degrees angle = angleOf(level, stair);
    const Vec2 uphill = direction(angle);
    if (!selected) {
        const Vec2 size = boundsOf(area).size();
        if (const double reach = std::min(18 * pixel, std::min(size.x, size.y) / 2);
            reach > 7 * pixel)
            marks.arrow(pivot - uphill * reach, pivot + uphill * reach, colours::stair, pixel);
        return;
    }
    markArc(marks, pivot, angle, pixel);
    marks.arrow(pivot, handle->at - uphill * (7 * pixel), colours::cursor, pixel, 2.5);
    // The label keeps off the handles, unless they are far away on a large stair.
    const Rect tip{handle->at, handle->at};
    const Rect volume = boundsOf(area);
    const Rect clear =
        (volume.height() < 4 * armScreenPx * pixel ? volume.united(tip) : tip).grown(20 * pixel);
    marks.labels.push_back({Vec2{handle->at.x, uphill.y <= 0 ? clear.min.y : clear.max.y},
                            stairAngleText(level.grid, angle), colours::stair});
}

} // namespace stile
