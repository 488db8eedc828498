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

/// Sets a stair's elevation and rise by the floors at its ends in `level`, unless they were not
/// those of its floors in `before`, and so were typed.
void joinFloors(const Level& before, const std::optional<Located>& was, const Level& level,
                const FlatLayer& layer, Object& stair);

/// Draws every stair's own art again, after its parts changed.
void redressStairs(Level& level);

} // namespace stile
