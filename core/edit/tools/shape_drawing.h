#pragma once

#include "core/edit/tool.h"

namespace stile {

/// Completes an object that has just been given its geometry by a drag from `from` to `to`.
using FinishShape = std::function<void(Object&, Vec2 from, Vec2 to)>;

/// Draws a new object like `model`: a point by a click, a rectangle or an ellipse by a drag, a
/// polygon or a polyline by clicks. The object ends up selected.
Drag drawShape(const Workspace& workspace, const Pointer& start, std::string label, Object model,
               FinishShape finish = {});

/// A dot where the shape would begin.
void markStart(Marks& marks, const Workspace& workspace, const Pointer& pointer);

} // namespace stile
