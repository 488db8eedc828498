#pragma once

namespace stile {

/// What the canvas shows besides the art.
struct Display {
    bool grid = false;
    bool shapes = true;
    bool collision = false; ///< While playing, the player's motion too.
    bool dimOtherFloors = false;
    bool parallax = false;
    bool ghosts = true;
    bool jumpProbe = false;
    bool animations = true; ///< Of tiles, while editing.
};

} // namespace stile
