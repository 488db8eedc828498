#pragma once

#include "core/geometry/polygon.h"
#include "core/level/ids.h"

#include <memory>

namespace stile {

/// A level's stairs and triggers as Box2D sensors. All lengths are in pixels.
///
/// Box2D works in single precision and gives its shapes a skin, so it reports a little early.
/// Callers decide the exact moment of entry from the volumes that it reports.
class Sensors {
public:
    explicit Sensors(double pixelsPerMetre);
    Sensors(Sensors&&) noexcept;
    Sensors& operator=(Sensors&&) noexcept;
    ~Sensors();

    /// Adds or replaces a sensor. Its pieces are convex, and may be as thin as a line.
    void set(ObjectId id, std::vector<Polygon> pieces);
    void remove(ObjectId id);

    /// What one actor's probe last touched.
    struct Reading {
        Vec2 centre;
        double radius = 0;
        std::uint64_t edition = 0;
        std::vector<ObjectId> sensors; ///< By rising id.
    };
    /// The sensors that touch a disc, and perhaps some near it. The probe is a little larger than
    /// asked for, and is moved only when the disc leaves it or a sensor changes.
    std::span<const ObjectId> touching(Vec2 centre, double radius, Reading& reading);

private:
    struct World;
    std::unique_ptr<World> world_;
};

} // namespace stile
