#include "core/physics/sensors.h"

#include "core/geometry/spatial_index.h"
#include "core/physics/units.h"

#include <box2d/box2d.h>

#include <atomic>

namespace stile {
namespace {

/// Box2D fills a global table, unguarded, as it makes its first contact. Its other globals are
/// counters that nothing reads, so once this has run, worlds may be stepped on several threads.
bool makeFirstContact() {
    b2World world({0, 0});
    b2BodyDef body;
    body.type = b2_dynamicBody;
    b2CircleShape disc;
    disc.m_radius = 1;
    for (int i = 0; i < 2; ++i)
        world.CreateBody(&body)->CreateFixture(&disc, 1);
    world.Step(0, 0, 0);
    return true;
}

} // namespace

struct Sensors::World {
    Units units;
    b2World box2d{{0, 0}};
    /// Dynamic and never asleep, as Box2D updates no other body's contacts with static sensors.
    b2Body* probe = nullptr;
    struct Sensor {
        std::vector<Polygon> pieces;
        Rect bounds;
        b2Body* body = nullptr;
    };
    std::unordered_map<ObjectId, Sensor> sensors;
    /// A sensor gets its body when a probe first comes near, so a large level starts at once.
    SpatialIndex<ObjectId> withoutBody;

    /// Differs between any two states of any two worlds, so that a stale reading is known.
    std::uint64_t edition = 0;

    void createBody(ObjectId id);
};

Sensors::Sensors(double pixelsPerMetre) : world_(std::make_unique<World>()) {
    [[maybe_unused]] static const bool ready = makeFirstContact();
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

void Sensors::World::createBody(ObjectId id) {
    Sensor& sensor = sensors.at(id);
    withoutBody.erase(sensor.bounds, id);
    const Vec2 origin = sensor.bounds.centre();
    b2BodyDef definition;
    definition.position = units.metres(origin);
    definition.userData.pointer = toNumber(id);
    sensor.body = box2d.CreateBody(&definition);
    for (const Polygon& piece : sensor.pieces) {
        // A fan of polygons of at most eight corners. Overlap tests read nothing but the corners,
        // so these are filled in directly: b2PolygonShape::Set aborts on a thin piece.
        std::size_t next = 1;
        do {
            b2PolygonShape shape;
            shape.m_vertices[shape.m_count++] = units.metres(piece.front() - origin);
            for (; next < piece.size() && shape.m_count < b2_maxPolygonVertices; ++next)
                shape.m_vertices[shape.m_count++] = units.metres(piece[next] - origin);
            b2FixtureDef fixture;
            fixture.shape = &shape;
            fixture.isSensor = true;
            sensor.body->CreateFixture(&fixture);
        } while (next-- < piece.size());
    }
}

void Sensors::set(ObjectId id, std::vector<Polygon> pieces) {
    remove(id);
    if (pieces.empty())
        return;
    Rect bounds = boundsOf(pieces.front());
    for (const Polygon& piece : pieces)
        bounds = bounds.united(boundsOf(piece));
    world_->sensors[id] = {std::move(pieces), bounds};
    world_->withoutBody.insert(bounds, id);
}

void Sensors::remove(ObjectId id) {
    static std::atomic<std::uint64_t> editions;
    world_->edition = ++editions;
    const auto entry = world_->sensors.extract(id);
    if (entry && entry.mapped().body)
        world_->box2d.DestroyBody(entry.mapped().body);
    else if (entry)
        world_->withoutBody.erase(entry.mapped().bounds, id);
}

std::span<const ObjectId> Sensors::touching(Vec2 centre, double radius, Reading& reading) {
    World& world = *world_;
    if (world.sensors.empty())
        return {};
    std::vector<ObjectId>& found = reading.sensors;
    if (reading.edition == world.edition &&
        distance(centre, reading.centre) + radius <= reading.radius)
        return found;
    reading.edition = world.edition;
    reading.centre = centre;
    reading.radius = radius + world.units.pixelsPerMetre;
    found.clear();
    world.withoutBody.forEachTouching(Rect{centre, centre}.grown(reading.radius),
                                      [&](ObjectId id) { found.push_back(id); });
    for (const ObjectId id : found)
        world.createBody(id);

    const double rounding = 1e-6 * (std::abs(centre.x) + std::abs(centre.y));
    world.probe->GetFixtureList()->GetShape()->m_radius =
        world.units.metres(reading.radius + rounding);
    world.probe->SetTransform(world.units.metres(centre), 0);
    // A step of no time updates contacts and moves nothing, so the answer does not lag.
    world.box2d.Step(0, 0, 0);
    found.clear();
    for (const b2ContactEdge* edge = world.probe->GetContactList(); edge; edge = edge->next)
        if (edge->contact->IsTouching())
            found.push_back(static_cast<ObjectId>(edge->other->GetUserData().pointer));
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace stile
