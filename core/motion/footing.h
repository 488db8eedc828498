#pragma once

#include "core/motion/stair.h"
#include "core/motion/terrain.h"

/// What a walker in the top-down and isometric views stands on.
namespace stile {

/// An area in which a floor's edge may be dropped from.
struct Ledge {
    Polygon area;
    std::optional<double> elevation;
};

/// What a walker could meet within one tick.
struct Surroundings {
    Terrain& terrain;
    std::span<const Stair* const> stairs; ///< By rising id.
    std::span<const Ledge* const> ledges;
    bool stairCorrection = true;

    const Stair* find(ObjectId id) const;
};

struct Footing {
    static constexpr std::size_t mostStairs = 6;

    double elevation = 0;
    /// The stairs that hold the feet, the latest entered first. The unused places are last.
    std::array<ObjectId, mostStairs> stairs{};

    ObjectId activeStair() const { return stairs.front(); }
    bool operator==(const Footing&) const = default;
};

/// A flight under someone's feet. Both are null if there is none.
struct Tread {
    const Stair* stair = nullptr;
    const Flight* flight = nullptr;
};

/// The latest entered stair, or with `risingOnly` the one that sets the elevation.
Tread treadOf(const Footing& footing, Vec2 feet, const Surroundings& around, bool risingOnly);

/// The footing after a short step from `from` to `to`. Nothing if that would leave a floor's edge
/// or enter a stair where it is high.
std::optional<Footing> stepTo(Vec2 to, Vec2 from, const Footing& footing,
                              const Surroundings& around);

/// The footing of someone who is put down at `feet`: at `elevation` if there is anything to stand
/// on there, and otherwise on the highest thing drawn there.
Footing footingAt(Vec2 feet, std::optional<double> elevation, const Surroundings& around);

/// The elevation of the highest stair or floor drawn at `point`.
double topAt(Vec2 point, const Surroundings& around, bool filledOnly);

/// Whether a landing bridges to anything from `point`, where its stair ends.
bool leadsOn(const Landing& landing, const Stair& stair, Vec2 point, const Surroundings& around);

/// Whether the feet are just past an end of a stair, at that end's elevation.
bool isOnLanding(Vec2 feet, double elevation, const Surroundings& around);

} // namespace stile
