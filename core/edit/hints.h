#pragma once

#include "core/edit/tool.h"

/// Hints that several tools share.
namespace stile::hints {

inline constexpr Hint cancel{"Esc", "cancel"};
inline constexpr Hint noSnapping{"Ctrl", "no snapping"};
inline constexpr Hint assignParts{"Shift+P", "assign parts"};

} // namespace stile::hints
