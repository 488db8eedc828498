#pragma once

#include "core/play/playfield.h"
#include "core/play/pose.h"

namespace stile {

/// The platforms, crates and balls of a side-view level, and the Box2D world that they and the
/// player's body share.
class Things {
public:
    /// Takes in an edit. Whatever was not itself moved or reshaped carries on as it was.
    void revise(Playfield& field, const Revision& revision);

    /// Advances one tick, and gives the rigid controller's player what its contacts did to it.
    void step(Playfield& field, Platformer& player);

    std::span<const Mover> movers() const { return movers_; }
    MoversInPlay inPlay() const { return {movers_, &index_}; }
    void addPoses(std::vector<Pose>& poses) const;

private:
    struct Live {
        Thing thing;
        BodyState state;
        /// A platform keeps the offset from its route that it was drawn with.
        Vec2 offset;
        double travelled = 0;
        Vec2 moved;
        bool warped = true;
    };

    void place(ObjectId id, Live& live, const Playfield& field);
    void addBody(ObjectId id, const Live& live);
    void movePlatform(ObjectId id, Live& live, const Playfield& field);
    void layGroundAround(const Live& live, Playfield& field);
    void listMovers();

    std::optional<Bodies> bodies_;
    std::map<ObjectId, Live> live_;
    std::vector<Mover> movers_;
    MoversInPlay::Index index_;
    std::vector<Rect> filed_; ///< Where each mover is in the index.
    int loose_ = 0;
};

} // namespace stile
