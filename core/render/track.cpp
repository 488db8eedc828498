#include "core/render/track.h"

#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"

#include <limits>

namespace stile {
namespace {

constexpr double samePlace = 1e-6;

TrackPoint between(const TrackPoint& a, const TrackPoint& b, double t) {
    return {lerp(a.ground, b.ground, t), std::lerp(a.elevation, b.elevation, t)};
}

/// From 0 up to `period`.
double within(double value, double period) {
    return value - std::floor(value / period) * period;
}

std::vector<TrackPoint> cornersOf(const Level& level, const FlatLayer& layer,
                                  const Object& object) {
    const std::vector<double> elevations =
        numbersIn(fields::elevations.get(propertiesOf(level, object)));
    const Polygon outline = outlineOf(level, object);
    std::vector<TrackPoint> corners;
    double elevation = elevationOf(level, layer, object);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        elevation = i < elevations.size() ? elevations[i] : elevation;
        const Vec2 ground = unproject(level.grid, outline[i] + layer.offset, elevation);
        if (corners.empty() || distance(corners.back().ground, ground) > samePlace)
            corners.push_back({ground, elevation});
    }
    return corners;
}

} // namespace

std::optional<Track> Track::of(const Level& level, const FlatLayer& layer, const Object& object) {
    std::vector<TrackPoint> corners = cornersOf(level, layer, object);
    const bool meets =
        corners.size() > 3 && distance(corners.front().ground, corners.back().ground) <= samePlace;
    if (meets)
        corners.pop_back();
    const std::size_t count = corners.size();
    if (count < 2)
        return std::nullopt;

    Track track;
    track.loops_ = count > 2 && (meets || isClosed(object.shape));
    const double radius = fields::cornerRadius.get(propertiesOf(level, object), level);
    for (std::size_t i = 0; i < count; ++i) {
        if (track.loops_ || (i > 0 && i + 1 < count))
            track.appendCorner(corners[(i + count - 1) % count], corners[i],
                               corners[(i + 1) % count], radius);
        else
            track.append(corners[i]);
    }
    if (track.loops_)
        track.append(TrackPoint(track.points_.front()));
    constexpr double longest = 100'000;
    if (!(track.length() > 0 && track.length() <= longest))
        return std::nullopt;
    return track;
}

void Track::append(const TrackPoint& point) {
    const double step = points_.empty() ? 0 : distance(points_.back().ground, point.ground);
    if (!points_.empty() && step <= samePlace)
        return;
    distances_.push_back(points_.empty() ? 0 : length() + step);
    points_.push_back(point);
}

void Track::appendCorner(const TrackPoint& before, const TrackPoint& corner,
                         const TrackPoint& after, double radius) {
    const Vec2 in = corner.ground - before.ground;
    const Vec2 out = after.ground - corner.ground;
    const double halfTurn = std::atan2(std::abs(cross(in, out)), dot(in, out)) / 2;
    const double cut =
        std::min({radius * std::tan(halfTurn), stile::length(in) / 2, stile::length(out) / 2});
    if (cut < 1e-3)
        return append(corner);
    const TrackPoint from = between(corner, before, cut / stile::length(in));
    const TrackPoint to = between(corner, after, cut / stile::length(out));
    // With this weight on the corner, a quadratic curve is an arc of a circle.
    const double weight = std::cos(halfTurn);
    constexpr int steps = 16;
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const double ends = (1 - t) * (1 - t) + t * t;
        const double pull = 2 * t * (1 - t) * weight;
        append(between(between(from, to, t * t / ends), corner, pull / (ends + pull)));
    }
}

TrackPoint Track::at(double distance) const {
    distance = loops_ ? within(distance, length()) : std::clamp(distance, 0.0, length());
    const auto next = std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) -
                      distances_.begin();
    return between(points_[next - 1], points_[next],
                   (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]));
}

double Track::nearestTo(const Grid& grid, Vec2 mapPixel) const {
    double best = 0;
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const Segment drawn{project(grid, points_[i - 1].ground, points_[i - 1].elevation),
                            project(grid, points_[i].ground, points_[i].elevation)};
        const Vec2 point = nearestOn(drawn, mapPixel);
        if (distance(point, mapPixel) < nearest) {
            nearest = distance(point, mapPixel);
            best = std::lerp(distances_[i - 1], distances_[i],
                             distance(drawn.from, point) /
                                 std::max(distance(drawn.from, drawn.to), samePlace));
        }
    }
    return best;
}

double Track::frontAfter(double start, double run, double trainLength) const {
    if (loops_)
        return within(start + run, length());
    const double room = length() - trainLength;
    if (room <= 0)
        return length();
    const double out = within(std::max(0.0, start - trainLength) + run, 2 * room);
    return trainLength + (out <= room ? out : 2 * room - out);
}

} // namespace stile
