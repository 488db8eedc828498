#pragma once

#include "core/geometry/affine.h"
#include "core/play/pose.h"

namespace stile {

/// How a pose is drawn from a character's sheet; docs/starter-art.md has the layout.
struct Figure {
    IntRect frame; ///< In the sheet.
    Affine toMap;  ///< From the frame's own pixels. It mirrors a figure that faces left.
};

/// `seconds` is the clock of the idle animation.
Figure figureOf(const Pose& pose, bool sideView, double seconds);

} // namespace stile
