#pragma once

#include "core/play/things.h"

namespace stile::search {

/// The length and the height of a running jump.
Vec2 jumpReachOf(const Tuning& tuning);

/// Where the platforms are at any tick, and where the crates and balls come to rest if the player
/// leaves them alone.
class Timetable {
public:
    /// `things` are as the level starts, and `player` stays where it is while they settle.
    Timetable(Playfield& field, Things things, const Motion& player);

    bool empty() const { return lines_.empty(); }

    /// Those that may be in `area` at the end of `tick`. The result lasts until the next call.
    std::span<const Mover> near(const Rect& area, int tick);

    /// How the moving platforms within a jump of a place stand at one tick.
    struct Timing {
        int platforms = 0;
        bool riding = false;
        bool inTheWay = false;     ///< One of them passes through the place.
        bool outOfStep = false;    ///< They differ in period, or are too slow to wait for.
        std::uint32_t nearest = 0; ///< Names the stage that the nearest is at on its trip.
        std::uint32_t joint = 0;   ///< The same for all of them together.
        int stageTicks = 0;        ///< How long a stage of the nearest lasts.
    };
    Timing timingAt(const Platformer& actor, int tick) const;

    /// The tick from which crates and balls lie still. Nothing if they do not.
    std::optional<int> settledAt() const { return settledAt_; }

private:
    struct Line {
        Mover resting;
        const Thing* thing = nullptr;
        const Route* route = nullptr; ///< Null unless it moves.
        Vec2 offset;
        Rect swept;
        double period = 0; ///< In ticks.
        /// By tick. It is summed as play sums it, so that both agree to the last bit.
        std::vector<double> travelled;

        Vec2 centreAt(int tick);
    };

    void settle(Playfield& field, Things& things, const Platformer& player);
    void addLine(const Playfield& field, const Mover& mover);

    const Tuning& tuning_;
    std::optional<int> settledAt_ = 0;
    std::vector<Line> lines_; ///< By rising id.
    SpatialIndex<std::size_t> index_;
    std::vector<std::size_t> found_;
    std::vector<Mover> movers_;
};

} // namespace stile::search
