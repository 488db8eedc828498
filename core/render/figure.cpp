#include "core/render/figure.h"

namespace stile {
namespace {

constexpr Size frameSize{24, 32};
constexpr double figureHeight = 24;
constexpr int idleColumn = 0;
constexpr int walkColumn = 2;
constexpr int jumpColumn = 8;
constexpr int fallColumn = 9;
constexpr int climbColumn = 10;
constexpr int rightRow = 2;
constexpr int upRow = 4;

int cycled(double turns, int frames) {
    return std::clamp(floorToInt((turns - std::floor(turns)) * frames), 0, frames - 1);
}

/// Rows run from facing down, through right, to up.
int rowFacing(Vec2 facing) {
    const double slant = std::abs(facing.y) - 0.414 * std::abs(facing.x);
    if (slant <= 0)
        return rightRow;
    const int turn = std::abs(facing.x) < 0.414 * std::abs(facing.y) ? 2 : 1;
    return facing.y > 0 ? rightRow - turn : rightRow + turn;
}

Point frameOf(const Pose& pose, bool sideView, double seconds) {
    const double strides = pose.walked / (1.5 * pose.size.y);
    if (pose.climbing)
        return {climbColumn + cycled(pose.feet.y / pose.size.y, 2), upRow};
    const int row = sideView ? rightRow : rowFacing(pose.facing);
    if (!pose.grounded)
        return {pose.velocity.y < 0 ? jumpColumn : fallColumn, row};
    if (dot(pose.velocity, pose.velocity) > 1)
        return {walkColumn + cycled(strides, 6), row};
    return {idleColumn + cycled(seconds, 2), row};
}

} // namespace

Figure figureOf(const Pose& pose, bool sideView, double seconds) {
    const Point frame = frameOf(pose, sideView, seconds);
    const double scale = pose.size.y / figureHeight;
    Affine toMap = Affine::scaling({pose.facing.x < 0 ? -scale : scale, scale});
    toMap.origin = pose.feet - toMap.linear({frameSize.width / 2.0, frameSize.height});
    return {IntRect::at({frame.x * frameSize.width, frame.y * frameSize.height}, frameSize), toMap};
}

} // namespace stile
