#pragma once

#include "core/level/level.h"
#include "core/play/inputs_file.h"

#include <atomic>

namespace stile {

struct SearchOptions {
    /// The ticks of play that a search may try before it gives up.
    std::int64_t budget = 20'000'000;
    /// Finds every place that it can, rather than just enough to judge the goals and traps.
    bool everywhere = false;
    /// Another thread may set this. The work then ends soon, with a result that is of no use.
    const std::atomic<bool>* cancelled = nullptr;

    bool isCancelled() const { return cancelled && cancelled->load(std::memory_order_relaxed); }
};

/// The square of this size that feet are in. Feet on a floor are in the one above it.
inline Point cellOfFeet(Vec2 feet, double size) {
    return floorToPoint((feet - Vec2{0, 0.01}) / size);
}

enum class Verdict { Reachable, Unreachable, Undecided };

/// Where the player can get to from the spawn.
struct Reach {
    struct Goal {
        ObjectId object;
        Verdict verdict = Verdict::Undecided;
        std::vector<Input> route; ///< If reachable. It has been replayed.
    };
    /// A state that the search came to. The first is the spawn.
    struct Place {
        Vec2 feet;
        double elevation = 0;
        bool standing = false; ///< On the ground or on a ladder.
        bool trapped = false;
        /// The earlier place that it was reached from, and the end in `stretches` of the inputs
        /// from there. They start where those of the place before it in the list end.
        std::uint32_t parent = 0;
        std::uint32_t inputsEnd = 0;
    };

    std::vector<Goal> goals; ///< By rising id.
    std::vector<Place> places;
    std::vector<Stretch> stretches;
    double spacing = 0; ///< Of neighbouring places, in pixels.
    /// The first place of each region that can be entered and from which no goal can be reached.
    std::vector<std::size_t> traps;
    /// Why places may have been missed, as a clause. Empty if the search can be relied on.
    std::string doubt;
    bool ranOut = false; ///< Of budget.
    std::int64_t ticksSpent = 0;

    std::vector<Input> inputsTo(std::size_t place) const;
};

/// Searches with the real movement code. Fails if the level cannot be played. It reads only its
/// arguments, so it may run on any thread.
Result<Reach> findReach(const Level& level, const SearchOptions& options = {});

/// Inputs that have been replayed to the standing place nearest to `point`, if one is near it.
std::optional<std::vector<Input>> routeTo(const Level& level, const Reach& reach, Vec2 point);

/// What came of playing some inputs: whether the player met the goal, and where it ended.
struct Replayed {
    bool metGoal = false;
    Vec2 feet;
};
Result<Replayed> replayTowards(const Level& level, std::span<const Input> inputs, ObjectId goal,
                               std::optional<Vec2> startAt = {});

} // namespace stile
