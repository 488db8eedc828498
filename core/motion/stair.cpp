#include "core/motion/stair.h"

#include "core/geometry/half_plane.h"
#include "core/level/movement_fields.h"
#include "core/motion/blockers.h"

namespace stile {
namespace {

/// A Catmull-Rom curve through the points, cut into short stretches.
Polygon smoothed(Polygon points) {
    constexpr int stepsPerSpan = 8;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 3)
        return points;
    const auto tangent = [&](std::size_t i, double span) {
        const Vec2 in = i > 0 ? normalised(points[i] - points[i - 1]) : Vec2{};
        const Vec2 out = i + 1 < points.size() ? normalised(points[i + 1] - points[i]) : Vec2{};
        return normalised(in + out) * span;
    };
    Polygon curve;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const double span = distance(points[i], points[i + 1]);
        for (int step = 0; step < stepsPerSpan; ++step) {
            const double t = static_cast<double>(step) / stepsPerSpan;
            curve.push_back(lerp(points[i], points[i + 1], t * t * (3 - 2 * t)) +
                            tangent(i, span) * (t * (1 - t) * (1 - t)) -
                            tangent(i + 1, span) * (t * t * (1 - t)));
        }
    }
    curve.push_back(points.back());
    return curve;
}

/// Their elevations run from 0 to 1.
std::vector<Flight> curvedFlights(const Polygon& spine, double width) {
    std::vector<Flight> flights;
    double total = 0;
    Segment last;
    for (std::size_t i = 0; i < spine.size() && spine.size() > 1; ++i) {
        const Vec2 in = i > 0 ? normalised(spine[i] - spine[i - 1]) : Vec2{};
        const Vec2 out = i + 1 < spine.size() ? normalised(spine[i + 1] - spine[i]) : Vec2{};
        const Vec2 side = perpendicular(normalised(in + out)) * (width / 2);
        Segment tread{spine[i] + side, spine[i] - side};
        if (i > 0) {
            // On the inside of a tight bend the treads would run backwards; they fan out instead.
            if (dot(tread.from - last.from, in) < 0)
                tread.from = last.from;
            if (dot(tread.to - last.to, in) < 0)
                tread.to = last.to;
            const double before = std::exchange(total, total + distance(spine[i - 1], spine[i]));
            flights.push_back({{last.from, last.to, tread.to, tread.from},
                               in,
                               last,
                               {tread.to, tread.from},
                               before,
                               total});
        }
        last = tread;
    }
    for (Flight& flight : flights) {
        flight.footElevation /= total;
        flight.headElevation /= total;
    }
    return flights;
}

/// The direction of a straight stair's treads.
Vec2 treadDirection(const Level& level, const Polygon& area, Vec2 uphill) {
    // A four-sided stair with two sides along the climb has its treads along the other two.
    const double nearlyParallel = std::sin(Degrees{8}.radians());
    const auto side = [&](std::size_t i) { return normalised(area[(i + 1) % 4] - area[i % 4]); };
    for (std::size_t i = 0; i < 2 && area.size() == 4; ++i)
        if (std::max(std::abs(cross(side(i), uphill)), std::abs(cross(side(i + 2), uphill))) <
                nearlyParallel &&
            std::abs(cross(side(i + 1) - side(i + 3), uphill)) > nearlyParallel)
            return normalised(side(i + 1) - side(i + 3));
    if (isVertical(uphill))
        return {1, 0};
    if (level.grid.orientation != Orientation::Isometric)
        return {0, 1};
    const Affine axes = level.grid.tilesToPixels();
    const Vec2 x = normalised(axes.xAxis);
    const Vec2 y = normalised(axes.yAxis);
    // An edge of the stair along just one of the map's axes is an end.
    const auto lengthAlong = [&](Vec2 axis) {
        double sum = 0;
        for (std::size_t i = 0; i < area.size(); ++i)
            if (const Vec2 edge = area[(i + 1) % area.size()] - area[i];
                std::abs(cross(normalised(edge), axis)) < nearlyParallel)
                sum += length(edge);
        return sum;
    };
    if ((lengthAlong(x) > 0) != (lengthAlong(y) > 0)) {
        const Vec2 axis = lengthAlong(x) > 0 ? x : y;
        if (std::abs(cross(axis, uphill)) > nearlyParallel)
            return axis;
    }
    return std::abs(cross(x, uphill)) > std::abs(cross(y, uphill)) ? x : y;
}

Flight straightFlight(const Level& level, Polygon area, Vec2 uphill) {
    Vec2 tread = treadDirection(level, area, uphill);
    if (cross(tread, uphill) < 0)
        tread = -tread;
    // Positions in a frame whose axes are the climb and the treads.
    const Affine frame{uphill, tread, area.front()};
    const Polygon local = transformed(area, frame.inverse());
    const Rect extent = boundsOf(local);
    // Each end is as wide as the part of the outline that lies near it.
    const auto end = [&](double along) {
        Polygon near;
        for (const Vec2 point : local)
            if (std::abs(point.x - along) <= extent.width() / 8)
                near.push_back(point);
        const Rect span = boundsOf(near).height() > 1 ? boundsOf(near) : extent;
        return Segment{frame({along, span.min.y}), frame({along, span.max.y})};
    };
    const Segment head = end(extent.max.x);
    return {std::move(area), uphill, end(extent.min.x), {head.to, head.from}, 0, 1};
}

std::vector<Flight> flightsOf(const Level& level, const FlatLayer& layer, const Object& object) {
    const PropertyView properties = propertiesOf(level, object);
    Polygon outline = drawnOutline(level, layer, object);
    if (object.shape == Shape::Polyline)
        return curvedFlights(smoothed(outline), fields::stairWidth.get(properties, level));
    if (!(std::abs(signedArea(outline)) > 0))
        return {};
    return {straightFlight(level, std::move(outline),
                           direction({fields::stairAngle.get(properties, level)}))};
}

double distanceFrom(const Segment& line, Vec2 point) {
    return cross(normalised(line.to - line.from), point - line.from);
}

Landing landingAt(const Segment& end, double depth, double elevation) {
    const Vec2 outward = -perpendicular(normalised(end.to - end.from)) * depth;
    // It is wider than the stair, so that someone who slides along a side is not caught at its end.
    const Vec2 wing = perpendicular(outward) / 2;
    const Vec2 first = end.from - wing;
    const Vec2 second = end.to + wing;
    return {{first, second, second + outward, first + outward}, outward, elevation};
}

/// The ground under the part of a flight that is too high to step onto. However steep the stair is
/// said to be, this never lies before its `first` flight.
Polygon baseOf(const Flight& flight, const Flight& first, double slack) {
    const auto height = [&](Vec2 point) { return flight.elevationAt(point) - first.footElevation; };
    Polygon base = keepPositive(flight.area, [&](Vec2 point) { return height(point) - slack; });
    for (Vec2& point : base)
        point.y += height(point);
    return keepPositive(base, [&](Vec2 point) { return distanceFrom(first.foot, point) - 1; });
}

} // namespace

bool isVertical(Vec2 uphill) {
    static const double leastAcross = direction(steepestSideStair).x - 1e-9;
    return std::abs(uphill.x) < leastAcross;
}

Vec2 alongStair(Vec2 motion, Vec2 uphill, const StairFactors& factors) {
    if (isVertical(uphill))
        return {motion.x,
                motion.y * (motion.y * uphill.y > 0 ? factors.verticalUp : factors.verticalDown)};
    if (uphill.y == 0 || motion.x == 0)
        return motion;
    const bool climbing = motion.x * uphill.x > 0;
    double added = motion.x * uphill.y / uphill.x;
    // Pushing against the descent wins back up to half of it, so that the walker does not feel
    // held.
    if (!climbing && motion.y * added < 0)
        added *= 1 - std::min(std::abs(motion.y / motion.x), 1.0) / 2;
    const double factor = climbing ? factors.sideUp : factors.sideDown;
    return Vec2{motion.x * factor, motion.y + added * factor} *
           (length(motion) / length({motion.x, motion.y + added}));
}

double Flight::elevationAt(Vec2 point) const {
    const double gone = std::max(distanceFrom(foot, point), 0.0);
    const double left = std::max(distanceFrom(head, point), 0.0);
    return std::lerp(footElevation, headElevation, gone > 0 ? gone / (gone + left) : 0);
}

Vec2 Flight::bend(Vec2 motion, const StairFactors& factors) const {
    if (lean == 0 || motion.x == 0 || isVertical(uphill))
        return alongStair(motion, uphill, factors);
    const double diagonal = motion.x * lean;
    const Vec2 rest{motion.x, motion.y - std::clamp(motion.y, std::min(0.0, diagonal),
                                                    std::max(0.0, diagonal))};
    return alongStair(rest * (length(motion) / length(rest)), uphill, factors);
}

Stair::Stair(const Level& level, const FlatLayer& layer, const Object& object)
    : id(object.id), elevation(statedElevation(level, layer, object)),
      flights(flightsOf(level, layer, object)) {
    const auto read = [&](const NumberField& field) {
        return field.get(propertiesOf(level, object), level);
    };
    factors = {read(fields::verticalUp), read(fields::verticalDown), read(fields::sideUp),
               read(fields::sideDown)};
    rise = read(fields::stairRise);
    const double quarterTile = level.grid.tileSize.height / 4.0;
    slack = rise > 0 ? std::min(quarterTile, rise / 4) : quarterTile;
    for (Flight& flight : flights) {
        const Vec2 run =
            (flight.head.from + flight.head.to - flight.foot.from - flight.foot.to) / 2;
        const Vec2 ground = run + Vec2{0, rise * (flight.headElevation - flight.footElevation)};
        if (level.grid.orientation == Orientation::Isometric &&
            std::abs(ground.y) > std::abs(ground.x) / 8)
            flight.lean = ground.x * ground.y > 0 ? 1 : -1;
    }
    if (rise == 0 || flights.empty())
        return;
    const double floor = elevation.value_or(0);
    elevation = floor;
    for (Flight& flight : flights) {
        flight.footElevation = floor + rise * flight.footElevation;
        flight.headElevation = floor + rise * flight.headElevation;
        // A rectangle round a side stair takes in the stair's base already.
        const bool roundTheArt = object.shape == Shape::Rectangle && !isVertical(flight.uphill) &&
                                 level.grid.orientation != Orientation::Isometric &&
                                 flight.uphill.y != 0 && object.rotation.value == 0;
        if (Polygon ground = baseOf(flight, flights.front(), slack);
            ground.size() > 2 && !roundTheArt)
            base.push_back(std::move(ground));
    }
    // Deep enough that the feet are on it before the body touches a cliff that the stair climbs.
    const double depth =
        std::max({4.0, quarterTile, fields::actorWidth.get(level.properties, level) / 2}) + 1;
    landings = {landingAt(flights.front().foot, depth, floor),
                landingAt(flights.back().head, depth, floor + rise)};
}

std::optional<double> Stair::surfaceAt(Vec2 point) const {
    for (const Flight& flight : flights)
        if (rise > 0 && contains(flight.area, point))
            return flight.elevationAt(point);
    return std::nullopt;
}

const Flight* Stair::flightAt(Vec2 feet, double height, double tolerance) const {
    if (rise == 0 && std::abs(elevation.value_or(height) - height) > tolerance)
        return nullptr;
    for (const Flight& flight : flights)
        if (contains(flight.area, feet) &&
            (rise == 0 || std::abs(flight.elevationAt(feet) - height) <= tolerance))
            return &flight;
    return nullptr;
}

Polygon stairArea(const Level& level, const FlatLayer& layer, const Object& object) {
    const std::vector<Flight> flights = flightsOf(level, layer, object);
    if (flights.size() < 2)
        return flights.empty() ? Polygon{} : flights.front().area;
    Polygon outline{flights.front().foot.from, flights.front().foot.to};
    for (const Flight& flight : flights)
        outline.push_back(flight.head.from);
    for (auto flight = flights.rbegin(); flight != flights.rend(); ++flight)
        outline.push_back(flight->head.to);
    return outline;
}

std::vector<Polygon> stairPaths(const Level& level, const FlatLayer& layer, const Object& object,
                                int count) {
    const std::vector<Flight> flights = flightsOf(level, layer, object);
    const auto heading = [](const Flight& flight) {
        return isVertical(flight.uphill) ? Vec2{0, std::copysign(1, flight.uphill.y)}
                                         : flight.uphill;
    };
    std::vector<Polygon> paths;
    for (int lane = 0; lane < count && !flights.empty(); ++lane) {
        const double share = (lane + 0.5) / count;
        const Flight& first = flights.front();
        if (flights.size() == 1) {
            const Affine frame{heading(first), perpendicular(heading(first)), {}};
            const Rect extent = boundsOf(transformed(first.area, frame.inverse()));
            const Vec2 through = frame(lerp(extent.min, extent.max, share));
            for (const Segment& part : clipLine(first.area, through, heading(first)))
                paths.push_back({part.from, part.to});
            continue;
        }
        Polygon& path = paths.emplace_back(1, lerp(first.foot.from, first.foot.to, share));
        for (const Flight& flight : flights) {
            const Vec2 tread = flight.head.to - flight.head.from;
            const double across = cross(path.back() - flight.head.from, heading(flight)) /
                                  cross(tread, heading(flight));
            path.push_back(flight.head.from +
                           tread * (std::isfinite(across) ? std::clamp(across, 0.0, 1.0) : share));
        }
    }
    return paths;
}

} // namespace stile
