#include "core/render/depth.h"

namespace stile {
namespace {

constexpr double touching = 1e-6;  // tiles
constexpr double resting = 0.01;   // px
constexpr double sameHeight = 0.5; // px
constexpr double roundedOffPx = 1.0;

Precedence swapped(Precedence order) {
    return {!order.firstBehind, order.firm};
}

bool overrides(const Volume& a, const Volume& b) {
    if (a.stair && b.painted && contains(*a.stair, *b.painted))
        return true;
    return (a.drawsAbove & b.flags) != 0 && a.box.bottom > b.box.bottom - sameHeight;
}

} // namespace

DepthKey KeyRange::nearest(DepthKey wanted) const {
    if (contains(wanted))
        return wanted;
    constexpr DepthKey widestStep = DepthKey{1} << 36;
    const DepthKey step = std::min((before - after) / 2, widestStep);
    return wanted <= after ? after + step : before - step;
}

Depth::Depth(const Grid& grid)
    : isometric_(grid.orientation == Orientation::Isometric), tileHeight_(grid.tileSize.height) {}

// From its top, a key has 27 bits of depth in 1/16 px, 6 of layer, 20 of number, and 11 left free.
DepthKey Depth::keyAt(Vec2 ground) const {
    const double depthPx = (isometric_ ? (ground.x + ground.y) / 2 : ground.y) * tileHeight_;
    constexpr int middle = 1 << 26;
    const int depth = std::clamp(floorToInt(depthPx * 16 + 0.5), 2 - middle, middle - 2) + middle;
    return DepthKey{static_cast<std::uint32_t>(depth)} << 37;
}

KeyRange Depth::doubtAround(const Volume& volume) const {
    if (volume.plain)
        return {volume.key, volume.key};
    if (volume.box.bottom != 0 || volume.flat() || volume.stair || volume.drawsAbove != 0)
        return {};
    const Rect around = volume.box.footprint.grown(1 / tileHeight_);
    return {keyAt(around.min), keyAt(around.max)};
}

void Depth::rank(Volume& volume, std::uint32_t number) const {
    const Rect& ground = volume.box.footprint;
    // A floor starts out behind whatever may stand on it.
    volume.key = keyAt(volume.flat() ? ground.min - Vec2{0.5, 0.5} : ground.centre()) |
                 DepthKey{volume.layer} << 31 | DepthKey{number & 0xfffff} << 11;
    volume.plain = volume.box.bottom == 0 && !volume.flat() && !volume.stair &&
                   volume.drawsAbove == 0 &&
                   (!isometric_ || std::abs(ground.width() - ground.height()) < touching);
}

double Depth::gapBehind(const Rect& a, const Rect& b) const {
    const double alongY = b.min.y - a.max.y;
    return isometric_ ? std::max(alongY, b.min.x - a.max.x) : alongY;
}

Precedence Depth::compareStacked(const Volume& lower, const Volume& upper) const {
    const double upperBehind = gapBehind(upper.box.footprint, lower.box.footprint);
    if (upperBehind < -touching)
        return {true, true};
    // The boxes miss each other on screen. What stands level with a surface keeps its feet.
    const bool level = lower.flat() || upper.box.bottom - lower.box.top < sameHeight;
    return {level || gapBehind(lower.box.footprint, upper.box.footprint) > upperBehind, false};
}

Precedence Depth::compare(const Volume& a, const Volume& b) const {
    if (a.plain && b.plain)
        return {a.key < b.key, true};
    if (const bool aAbove = overrides(a, b); aAbove != overrides(b, a))
        return {!aAbove, true};

    const bool aBelow = a.box.top < b.box.bottom + resting;
    const bool bBelow = b.box.top < a.box.bottom + resting;
    if (aBelow && bBelow)
        return {a.layer != b.layer ? a.layer < b.layer : a.key < b.key, true};
    if (aBelow)
        return compareStacked(a, b);
    if (bBelow)
        return swapped(compareStacked(b, a));

    const double aBehind = gapBehind(a.box.footprint, b.box.footprint);
    const double bBehind = gapBehind(b.box.footprint, a.box.footprint);
    const double slack = roundedOffPx / tileHeight_;
    // Of boxes that run into each other, the higher stands on the lower, as on a ramp.
    if (std::max(aBehind, bBehind) < -slack && std::abs(a.box.bottom - b.box.bottom) > sameHeight) {
        // Someone on a stair reaches into the floor at its head, and is not under it.
        const bool nearsFloor = (a.stair && b.flat()) || (b.stair && a.flat());
        return {nearsFloor ? a.flat() : a.box.bottom < b.box.bottom, true};
    }
    if (std::abs(aBehind - bBehind) < touching)
        return {a.key < b.key, false};
    return {aBehind > bBehind, std::min(aBehind, bBehind) < -touching};
}

} // namespace stile
