#pragma once

#include "core/edit/tool.h"

namespace stile {

/// The object that a click means: a shape by its edge, then a prop by its pixels, then the smallest
/// shape around the pointer. Nothing on a locked or hidden layer.
std::optional<Located> objectAt(const Workspace& workspace, const Pointer& pointer);

/// Selects `grabbed` unless it is selected, and moves the selection. Alt at the press moves a copy.
Drag dragObjects(const Workspace& workspace, const Located& grabbed, const Pointer& start);

/// An outline round `located`, and what pressing on it does.
Outcome hoverObject(const Workspace& workspace, const Located& located);

} // namespace stile
