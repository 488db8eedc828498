#include "core/motion/tuning.h"

#include "core/level/level.h"

namespace stile {
namespace {

Polygon bodyOf(const Level& level, View view, Vec2 size) {
    const double half = size.x / 2;
    if (view == View::Side)
        return toPolygon({{-half, -size.y}, {half, 0}});
    if (level.grid.orientation != Orientation::Isometric)
        return toPolygon({{-half, -std::min(half, size.y)}, {half, 0}});
    const double depth = half * level.grid.tileSize.height / level.grid.tileSize.width;
    return {{0, -depth}, {half, 0}, {0, depth}, {-half, 0}};
}

} // namespace

Tuning::Tuning(const Level& level)
    : view(viewOf(level)), controller(fields::controller.get<Controller>(level.properties)),
      tile(level.grid.tileSize.height) {
    const auto read = [&](const NumberField& field) { return field.get(level.properties, level); };
    const auto ticks = [&](const NumberField& field) {
        return static_cast<int>(std::lround(read(field) * ticksPerSecond));
    };
    // A slope of exactly max_slope is walkable, and a wall never is.
    constexpr double roundingAllowance = 1e-9;
    constexpr double nearlyUpright = 1e-3;
    build = {{read(fields::actorWidth), read(fields::actorHeight)},
             read(fields::stepHeight),
             std::max(direction({read(fields::maxSlope)}).x - roundingAllowance, nearlyUpright)};
    if (level.grid.orientation == Orientation::Isometric)
        groundSquash = tile / level.grid.tileSize.width;
    body = bodyOf(level, view, build.size);
    speed = read(fields::speed);
    const double rate = read(fields::acceleration) + read(fields::damping);
    groundGain = 1 - std::exp(-rate * tickSeconds);
    airGain = 1 - std::exp(-rate * read(fields::airControl) * tickSeconds);
    cornerSlip = read(fields::cornerSlip);
    gravity = read(fields::gravity);
    maxFallSpeed = read(fields::maxFallSpeed);
    ladderSpeed = read(fields::ladderSpeed);
    jumpSpeed = std::min(std::sqrt(2 * gravity * read(fields::jumpHeight)), fields::fastest);
    jumpCut = read(fields::jumpCut);
    coyoteTicks = ticks(fields::coyoteTime);
    bufferTicks = ticks(fields::jumpBuffer);
}

Vec2 driven(Vec2 velocity, Vec2 target, double gain, double topSpeed) {
    const double closeEnough = std::max(0.005 * topSpeed, 1e-3);
    const Vec2 error = (velocity - target) * (1 - gain);
    return length(error) < closeEnough && gain > 0 ? target : target + error;
}

} // namespace stile
