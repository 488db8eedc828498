#pragma once

#include "core/play/recording.h"

#include <functional>

namespace stile {

/// The way that the player goes on a run.
struct Ghost {
    std::vector<Pose> poses;        ///< From before the first input.
    ObjectId goal = ObjectId::None; ///< The last one reached.

    bool operator==(const Ghost&) const = default;
};

/// Plays `run` on `level` from the start. It ends early at the first pose that `until` accepts.
Result<Ghost> ghostOf(const Level& level, const Run& run,
                      const std::function<bool(const Pose&)>& until = {});

/// Walkers who hold one key across a stair, from just before its foot to just past its head.
std::vector<Ghost> ghostsOnStair(const Level& level, ObjectId stair);

/// In the side view: standing and then running jumps, left and right, from the ground under
/// `place`.
std::vector<Ghost> jumpsFrom(const Level& level, Vec2 place);

} // namespace stile
