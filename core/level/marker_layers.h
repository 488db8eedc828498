#pragma once

#include "core/level/level.h"

namespace stile {

/// The solid layers that only mark what blocks, with a few sign-like tiles, over other layers' art.
/// They are no part of the game's picture.
std::vector<LayerId> markerLayers(const Level& level);

} // namespace stile
