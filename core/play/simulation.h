#pragma once

#include "core/base/result.h"
#include "core/level/level.h"
#include "core/motion/tuning.h"
#include "core/play/pose.h"

namespace stile {

struct Event {
    enum class Type { Enter, Exit, Checkpoint, Respawn, Teleport, Goal };

    Type type = Type::Enter;
    ActorId actor = ActorId::Player;
    ObjectId object = ObjectId::None; ///< The trigger or stair.

    bool operator==(const Event&) const = default;
};

struct PlayOptions {
    /// Puts the player at the free spot nearest to here, in map pixels, instead of at the spawn.
    std::optional<Vec2> startAt;
    double startSpeed = 0; ///< In the side view, how fast the player is already going right.
};

/// A level being played: inputs in, poses and events out. The same level and inputs give the same
/// poses, bit for bit. It belongs to one thread at a time, even for reading.
class Simulation {
public:
    /// Fails with a message that names the object or setting that cannot be played.
    static Result<Simulation> start(Level level, const PlayOptions& options = {});

    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    /// Advances one tick.
    void step(const Input& input);

    /// Adds an actor that moves as the player does, by the input last given to `drive`. Triggers
    /// act on one of kind Player; an Npc is only reported in them. Without an elevation it stands
    /// on the ground, and without a speed it has the level's. Nothing if there is no room for far
    /// around.
    std::optional<ActorId> addActor(ActorKind kind, Vec2 feet, std::optional<double> elevation = {},
                                    std::optional<double> speed = {});
    /// These two take an added actor, and return whether there is one with that id.
    bool drive(ActorId actor, const Input& input);
    bool removeActor(ActorId id);
    /// Puts a player or an NPC at rest as near to `feet` as it fits. Returns whether it could.
    bool moveActor(ActorId actor, Vec2 feet, std::optional<double> elevation = {});

    /// Takes in an edit from the next tick on, at the cost of what changed. On failure the
    /// simulation keeps the level that it had.
    Result<void> setLevel(Level level);

    /// Off, stairs still carry actors up but no longer bend or slow their motion.
    void setStairCorrection(bool on);

    int tick() const;
    /// By rising id, so the player is first.
    std::span<const Pose> poses() const;
    /// Those of the last step.
    std::span<const Event> events() const;
    /// Whether a point is in something that blocks and stands still.
    bool isSolid(Vec2 point, double elevation) const;
    /// The triggers and stairs that an actor is in, by rising id, after all of those events.
    std::span<const ObjectId> inside(ActorId id) const;

private:
    struct State;
    explicit Simulation(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace stile
