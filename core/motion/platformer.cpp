#include "core/motion/platformer.h"

#include "core/motion/side_sweep.h"

namespace stile {
namespace {

/// How far the stick must lean to count as up or down.
constexpr double lean = 0.5;
constexpr int dropTicks = 4;

/// Whether a ladder crosses the upright line from `from` to `to`.
bool ladderAlong(Terrain& terrain, Vec2 from, Vec2 to) {
    const Rect line = Rect::between(from, to).grown(1e-5);
    bool found = false;
    terrain.forEachMarked(line, [&](const SolidPiece& mark) {
        found = found || (mark.shape.ladder && overlaps(line.corners(), {}, mark.shape.outline));
    });
    return found;
}

bool holdsLadder(const Platformer& actor, Terrain& terrain) {
    return ladderAlong(terrain, actor.feet - Vec2{0, 1e-3},
                       actor.feet - Vec2{0, terrain.tuning().build.size.y / 2});
}

bool grabsLadder(const Platformer& actor, const Input& input, Terrain& terrain) {
    if (std::abs(input.stick.y) < lean || actor.jumpRising)
        return false;
    if (input.stick.y < 0 || !actor.grounded)
        return holdsLadder(actor, terrain);
    return actor.onOneWay && ladderAlong(terrain, actor.feet, actor.feet + Vec2{0, 0.5});
}

void leaveGround(Platformer& actor, Controller controller) {
    if (actor.grounded && controller == Controller::Rigid)
        actor.velocity.x *= -actor.groundNormal.y;
    actor.grounded = false;
    actor.onOneWay = false;
    actor.groundNormal = {0, -1};
    actor.carrier = ObjectId::None;
}

void standOn(Platformer& actor, const Barrier& floor, const SideSweep& sweep) {
    actor.grounded = true;
    actor.climbing = false;
    actor.jumpRising = false;
    actor.onOneWay = floor.oneWay && !sweep.hasSolidFloor(actor.feet);
    actor.groundNormal = floor.normal;
    actor.carrier = floor.mover;
    actor.velocity.y = 0;
}

void jumpIfAsked(Platformer& actor, const Input& input, const Tuning& tuning) {
    const bool supported = actor.grounded || actor.climbing;
    if (input.jump && !actor.jumpHeld)
        actor.buffered = static_cast<std::int16_t>(tuning.bufferTicks + 1);
    actor.jumpHeld = input.jump;
    if (supported)
        actor.coyote = static_cast<std::int16_t>(tuning.coyoteTicks + 1);
    if (actor.buffered > 0 && actor.coyote > 0) {
        if (actor.onOneWay && input.stick.y >= lean) {
            actor.dropping = dropTicks + 1;
        } else {
            actor.velocity.y = std::min(actor.carried.y, 0.0) - tuning.jumpSpeed;
            actor.jumpRising = true;
        }
        leaveGround(actor, tuning.controller);
        actor.climbing = false;
        actor.buffered = actor.coyote = 0;
    }
    if (actor.jumpRising && (!input.jump || actor.velocity.y >= 0)) {
        actor.velocity.y *= actor.velocity.y < 0 ? tuning.jumpCut : 1;
        actor.jumpRising = false;
    }
    for (std::int16_t* ticks : {&actor.buffered, &actor.coyote, &actor.dropping})
        *ticks = static_cast<std::int16_t>(std::max(*ticks - 1, 0));
}

/// Takes the actor along with what it stands on, and out of the way of what runs into it.
void yieldToMovers(Platformer& actor, SideSweep& sweep) {
    const Vec2 start = actor.feet;
    const Mover* carrier = actor.grounded ? sweep.findMover(actor.carrier) : nullptr;
    if (actor.grounded || actor.climbing)
        actor.carried = carrier ? carrier->moved * ticksPerSecond : Vec2{};
    if (carrier)
        sweep.fly(actor.feet, carrier->moved, carrier->id);
    for (const Mover* mover : sweep.moversNear()) {
        if (mover == carrier || mover->moved == Vec2{})
            continue;
        // Seen from the mover, it is the actor that came this way.
        const Vec2 from = start + mover->moved;
        const auto hit = sweep.firstHitOn(mover->id, from, actor.feet - from);
        if (!hit)
            continue;
        const Barrier& barrier = *hit->barrier;
        const double depth = dot(barrier.from - actor.feet, barrier.normal);
        const bool upright = std::abs(barrier.normal.y) < 0.5 && !barrier.walkable();
        const Vec2 push =
            upright ? Vec2{depth / barrier.normal.x, 0} : Vec2{0, depth / barrier.normal.y};
        if (actor.grounded && upright)
            sweep.walk(actor.feet, push.x, false);
        else
            sweep.fly(actor.feet, push, mover->id);
        if (barrier.walkable() && actor.velocity.y >= mover->moved.y * ticksPerSecond)
            standOn(actor, barrier, sweep);
    }
}

/// Stops at a wall. What can be pushed does not stop the rigid controller: Box2D settles that.
void meetWall(Platformer& actor, const Barrier& wall, Controller controller,
              const SideSweep& sweep) {
    const Mover* mover = sweep.findMover(wall.mover);
    if (mover && mover->loose && controller == Controller::Rigid)
        return;
    if (actor.velocity.x * wall.normal.x < 0 || wall.normal.x == 0)
        actor.velocity.x = 0;
    if (!actor.grounded)
        actor.carried.x = 0;
}

/// Returns the share of the tick that is left when the ground ends.
double run(Platformer& actor, double share, Controller controller, SideSweep& sweep) {
    const double distance = actor.velocity.x * tickSeconds * share;
    const SideSweep::Walked walked =
        sweep.walk(actor.feet, distance, controller == Controller::Rigid);
    if (walked.wall)
        meetWall(actor, *walked.wall, controller, sweep);
    if (walked.floor) {
        standOn(actor, *walked.floor, sweep);
        return 0;
    }
    leaveGround(actor, controller);
    return distance == 0 ? share : share * walked.left / std::abs(distance);
}

/// Returns the share of the tick that is left on landing.
double fly(Platformer& actor, double share, SideSweep& sweep, const Tuning& tuning) {
    const double seconds = tickSeconds * share;
    const double before = actor.velocity.y;
    if (!actor.climbing)
        actor.velocity.y = std::min(before + tuning.gravity * seconds, tuning.maxFallSpeed);
    const SideSweep::Flown flown = sweep.fly(
        actor.feet,
        Vec2{actor.velocity.x + actor.carried.x, (before + actor.velocity.y) / 2} * seconds);
    if (flown.wall)
        meetWall(actor, *flown.wall, tuning.controller, sweep);
    if (flown.ceiling)
        actor.velocity.y = std::max(actor.velocity.y, 0.0);
    if (flown.wedged) {
        // Caught between two steep slopes, it can at least jump out.
        actor.grounded = true;
        actor.velocity.y = 0;
    }
    if (!flown.floor)
        return 0;
    standOn(actor, *flown.floor, sweep);
    return share * flown.left;
}

} // namespace

void steer(Platformer& actor, const Input& input, double topSpeed, Terrain& terrain) {
    const Tuning& tuning = terrain.tuning();
    if (!actor.climbing && !input.jump && grabsLadder(actor, input, terrain)) {
        leaveGround(actor, tuning.controller);
        actor.climbing = true;
    }
    if (actor.climbing) {
        actor.velocity = input.stick * (tuning.ladderSpeed / std::max(1.0, length(input.stick)));
    } else {
        const double gain = actor.grounded ? tuning.groundGain : tuning.airGain;
        actor.velocity.x =
            driven({actor.velocity.x, 0}, {input.stick.x * topSpeed, 0}, gain, topSpeed).x;
    }
    jumpIfAsked(actor, input, tuning);
}

Vec2 bodyVelocity(const Platformer& actor) {
    if (actor.grounded)
        return perpendicular(actor.groundNormal) * actor.velocity.x + actor.carried;
    return actor.velocity + Vec2{actor.carried.x, 0};
}

void addImpulse(Platformer& actor, Vec2 change) {
    if (actor.grounded)
        actor.velocity.x += dot(change, perpendicular(actor.groundNormal));
    else
        actor.velocity += change;
}

void move(Platformer& actor, Terrain& terrain, MoversInPlay movers, Polygon& path) {
    const Tuning& tuning = terrain.tuning();
    const double sideways = (std::abs(actor.velocity.x) + std::abs(actor.carried.x)) * tickSeconds;
    const double upDown = (std::abs(actor.velocity.y) + tuning.gravity * tickSeconds) * tickSeconds;
    SideSweep sweep(terrain, movers, actor.feet, {sideways, upDown}, path);
    sweep.passOneWays(actor.climbing || actor.dropping > 0);
    yieldToMovers(actor, sweep);
    double share = 1;
    for (int phase = 0; phase < 4 && share > 0; ++phase)
        share = actor.grounded ? run(actor, share, tuning.controller, sweep)
                               : fly(actor, share, sweep, tuning);
    if (!actor.grounded && actor.velocity.y > 0)
        sweep.clearWalls(actor.feet);
    if (actor.climbing && !holdsLadder(actor, terrain)) {
        // Over the top, it steps back down onto the ladder's last rung.
        const double overshoot = std::max(-actor.velocity.y * tickSeconds, 0.0) + 2e-3;
        actor.climbing = false;
        actor.velocity.y = 0;
        sweep.passOneWays(false);
        actor.feet.y -= 2e-3;
        if (const Barrier* floor = sweep.fly(actor.feet, {0, overshoot + 2e-3}).floor)
            standOn(actor, *floor, sweep);
    }
    path.push_back(actor.feet);
}

Platformer placeAt(Vec2 feet, Terrain& terrain, MoversInPlay movers) {
    Platformer actor{feet};
    Polygon path;
    const SideSweep sweep(terrain, movers, feet, {}, path);
    const double step = terrain.tuning().build.stepHeight;
    if (const Barrier* floor = sweep.highestFloor(feet, step + 1e-3, 0.01)) {
        actor.feet.y = floor->heightAt(feet.x);
        standOn(actor, *floor, sweep);
    }
    return actor;
}

} // namespace stile
