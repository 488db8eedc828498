#pragma once

#include "core/edit/kits/kit.h"
#include "core/edit/kits/stair_art_index.h"
#include "core/edit/selection.h"

#include <map>

/// Keeps a stair's outline, angle, rise, floors and art together.
namespace stile {

/// A stair before and after an edit. Either may be missing.
struct StairEdit {
    std::optional<Located> was;
    std::optional<Located> is;
};

/// Completes `level`, which came of `before` by these edits to stairs. They point into `before` and
/// into a copy of `level`.
void completeStairs(const Level& before, Level& level, const std::map<ObjectId, StairEdit>& edits,
                    StairArtIndex& art);

/// After platforms were built or cut, makes a stair of `before` join those of `level`. One that has
/// lost the floor at its head keeps its rise, so that the checks report it, and this gives false.
bool rejoinStair(const Level& before, const Located& stair, Level& level, const Kit& kit);

/// Draws every stair's own art again, after its parts changed.
void redressStairs(Level& level);

} // namespace stile
