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
    void set(ObjectId id, std::span<const Polygon> pieces);
    void remove(ObjectId id);

    /// The sensors that a disc touches now, by rising id. The result lasts until the next call.
    std::span<const ObjectId> touching(Vec2 centre, double radius);

private:
    struct World;
    std::unique_ptr<World> world_;
};

} // namespace stile
