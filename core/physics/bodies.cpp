#include "core/physics/bodies.h"

#include "core/physics/units.h"

#include <box2d/box2d.h>

#include <map>

namespace stile {
namespace {

enum Category : std::uint16_t { Ground = 1, Loose = 2, Player = 4 };

/// The least half size, in metres, that Box2D's mass and contact code is safe with.
constexpr float smallest = 4 * b2_linearSlop;
constexpr float looseDensity = 0.5F;

b2FixtureDef fixtureOf(const b2Shape& shape, Category category) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = 0.5F;
    fixture.filter.categoryBits = category;
    fixture.filter.maskBits = category == Loose ? Ground | Loose | Player : Loose;
    return fixture;
}

/// Bodies rest this far apart, in metres, for each skin between them.
constexpr float restingGap = b2_polygonRadius - b2_linearSlop / 2;

b2PolygonShape boxOf(b2Vec2 size, float inset) {
    b2PolygonShape box;
    box.SetAsBox(std::max(size.x / 2 - inset, smallest), std::max(size.y / 2 - inset, smallest));
    return box;
}

} // namespace

struct Bodies::World final : b2ContactListener {
    Units units;
    b2World box2d{{0, 0}};
    std::map<Point, b2Body*> ground;
    std::map<ObjectId, b2Body*> things;
    b2Body* player = nullptr; ///< Immovable.
    b2Body* pusher = nullptr; ///< Dynamic, and in the same place. Only for the rigid controller.
    Vec2 playerSize;

    b2Body* create(b2BodyType type, const BodyState& state) {
        b2BodyDef body;
        body.type = type;
        body.position = units.metres(state.centre);
        body.angle = static_cast<float>(state.rotation.radians());
        body.linearVelocity = units.metres(state.velocity);
        return box2d.CreateBody(&body);
    }

    void addLinks(b2Body& body, Vec2 origin, std::span<const Link> links) const {
        for (const Link& link : links) {
            if (units.metres(distance(link.from, link.to)) < b2_linearSlop)
                continue;
            const auto local = [&](Vec2 point) { return units.metres(point - origin); };
            const Vec2 along = link.to - link.from;
            b2EdgeShape edge;
            edge.SetOneSided(local(link.before == link.from ? link.from - along : link.before),
                             local(link.from), local(link.to),
                             local(link.after == link.to ? link.to + along : link.after));
            // Without a skin, what rests on the ground is drawn on it and not above it.
            edge.m_radius = b2_linearSlop / 2;
            const b2FixtureDef fixture = fixtureOf(edge, Ground);
            body.CreateFixture(&fixture);
        }
    }

    b2Body* addLoose(ObjectId id, const BodyState& state, const b2Shape& shape, float bounce) {
        b2FixtureDef fixture = fixtureOf(shape, Loose);
        fixture.density = looseDensity;
        fixture.restitution = bounce;
        b2Body* body = things[id] = create(b2_dynamicBody, state);
        body->CreateFixture(&fixture);
        return body;
    }

    void destroy(b2Body* body) {
        for (b2ContactEdge* edge = body->GetContactList(); edge; edge = edge->next)
            edge->other->SetAwake(true);
        box2d.DestroyBody(body);
    }

    /// What the player stands on is ground to it, and is not squeezed out from under its corners.
    /// What lies on its head rests on the ground through it, and so does not press it down.
    void PreSolve(b2Contact* contact, const b2Manifold*) override {
        for (const b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
            const b2Body* body = fixture->GetBody();
            if (body != player && body != pusher)
                continue;
            b2WorldManifold touch;
            contact->GetWorldManifold(&touch);
            const float down = fixture == contact->GetFixtureA() ? touch.normal.y : -touch.normal.y;
            const b2Body* responsible = down > 0.6F               ? nullptr
                                        : down < -0.6F || !pusher ? player
                                                                  : pusher;
            contact->SetEnabled(body == responsible);
        }
    }
};

Bodies::Bodies(double pixelsPerMetre) : world_(std::make_unique<World>()) {
    world_->units = {pixelsPerMetre};
    world_->box2d.SetContactListener(world_.get());
}

Bodies::Bodies(Bodies&&) noexcept = default;
Bodies& Bodies::operator=(Bodies&&) noexcept = default;
Bodies::~Bodies() = default;

void Bodies::setGravity(double gravity) {
    world_->box2d.SetGravity(world_->units.metres({0, gravity}));
    for (const auto& thing : world_->things)
        thing.second->SetAwake(true);
}

bool Bodies::hasGround(Point patch) const {
    return world_->ground.contains(patch);
}

void Bodies::addGround(Point patch, std::span<const Link> links) {
    removeGround(patch);
    b2Body* body = world_->create(b2_staticBody, {links.empty() ? Vec2{} : links.front().from});
    world_->addLinks(*body, world_->units.pixels(body->GetPosition()), links);
    world_->ground[patch] = body;
}

void Bodies::removeGround(Point patch) {
    if (const auto entry = world_->ground.extract(patch))
        world_->destroy(entry.mapped());
}

void Bodies::addCrate(ObjectId id, const BodyState& state, Vec2 size) {
    remove(id);
    world_->addLoose(id, state, boxOf(world_->units.metres(size), restingGap), 0);
}

void Bodies::addBall(ObjectId id, const BodyState& state, double radius) {
    remove(id);
    b2CircleShape disc;
    disc.m_radius = std::max(world_->units.metres(radius), smallest);
    // Box2D has no rolling resistance; without this a ball would never come to rest.
    world_->addLoose(id, state, disc, 0.2F)->SetAngularDamping(0.8F);
}

void Bodies::addPlatform(ObjectId id, Vec2 centre, std::span<const Link> links) {
    remove(id);
    b2Body* body = world_->things[id] = world_->create(b2_kinematicBody, {centre});
    world_->addLinks(*body, {}, links);
}

void Bodies::remove(ObjectId id) {
    if (const auto entry = world_->things.extract(id))
        world_->destroy(entry.mapped());
}

void Bodies::movePlatform(ObjectId id, Vec2 centre, Vec2 velocity) {
    b2Body* body = world_->things.at(id);
    body->SetTransform(world_->units.metres(centre), 0);
    body->SetLinearVelocity(world_->units.metres(velocity));
}

BodyState Bodies::stateOf(ObjectId id) const {
    const b2Body* body = world_->things.at(id);
    return {world_->units.pixels(body->GetPosition()), Degrees::fromRadians(body->GetAngle()),
            world_->units.pixels(body->GetLinearVelocity()), body->IsAwake()};
}

void Bodies::shapePlayer(Vec2 size, bool pushes) {
    World& world = *world_;
    for (b2Body* body : {world.player, world.pusher})
        if (body)
            world.destroy(body);
    const b2PolygonShape box = boxOf(world.units.metres(size), b2_polygonRadius);
    b2FixtureDef fixture = fixtureOf(box, Player);
    fixture.friction = 0;
    // As heavy as one and a half crates of a tile's size, whatever its own size.
    fixture.density = 1.5F * looseDensity / (4 * box.m_vertices[2].x * box.m_vertices[2].y);
    const auto make = [&](b2BodyType type) {
        b2Body* body = world.create(type, {});
        body->SetFixedRotation(true);
        body->SetSleepingAllowed(false);
        body->SetGravityScale(0);
        body->CreateFixture(&fixture);
        return body;
    };
    world.playerSize = size;
    world.player = make(b2_kinematicBody);
    world.pusher = pushes ? make(b2_dynamicBody) : nullptr;
}

Vec2 Bodies::step(double seconds, Vec2 feet, Vec2 velocity) {
    World& world = *world_;
    const b2Vec2 centre = world.units.metres(feet - Vec2{0, world.playerSize.y / 2});
    b2Vec2 given = world.units.metres(velocity);
    // Box2D would cap a higher speed, which would read as a push.
    const float limit = 0.99F * b2_maxTranslation / static_cast<float>(seconds);
    if (given.Length() > limit)
        given *= limit / given.Length();
    world.player->SetTransform(centre, 0);
    if (world.pusher) {
        world.pusher->SetTransform(centre, 0);
        world.pusher->SetLinearVelocity(given);
    }
    world.box2d.Step(static_cast<float>(seconds), 8, 3);
    return world.pusher ? world.units.pixels(world.pusher->GetLinearVelocity() - given) : Vec2{};
}

} // namespace stile
