#include "core/check/search/moves.h"

namespace stile::search {
namespace {

constexpr Point straight[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
constexpr Point diagonal[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

/// A step to each neighbouring cell. Diagonal steps slide along walls, and so find their gaps.
class WalkerMoves final : public Moves {
public:
    explicit WalkerMoves(Course& course)
        : course_(course), tuning_(course.tuning()), cell_(cellSizeOf(tuning_)) {}

    Key keyOf(const Trial& end, Grain grain) const override {
        const Walker& walker = std::get<Walker>(end.at.motion);
        const Footing& footing = walker.footing;
        // On a stair the elevation follows from the place.
        const Stair* stair = course_.field().find<Stair>(footing.activeStair());
        const bool rising = stair && stair->rise > 0;
        return {cellOfFeet(walker.feet, sizeOf(grain)),
                floorToInt(footing.elevation / (rising ? 4 * tuning_.tile : 1) + 0.5),
                rising ? toNumber(stair->id) : 0};
    }

    bool tryCoarse(const Traveller& from, std::vector<Trial>& ends) override {
        bool tight = false;
        for (const Point way : straight)
            tight |= !go(ends.emplace_back(Trial{from}), way, Grain::Coarse);
        // In the open, diagonal steps only make routes shorter, so those that turn back are idle.
        const Vec2 heading = normalised(std::get<Walker>(from.motion).velocity);
        for (const Point way : diagonal)
            if (tight || dot(heading, toVec(way)) > 0.5 || heading == Vec2{})
                tight |= !go(ends.emplace_back(Trial{from}), way, Grain::Coarse);
        return tight;
    }

    void tryFine(const Traveller& from, bool tight, std::vector<Trial>& ends) override {
        if (!tight)
            return;
        for (const Point way : straight)
            go(ends.emplace_back(Trial{.at = from, .fine = true}), way, Grain::Fine);
    }

private:
    double sizeOf(Grain grain) const { return grain == Grain::Fine ? cell_ / 2 : cell_; }

    /// Returns whether the way was plain and open.
    bool go(Trial& trial, Point way, Grain grain) {
        const double size = sizeOf(grain);
        // A fast player leans the stick less, so as not to stride over a cell.
        const double lean = std::min(1.0, size / 2 / (tuning_.speed * tickSeconds));
        const Input input{toVec(way) * lean};
        const Walker& walker = std::get<Walker>(trial.at.motion);
        const Vec2 start = walker.feet;
        const Point startCell = cellOfFeet(start, size);
        bool open = true;
        for (int left = patienceFor(size, tuning_.speed * lean, tuning_); left > 0; --left) {
            const Vec2 before = walker.feet;
            if (!course_.step(trial, input))
                return trial.strayed;
            const Vec2 stride = walker.velocity * tickSeconds;
            open = open && distance(walker.feet, before + stride) < 1e-3;
            const Point cells = cellOfFeet(walker.feet, size) - startCell;
            const bool arrived = (cells.x * way.x > 0 || cells.y * way.y > 0) &&
                                 distance(walker.feet, start) >= size / 2;
            const bool stuck = distance(walker.feet, before) < 0.01 * length(stride) &&
                               dot(normalised(stride), normalised(input.stick)) > 0.9;
            if (arrived || stuck || !walker.grounded())
                break;
        }
        while (!walker.grounded() && course_.step(trial, {}))
            open = false;
        return open;
    }

    Course& course_;
    const Tuning& tuning_;
    double cell_;
};

} // namespace

std::unique_ptr<Moves> walkerMoves(Course& course) {
    return std::make_unique<WalkerMoves>(course);
}

} // namespace stile::search
