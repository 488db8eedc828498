#pragma once

#include "core/play/pose.h"

#include <optional>
#include <vector>

namespace stile {

/// What a picture depends on besides the level and the camera.
struct Frame {
    /// While playing: everything that moves. Each hides the object that it came from.
    std::vector<Pose> poses;
    double seconds = 0;     ///< The clock of tile animations.
    double playSeconds = 0; ///< Since play began: the clock of trains, the day and overgrowth.
    bool parallax = false;
    /// Dims whatever is not on the floor at this elevation.
    std::optional<double> focusedFloor;
    std::vector<LayerId> hiddenLayers;

    bool operator==(const Frame&) const = default;
};

} // namespace stile
