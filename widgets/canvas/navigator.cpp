#include "widgets/canvas/navigator.h"

namespace stile {
namespace {

constexpr std::array deviceScales{1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 12.0,
                                  1 / 8.0,   1 / 6.0,   1 / 4.0,  1 / 3.0,  1 / 2.0,  3 / 4.0,
                                  1.0,       2.0,       3.0,      4.0,      5.0,      6.0,
                                  8.0,       12.0,      16.0,     24.0,     32.0,     48.0};

} // namespace

Camera Navigator::camera() const {
    const double scale = zoom * deviceRatio;
    const Size device{ceilToInt(size.x * deviceRatio), ceilToInt(size.y * deviceRatio)};
    const Vec2 corner = centre * scale - toVec(device) / 2;
    return {rounded(corner) / scale, scale, device};
}

void Navigator::zoomAbout(Vec2 screen, double newZoom) {
    newZoom =
        std::clamp(newZoom, deviceScales.front() / deviceRatio, deviceScales.back() / deviceRatio);
    centre += (screen - size / 2) * (1 / zoom - 1 / newZoom);
    zoom = newZoom;
}

double Navigator::notch(double from, int steps) const {
    const double scale = from * deviceRatio;
    constexpr double nearly = 1.001;
    const auto index =
        steps > 0 ? std::upper_bound(deviceScales.begin(), deviceScales.end(), scale * nearly) -
                        deviceScales.begin() + steps - 1
                  : std::lower_bound(deviceScales.begin(), deviceScales.end(), scale / nearly) -
                        deviceScales.begin() + steps;
    return deviceScales[std::clamp<std::ptrdiff_t>(index, 0, deviceScales.size() - 1)] /
           deviceRatio;
}

void Navigator::fit(const Rect& area) {
    constexpr double filled = 0.97;
    double scale =
        filled * deviceRatio *
        std::min(size.x / std::max(1.0, area.width()), size.y / std::max(1.0, area.height()));
    // A whole number of device pixels is crispest, and worth a small margin but not a large one.
    if (std::floor(scale) > 0.8 * scale)
        scale = std::min(std::floor(scale), 8 * deviceRatio);
    centre = area.centre();
    zoom = std::max(scale, deviceScales.front()) / deviceRatio;
}

Vec2 Navigator::heldInside(Vec2 wanted, const Rect& area) const {
    const Vec2 half = size / (2 * zoom);
    const auto hold = [](double value, double low, double high) {
        return low > high ? (low + high) / 2 : std::clamp(value, low, high);
    };
    return {hold(wanted.x, area.min.x + half.x, area.max.x - half.x),
            hold(wanted.y, area.min.y + half.y, area.max.y - half.y)};
}

} // namespace stile
