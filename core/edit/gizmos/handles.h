#pragma once

#include "core/edit/tool.h"

namespace stile {

std::vector<Handle> handlesOf(const Level& level, const Selection& selection, double pixel);

/// The selection's handle that the pointer is on.
std::optional<Handle> handleAt(const Workspace& workspace, const Pointer& pointer);

/// What using the handle does, and a ring round it.
Outcome hoverHandle(const Handle& handle);

Drag dragHandle(const Workspace& workspace, const Handle& handle, const Pointer& start);

} // namespace stile
