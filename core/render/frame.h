#pragma once

#include "core/geometry/rect.h"
#include "core/play/pose.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace stile {

/// A game's own picture of an actor.
struct Costume {
    std::string sheet; ///< The path of an image.
    IntRect frame;     ///< In the sheet.
    Vec2 feet;         ///< From the frame's top left corner.
    bool mirrored = false;

    bool operator==(const Costume&) const = default;
};

/// What a picture depends on besides the level and the camera.
struct Frame {
    /// While playing: everything that moves. Each hides the object that it came from.
    std::vector<Pose> poses;
    /// The players and NPCs that are not drawn as the starter figure.
    std::map<ActorId, Costume> costumes;
    double seconds = 0;     ///< The clock of tile animations.
    double playSeconds = 0; ///< Since play began: the clock of trains, the day and overgrowth.
    bool parallax = false;
    /// Players show faintly through whatever hides them. Each is then in the draw list twice.
    bool silhouette = false;
    /// Dims whatever is not on the floor at this elevation.
    std::optional<double> focusedFloor;
    std::vector<LayerId> hiddenLayers;

    bool operator==(const Frame&) const = default;
};

} // namespace stile
