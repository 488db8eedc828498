#pragma once

#include "core/play/simulation.h"

namespace stile {

/// The left stick or the direction pad, and the bottom face button, of whichever gamepad is in use.
Input readGamepad();

} // namespace stile
