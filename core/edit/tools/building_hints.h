#pragma once

#include "core/edit/tool.h"

/// Hints that the building tools share.
namespace stile::hints {

inline constexpr Hint cancel{"Esc", "cancel"};
inline constexpr Hint assignParts{"Shift+P", "assign parts"};

} // namespace stile::hints
