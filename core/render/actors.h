#pragma once

#include "core/render/movers.h"

namespace stile {

/// Adds the frame's poses.
void addActors(const Contents& contents, Movers& movers);

} // namespace stile
