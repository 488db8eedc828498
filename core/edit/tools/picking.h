#pragma once

#include "core/edit/tool.h"

namespace stile {

/// The object that a click means: a shape by its edge, then a prop by its pixels, then the smallest
/// shape around the pointer. Nothing on a locked or hidden layer and, given `className`, nothing
/// of another class.
std::optional<Located> objectAt(const Workspace& workspace, const Pointer& pointer,
                                std::string_view className = {});

/// Selects `grabbed` unless it is selected, and moves the selection. Alt at the press moves a copy.
Drag dragObjects(const Workspace& workspace, const Located& grabbed, const Pointer& start);

/// An outline round `located`, and what pressing on it does.
Outcome hoverObject(const Workspace& workspace, const Located& located);

/// The same while the designer is asked for an object.
Outcome hoverChoice(const Workspace& workspace, const Pointer& pointer, std::string_view className);

} // namespace stile
