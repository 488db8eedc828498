#include "core/play/things.h"

namespace stile {
namespace {

bool sameBody(const Thing& a, const Thing& b) {
    return a.kind == b.kind && a.centre == b.centre && a.rotation == b.rotation &&
           a.outline == b.outline && a.route == b.route;
}

Blocker shapeOf(const Thing& thing) {
    return {thing.outline, thing.closed, true, thing.oneWay};
}

} // namespace

void Things::revise(Playfield& field, const Revision& revision) {
    const Tuning& tuning = field.tuning();
    if (revision.rebuilt)
        bodies_.emplace(tuning.tile);
    if (revision.settings) {
        bodies_->setGravity(tuning.gravity);
        bodies_->shapePlayer(tuning.build.size, tuning.controller == Controller::Rigid);
    }
    for (const Point patch : revision.patches)
        bodies_->removeGround(patch);
    for (const ObjectId id : revision.roles) {
        const Thing* thing = field.find<Thing>(id);
        if (!thing) {
            bodies_->remove(id);
            live_.erase(id);
            continue;
        }
        const auto [entry, isNew] = live_.try_emplace(id);
        Live& live = entry->second;
        const bool carriesOn = !isNew && sameBody(live.thing, *thing);
        live.thing = *thing;
        if (!carriesOn)
            place(id, live, field);
        else
            addBody(id, live);
    }
    loose_ = 0;
    for (auto& [id, live] : live_) {
        loose_ += live.thing.kind != Thing::Kind::Platform;
        if (!revision.rebuilt && std::ranges::binary_search(revision.roles, live.thing.route))
            place(id, live, field);
    }
    index_ = MoversInPlay::Index(8 * tuning.tile);
    filed_.clear();
    listMovers();
}

void Things::place(ObjectId id, Live& live, const Playfield& field) {
    live = {live.thing, {live.thing.centre, live.thing.rotation}};
    if (const Route* route = field.find<Route>(live.thing.route)) {
        live.travelled = route->nearestTo(live.thing.centre).travelled;
        live.offset = live.thing.centre - route->at(live.travelled);
    }
    addBody(id, live);
}

void Things::addBody(ObjectId id, const Live& live) {
    if (live.thing.kind == Thing::Kind::Crate)
        bodies_->addCrate(id, live.state, live.thing.size);
    else if (live.thing.kind == Thing::Kind::Ball)
        bodies_->addBall(id, live.state, live.thing.size.x / 2);
    else
        bodies_->addPlatform(id, live.state.centre, outlineOf(shapeOf(live.thing)).links);
}

void Things::movePlatform(ObjectId id, Live& live, const Playfield& field) {
    const Vec2 from = live.state.centre;
    if (const Route* route = field.find<Route>(live.thing.route)) {
        live.travelled += live.thing.speed * tickSeconds;
        live.state.centre = route->at(live.travelled) + live.offset;
    }
    live.moved = live.state.centre - from;
    live.state.velocity = live.moved * ticksPerSecond;
    if (loose_ > 0)
        bodies_->movePlatform(id, from, live.state.velocity);
}

void Things::layGroundAround(const Live& live, Playfield& field) {
    const double reach = length(live.thing.size) / 2 + 3 * field.tuning().tile;
    Terrain& terrain = field.terrain();
    terrain.patchesTouching(Rect{live.state.centre, live.state.centre}.grown(reach))
        .forEach([&](Point patch) {
            if (!bodies_->hasGround(patch))
                bodies_->addGround(patch, terrain.linksOf(patch));
        });
}

void Things::step(Playfield& field, Platformer& player) {
    for (auto& [id, live] : live_) {
        live.warped = false;
        if (live.thing.kind == Thing::Kind::Platform)
            movePlatform(id, live, field);
        else if (live.state.awake)
            layGroundAround(live, field);
    }
    if (loose_ > 0 || field.tuning().controller == Controller::Rigid)
        addImpulse(player, bodies_->step(tickSeconds, player.feet, bodyVelocity(player)));
    for (auto& [id, live] : live_) {
        if (live.thing.kind == Thing::Kind::Platform)
            continue;
        const Vec2 from = live.state.centre;
        live.state = bodies_->stateOf(id);
        live.moved = live.state.centre - from;
        if (live.state.awake && field.isBelowEverything(live.state.centre.y - live.thing.size.y))
            place(id, live, field);
    }
    listMovers();
}

void Things::listMovers() {
    movers_.resize(live_.size());
    auto mover = movers_.begin();
    for (const auto& [id, live] : live_) {
        const Thing& thing = live.thing;
        Affine toMap =
            thing.kind == Thing::Kind::Crate ? Affine::rotation(live.state.rotation) : Affine{};
        toMap.origin = live.state.centre;
        // The outline's storage is used again from tick to tick.
        Polygon outline = std::move(mover->shape.outline);
        outline = thing.outline;
        outline = transformed(std::move(outline), toMap);
        const Rect bounds = boundsOf(outline);
        *mover++ = {id,
                    {std::move(outline), thing.closed, true, thing.oneWay},
                    bounds,
                    live.moved,
                    thing.kind != Thing::Kind::Platform};
    }
    for (std::uint32_t place = 0; place < movers_.size(); ++place) {
        const Rect reach = movers_[place].reach();
        if (place == filed_.size())
            filed_.emplace_back();
        else if (filed_[place].united(reach) == filed_[place])
            continue;
        else
            index_.erase(filed_[place], place);
        // With room around it, it need be filed again only now and then.
        filed_[place] = reach.grown(reach.height());
        index_.insert(filed_[place], place);
    }
}

void Things::addPoses(std::vector<Pose>& poses) const {
    for (const auto& [id, live] : live_) {
        const Thing& thing = live.thing;
        poses.push_back({.id = ActorId{toNumber(id)},
                         .kind = thing.kind == Thing::Kind::Platform ? ActorKind::Platform
                                 : thing.kind == Thing::Kind::Crate  ? ActorKind::Crate
                                                                     : ActorKind::Ball,
                         .object = id,
                         .feet = live.state.centre + Vec2{0, thing.size.y / 2},
                         .size = thing.size,
                         .rotation = live.state.rotation,
                         .velocity = live.state.velocity,
                         .warped = live.warped});
    }
}

} // namespace stile
