#pragma once

#include "core/edit/editor.h"

/// The marks that show what art does not: shapes, stairs, collision and the selection. Each costs
/// what is in `visible`.
namespace stile {

struct MarkOptions {
    Rect visible;
    double pixel = 1;   ///< The length of a screen pixel, in map pixels.
    bool shapes = true; ///< Off, only the selected ones are marked.
    bool collision = false;
    bool grid = false;
    bool selection = true; ///< With the handles and the tool's own marks.
};

/// Everything to draw over the editor's art, the tool's own marks on top.
Marks marksOf(const Editor& editor, const MarkOptions& options);

/// The edges of a prop's box. In the side view, where there are no boxes, its outline.
void markBox(Marks& marks, const Level& level, const Located& prop, Colour colour);

} // namespace stile
