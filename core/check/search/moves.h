#pragma once

#include "core/check/reach.h"
#include "core/check/search/course.h"

namespace stile::search {

/// The coarse moves are the few that get a player almost everywhere. The fine ones cost several
/// times as much, and are tried before anything is called out of reach.
enum class Grain { Coarse, Fine };

/// States with one key are so alike that the search goes on from only the first.
struct Key {
    Point cell;
    std::int32_t manner = 0; ///< The floor, or the speed and posture.
    std::uint32_t stage = 0; ///< Of the platforms nearby.

    bool operator==(const Key&) const = default;
};

/// What a player can do in one sort of view.
class Moves {
public:
    virtual ~Moves() = default;

    virtual Key keyOf(const Trial& end, Grain grain) const = 0;

    /// Adds the end of each move to `ends`. Returns whether the place is tight: something was in
    /// the way, so that a small difference in position may matter there.
    virtual bool tryCoarse(const Traveller& from, std::vector<Trial>& ends) = 0;
    virtual void tryFine(const Traveller& from, bool tight, std::vector<Trial>& ends) = 0;

    /// Whether it met platforms whose timing it could not try in full.
    bool missedTimings = false;
};

/// The spacing of the coarse states, in pixels: half a tile, unless the player is far from that
/// size.
inline double cellSizeOf(const Tuning& tuning) {
    const double width = tuning.build.size.x;
    return std::clamp(width, tuning.tile / 8, std::max(tuning.tile / 2, width / 4));
}

/// How long to persist in covering `distance` pixels at `speed`.
inline int patienceFor(double distance, double speed, const Tuning& tuning) {
    constexpr double longest = 20 * ticksPerSecond;
    return ceilToInt(std::min(4 * distance / (speed * tickSeconds) + 2 / tuning.groundGain,
                              speed > 0 ? longest : 1));
}

std::unique_ptr<Moves> walkerMoves(Course& course);
std::unique_ptr<Moves> platformerMoves(Course& course);

} // namespace stile::search
