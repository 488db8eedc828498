#pragma once

#include "core/edit/editor.h"

/// A fragment is a piece of a level, itself a small level with the tilesets that it uses. The
/// clipboard, saved stamps and prefabs all hold fragments.
namespace stile {

/// The selected objects, and the selected cells of the current layer.
Level copyFragment(const Level& level, const Selection& selection, const ToolOptions& options);
Level stampFragment(const Level& level, const Stamp& stamp);

/// The fragment's tiles as a stamp for `level`, which gains the tilesets that it lacks.
Stamp adoptStamp(Level& level, const Level& fragment);

/// Puts that stamp in the editor's hand, with a tool that paints it.
void takeStamp(Editor& editor, const Level& fragment);

bool hasObjectLayer(const Level& fragment);

/// Adds the fragment's objects around `centre`, in map pixels, and returns their selection.
Selection pasteObjects(Level& level, const Level& fragment, const ToolOptions& options,
                       Vec2 centre);

} // namespace stile
