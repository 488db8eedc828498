#pragma once

#include "stile/types.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stile {

namespace runtime {
struct GameState;
}

/// A level being played, by the code that the editor's play mode runs. The same level and the same
/// calls give the same poses, bit for bit.
///
/// Use a game on one thread at a time; separate games share nothing. Spans and pointers that it
/// gives last until it is next changed, except where a function says otherwise.
class STILE_API Game {
public:
    /// Reads a .stile, .tmx, .tmj, .json or .ldtk file, and puts the player at its spawn. On
    /// failure `error` names the file, the place and the cause.
    static std::optional<Game> load(const std::string& path, std::string& error,
                                    const StileOptions& options = {});

    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    /// Goes back to the moment after loading, without reading any file. Removed objects return.
    /// Inputs, costumes, props and added actors go, and those actors' ids will be used again.
    void restart();

    /// A line for each repair to the level, and each image that could not be read so far.
    std::string warnings() const;

    // ---- The level, as it was loaded. What these give lasts as long as the game. ----

    StileLevel level() const;
    /// Layer by layer from the bottom, in file order.
    std::span<const StileObject> objects() const;
    std::optional<StileObject> object(StileObjectId id) const;
    /// An object's own or else its tile's; the level's for STILE_NO_OBJECT. It is only what the
    /// file states, so a setting that was left at its default is absent.
    StileValue property(StileObjectId id, std::string_view name) const;

    // ---- Moving ----

    /// Adds an actor of the level's actor size, as near to `place` as it fits. Triggers act on a
    /// STILE_KIND_PLAYER, and only report a STILE_KIND_NPC. A `speed` of 0 is the level's. Nothing
    /// for any other kind, for a number out of range, or if there is no room for far around.
    std::optional<StileActorId> addActor(StileActorKind kind, StilePlace place, double speed = 0);
    /// False unless it is an added actor.
    bool removeActor(StileActorId actor);
    /// Puts a player or an NPC at rest as near to `place` as it fits. False if it could not.
    bool moveActor(StileActorId actor, StilePlace place);
    /// Takes out a coin that was picked up, or a door that opened. False if it is not in play.
    bool removeObject(StileObjectId id);
    /// Holds an input until the next call. False unless it is STILE_PLAYER or an added actor.
    bool setInput(StileActorId actor, StileInput input);
    /// Advances one tick, which is 1/60 s.
    void step();

    int tick() const;
    /// Of all that moves, by rising id, so STILE_PLAYER is first.
    std::span<const StilePose> poses() const;
    std::optional<StilePose> pose(StileActorId actor) const;
    /// Whether a point is in something that blocks and stands still. Off the map is, except above
    /// and below in the side view.
    bool isSolid(StilePlace place) const;
    /// Those of the last step, in order. They last until the next step, so they may be acted on.
    std::span<const StileEvent> events() const;

    /// The line that `stile play` writes for this tick; at tick 0, with the header before it.
    std::string traceRow() const;

    // ---- Drawing. `between` runs from 0, the tick before, to 1, the latest. ----

    /// Replaces the starter figure; null brings it back. False unless the actor is a player
    /// or an NPC, and the frame lies in a sheet that can be read.
    bool setCostume(StileActorId actor, const StileCostume* costume);
    /// Replaces all props. They are only drawn, and nothing collides with them. False, changing
    /// nothing, if one has a place or a frame that cannot be.
    bool setProps(std::span<const StileProp> props);
    /// An actor where it is drawn, for a camera to follow.
    std::optional<StilePose> shownPose(StileActorId actor, double between) const;
    /// What the camera sees, in the order to draw it. It lasts until the next picture, and is empty
    /// for a camera that is not usable: one with a zoom outside 1/1024 to 1024, or a side outside
    /// 1 to 32,768.
    StileDrawList drawList(const StileCamera& camera, double between = 1);
    /// The pixels of an image in the last draw list, until the next call. Empty for any other id.
    StileImage image(StileImageId id);
    /// Draws that list on the CPU, as play mode does, in opaque colours. Rows of `pixels` are
    /// `stride` pixels apart. False if the camera is not usable, or the stride too short.
    bool paint(const StileCamera& camera, double between, std::uint32_t* pixels,
               std::size_t stride);

private:
    explicit Game(std::unique_ptr<runtime::GameState> state);

    std::unique_ptr<runtime::GameState> state_;
};

/// Reads an inputs file in UTF-8, such as `stile play` takes and `stile check --routes` writes.
STILE_API std::optional<std::vector<StileStretch>> readInputs(const std::string& path,
                                                              std::string& error);

} // namespace stile
