#include "core/geometry/angle.h"

namespace stile {

Degrees wrapped(Degrees angle) {
    const double rest = std::fmod(angle.value, 360);
    const double positive = rest < 0 ? rest + 360 : rest;
    // Zero is written out so that it is never negative.
    return {positive == 360 || positive == 0 ? 0 : positive};
}

Vec2 direction(Degrees heading) {
    // Folding into the first quadrant is what makes mirror images exact.
    double folded = wrapped(heading).value;
    const bool down = folded > 180;
    if (down)
        folded = 360 - folded;
    const bool left = folded > 90;
    if (left)
        folded = 180 - folded;
    const double across = std::sin(Degrees{90 - folded}.radians());
    const double up = std::sin(Degrees{folded}.radians());
    return {left ? -across : across, down ? up : -up};
}

Degrees headingOf(Vec2 vector) {
    return wrapped(Degrees::fromRadians(std::atan2(-vector.y, vector.x)));
}

} // namespace stile
