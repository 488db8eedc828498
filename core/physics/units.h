#pragma once

#include "core/geometry/vec.h"

#include <box2d/b2_math.h>

namespace stile {

/// Converts between pixels and Box2D's metres. Private to this folder.
struct Units {
    double pixelsPerMetre = 1;

    float metres(double pixels) const { return static_cast<float>(pixels / pixelsPerMetre); }
    b2Vec2 metres(Vec2 pixels) const { return {metres(pixels.x), metres(pixels.y)}; }
    Vec2 pixels(b2Vec2 metres) const { return Vec2{metres.x, metres.y} * pixelsPerMetre; }
};

} // namespace stile
