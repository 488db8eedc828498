#pragma once

#include "core/level/level.h"
#include "core/level/view.h"

namespace stile {

/// How a map from another editor would be played.
struct Setup {
    struct LayerRole {
        LayerId layer;
        std::optional<bool> solid; ///< Unset: each tile decides.
        bool sorted = false;
        bool blocks = false; ///< Whether anything on it blocks as `solid` was proposed.
    };

    View view = View::TopDown;
    std::vector<LayerRole> layers; ///< Those with tiles or props, from the bottom up.
};

/// True for a level that does not say how it is seen.
bool needsSetup(const Level& level);

/// Guesses from the layers' names, the tiles' shapes and where the tiles lie.
Setup proposeSetup(const Level& level, std::optional<View> view = std::nullopt);

/// Sets only those properties that say something new. A level without a spawn gets one where an
/// object called "player" or "start" is.
void applySetup(Level& level, const Setup& setup);

} // namespace stile
