#include "core/physics/sensors.h"

#include "core/physics/units.h"

#include <box2d/box2d.h>

#include <unordered_map>

namespace stile {

struct Sensors::World {
    Units units;
    b2World box2d{{0, 0}};
    /// Dynamic and never asleep, as Box2D updates no other body's contacts with static sensors.
    b2Body* probe = nullptr;
    std::unordered_map<ObjectId, b2Body*> bodies;
    std::vector<ObjectId> found;
};

Sensors::Sensors(double pixelsPerMetre) : world_(std::make_unique<World>()) {
    world_->units = {pixelsPerMetre};
    world_->box2d.SetAutoClearForces(false);
    b2BodyDef probe;
    probe.type = b2_dynamicBody;
    probe.allowSleep = false;
    world_->probe = world_->box2d.CreateBody(&probe);
    b2CircleShape disc;
    disc.m_radius = 1;
    world_->probe->CreateFixture(&disc, 0);
}

Sensors::Sensors(Sensors&&) noexcept = default;
Sensors& Sensors::operator=(Sensors&&) noexcept = default;
Sensors::~Sensors() = default;

void Sensors::set(ObjectId id, std::span<const Polygon> pieces) {
    remove(id);
    if (pieces.empty())
        return;
    const Vec2 origin = pieces.front().front();
    b2BodyDef definition;
    definition.position = world_->units.metres(origin);
    definition.userData.pointer = toNumber(id);
    b2Body* body = world_->bodies[id] = world_->box2d.CreateBody(&definition);
    for (const Polygon& piece : pieces) {
        // A fan of polygons of at most eight corners. Overlap tests read nothing but the corners,
        // so these are filled in directly: b2PolygonShape::Set aborts on a thin piece.
        std::size_t next = 1;
        do {
            b2PolygonShape shape;
            shape.m_vertices[shape.m_count++] = world_->units.metres(piece.front() - origin);
            for (; next < piece.size() && shape.m_count < b2_maxPolygonVertices; ++next)
                shape.m_vertices[shape.m_count++] = world_->units.metres(piece[next] - origin);
            b2FixtureDef fixture;
            fixture.shape = &shape;
            fixture.isSensor = true;
            body->CreateFixture(&fixture);
        } while (next-- < piece.size());
    }
}

void Sensors::remove(ObjectId id) {
    if (const auto entry = world_->bodies.extract(id))
        world_->box2d.DestroyBody(entry.mapped());
}

std::span<const ObjectId> Sensors::touching(Vec2 centre, double radius) {
    World& world = *world_;
    world.found.clear();
    if (world.bodies.empty())
        return {};
    const double rounding = 1e-6 * (std::abs(centre.x) + std::abs(centre.y));
    world.probe->GetFixtureList()->GetShape()->m_radius = world.units.metres(radius + rounding);
    world.probe->SetTransform(world.units.metres(centre), 0);
    // A step of no time updates contacts and moves nothing, so the answer does not lag.
    world.box2d.Step(0, 0, 0);
    for (const b2ContactEdge* edge = world.probe->GetContactList(); edge; edge = edge->next)
        if (edge->contact->IsTouching())
            world.found.push_back(static_cast<ObjectId>(edge->other->GetUserData().pointer));
    std::sort(world.found.begin(), world.found.end());
    world.found.erase(std::unique(world.found.begin(), world.found.end()), world.found.end());
    return world.found;
}

} // namespace stile
