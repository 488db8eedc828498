#include "core/check/search/moves.h"

#include "core/motion/free_spot.h"

namespace stile::search {
namespace {

constexpr double sides[] = {-1, 1};
constexpr double leans[] = {-1, 0, 1};
/// A flight that lasts longer is taken up again as a state of its own.
constexpr int longestFlight = 10 * ticksPerSecond;

const Platformer& actorOf(const Trial& trial) {
    return std::get<Platformer>(trial.at.motion);
}

/// The coarse moves are whole walks, climbs, falls and jumps, among them the longest and highest
/// that there are. The fine moves steer in the air, a few ticks at a time.
class PlatformerMoves final : public Moves {
public:
    explicit PlatformerMoves(Course& course)
        : course_(course), tuning_(course.tuning()), cell_(cellSizeOf(tuning_)),
          paces_(gathersSpeedSlowly() ? 12 : 2),
          steerTicks_(std::clamp(ceilToInt(1.2 * cell_ / (tuning_.speed * tickSeconds)), 3, 8)) {}

    Key keyOf(const Trial& end, Grain grain) const override {
        const Platformer& actor = actorOf(end);
        if (!end.at.supported())
            return keyInAir(actor);
        const Timetable::Timing timing = course_.timetable().timingAt(actor, end.at.tick);
        const bool fine = grain == Grain::Fine;
        std::uint32_t stage = 0;
        if (timing.riding || end.waited || (fine && timing.inTheWay))
            stage = fine && timing.riding && end.waited ? timing.joint : timing.nearest;
        const double width = fine && stage == 0 ? cell_ / 4 : cell_;
        return {{floorToInt(actor.feet.x / width), cellOfFeet(actor.feet, cell_ / 2).y},
                actor.climbing ? 100 : paceOf(actor, paces_),
                stage};
    }

    bool tryCoarse(const Traveller& from, std::vector<Trial>& ends) override {
        ends_ = &ends;
        const Trial start{from};
        const Platformer& actor = actorOf(start);
        ladderNear_ =
            isNearLadder(actor.feet, std::max(jumpReachOf(tuning_).x, jumpReachOf(tuning_).y));
        if (!from.supported()) {
            for (const double lean : leans)
                fall(start, lean);
            return false;
        }
        bool tight = false;
        for (const double side : sides)
            tight |= !walk(start, side);
        if (tight && gathersSpeedSlowly())
            for (const double side : sides)
                walk(afterRunUp(start, side), side);
        if (ladderNear_)
            tryLadders(start);
        tryJumps(start, tight);
        const Timetable::Timing timing = course_.timetable().timingAt(actor, from.tick);
        missedTimings |= timing.outOfStep;
        const bool vantage = tight || timing.riding || floorToInt(actor.feet.x / cell_) % 4 == 0;
        if (timing.platforms > 0 && vantage)
            wait(start, timing.stageTicks);
        else if (!isAtRest(actor))
            stop(start);
        return tight;
    }

    void tryFine(const Traveller& from, bool tight, std::vector<Trial>& ends) override {
        ends_ = &ends;
        const Trial start{from};
        const Platformer& actor = actorOf(start);
        ladderNear_ = isNearLadder(actor.feet, length(actor.velocity) * steerTicks_ * tickSeconds);
        for (const double lean : leans)
            steer(start, lean, tight);
        if (!from.supported())
            return;
        if (actor.onOneWay)
            keep(held(ready(start), {{0, 1}, true}, steerTicks_));
        const Timetable::Timing timing = course_.timetable().timingAt(actor, from.tick);
        const bool dodging = timing.inTheWay && !timing.riding;
        if (timing.platforms > 0)
            wait({.at = from, .fine = timing.riding && timing.platforms > 1}, timing.stageTicks);
        for (const double side : sides) {
            if (dodging)
                keep(went({.at = from, .fine = true}, {side, 0}, cell_));
            else if (tight && timing.platforms == 0)
                keep(went({.at = from, .fine = true}, {side * creepLean(), 0}, cell_ / 4));
        }
    }

private:
    /// Then a run-up matters, and more speeds have to be told apart.
    bool gathersSpeedSlowly() const { return tuning_.groundGain < 0.25; }

    int paceOf(const Platformer& actor, int paces) const {
        return static_cast<int>(std::lround(
            std::clamp(actor.velocity.x / std::max(tuning_.speed, 1e-9), -2.0, 2.0) * paces));
    }
    bool isAtRest(const Platformer& actor) const {
        return actor.climbing || paceOf(actor, paces_) == 0;
    }
    double creepLean() const { return std::min(0.2, cell_ / 8 / (tuning_.speed * tickSeconds)); }

    Key keyInAir(const Platformer& actor) const {
        const double unit = std::max(tuning_.jumpSpeed / 2, 4 * tuning_.tile);
        const int fall = std::clamp(floorToInt(actor.velocity.y / unit), -4, 2);
        // A fast fall passes several cells within one move anyway.
        const double height = (fall == 2 ? 4 : 2) * cell_;
        return {floorToPoint({actor.feet.x / cell_, actor.feet.y / height}),
                1000 + (fall + 4) * 100 + paceOf(actor, paces_ / 2),
                (actor.jumpRising ? 1U : 0U) + (actor.coyote > 0 ? 2U : 0U)};
    }

    bool isNearLadder(Vec2 feet, double reach) const {
        bool near = false;
        course_.field().terrain().forEachMarked(
            reachOf(tuning_, {feet, feet}, 0).grown(std::min(reach + cell_, 16 * tuning_.tile)),
            [&](const SolidPiece& mark) { near = near || mark.shape.ladder; });
        return near;
    }

    void keep(const Trial& trial) { ends_->push_back(trial); }

    /// Holds an input, and stops early on landing or on taking hold of a ladder.
    Trial held(Trial trial, const Input& input, int ticks) {
        bool flying = !trial.at.supported();
        for (; ticks > 0 && course_.step(trial, input); --ticks) {
            if (flying && trial.at.supported())
                break;
            flying = !trial.at.supported();
        }
        return trial;
    }

    /// With the button let go, so that the next press is a jump.
    Trial ready(const Trial& trial) {
        const Platformer& actor = actorOf(trial);
        const double lean = isAtRest(actor) ? 0 : std::copysign(1, actor.velocity.x);
        return actor.jumpHeld ? held(trial, {{lean, 0}}, 1) : trial;
    }

    /// Into the next cell of this size, unless it is stopped or loses its footing first.
    Trial went(Trial trial, Vec2 stick, double size) {
        const Platformer& actor = actorOf(trial);
        const Vec2 start = actor.feet;
        const double Vec2::* axis = stick.x != 0 ? &Vec2::x : &Vec2::y;
        const double speed = stick.x != 0 && !actor.climbing ? tuning_.speed : tuning_.ladderSpeed;
        int still = 0;
        for (int left = patienceFor(size, speed * std::abs(stick.*axis), tuning_); left > 0;
             --left) {
            const Vec2 before = actor.feet;
            const bool climbed = actor.climbing;
            if (!course_.step(trial, {stick}) || !trial.at.supported() || climbed != actor.climbing)
                break;
            still = actor.feet == before ? still + 1 : 0;
            if (still == 2 ||
                ((actor.feet.*axis - start.*axis) * stick.*axis >=
                     size / 2 * std::abs(stick.*axis) &&
                 floorToInt(actor.feet.*axis / size) != floorToInt(start.*axis / size)))
                break;
        }
        return trial;
    }

    void fall(const Trial& trial, double lean) {
        if (trial.ended() || trial.at.supported())
            return keep(trial);
        keep(held(trial, {{lean, 0}}, longestFlight));
        if (ladderNear_)
            keep(held(trial, {{lean, -1}}, longestFlight));
    }

    /// At the top of a jump, or where the button has been held for `ticks`.
    Trial risen(const Trial& from, double lean, int ticks = longestFlight) {
        Trial trial = ready(from);
        while (course_.step(trial, {{lean, 0}, true}) && actorOf(trial).jumpRising && --ticks > 0) {
        }
        return trial;
    }

    /// Just short of the edge ahead. Cell by cell, a fast run would be taken for a slower one.
    Trial afterRunUp(Trial trial, double side) {
        while (trial.count == 0 || trial.stretches.front().ticks < longestFlight) {
            const Trial next = went(trial, {side, 0}, cell_);
            if (next.ended() || !actorOf(next).grounded || actorOf(next).velocity.x == 0)
                break;
            trial = next;
        }
        return trial;
    }

    /// Returns whether the way was open.
    bool walk(const Trial& start, double side) {
        const Trial walked = went(start, {side, 0}, cell_);
        fall(walked, side);
        if (walked.ended() || walked.at.supported())
            return !walked.ended() && actorOf(walked).velocity.x != 0;
        fall(walked, 0);
        fall(walked, -side);
        // The highest jump from an edge starts on it, and the longest as late as it may.
        const int late = actorOf(walked).coyote - 1;
        fall(risen(held(start, {{side, 0}}, walked.at.tick - start.at.tick - 1), side), side);
        if (late >= 0)
            fall(risen(held(walked, {{side, 0}}, late), side), side);
        return false;
    }

    void tryLadders(const Trial& start) {
        for (const double up : sides) {
            fall(went(start, {0, up}, cell_), 0);
            // Passing a ladder with the stick up or down catches even a thin one.
            if (!actorOf(start).climbing)
                for (const double side : sides)
                    keep(went(start, {side, up}, cell_));
        }
    }

    void tryJumps(const Trial& start, bool tight) {
        const Platformer& actor = actorOf(start);
        for (const double side : sides) {
            if (!isAtRest(actor) && actor.velocity.x * side < 0)
                continue;
            fall(risen(start, side), side);
            if (tight || floorToInt(actor.feet.x / cell_) % 2 == 0)
                fall(risen(start, side, 1), side);
        }
        if (!isAtRest(actor))
            return;
        const Trial top = risen(start, 0);
        for (const double lean : leans)
            fall(top, lean);
        if (actor.onOneWay)
            fall(held(ready(start), {{0, 1}, true}, 1), 0);
    }

    void stop(Trial trial) {
        for (int left = patienceFor(cell_, tuning_.speed, tuning_);
             left > 0 && actorOf(trial).velocity.x != 0 && course_.step(trial, {}); --left) {
        }
        fall(trial, 0);
    }

    void wait(Trial trial, int ticks) {
        trial.waited = true;
        fall(held(trial, {}, ticks), 0);
    }

    void steer(const Trial& start, double lean, bool tight) {
        const Platformer& actor = actorOf(start);
        const bool supported = start.at.supported();
        if (supported && !isAtRest(actor) && actor.velocity.x * lean < 0)
            return;
        if (actor.jumpRising)
            keep(held(start, {{lean, 0}, true}, steerTicks_));
        else if (supported || actor.coyote > 0)
            keep(held(ready(start), {{lean, 0}, true}, steerTicks_));
        // Cutting a jump short and turning are left to two moves, one after the other.
        if (!supported && (!actor.jumpRising || lean == paceOf(actor, 1)))
            keep(held(start, {{lean, 0}}, steerTicks_));
        if (supported && tight && lean != 0)
            keep(went(start, {lean, 0}, cell_));
        if (!supported && ladderNear_)
            keep(held(start, {{lean, -1}}, steerTicks_));
    }

    Course& course_;
    const Tuning& tuning_;
    double cell_;
    int paces_; ///< How many speeds are told apart on each side of rest.
    int steerTicks_;
    std::vector<Trial>* ends_ = nullptr;
    bool ladderNear_ = false;
};

} // namespace

std::unique_ptr<Moves> platformerMoves(Course& course) {
    return std::make_unique<PlatformerMoves>(course);
}

} // namespace stile::search
