#include "core/render/trains.h"

#include "core/base/text.h"
#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"

#include <limits>

namespace stile {
namespace {

constexpr double coupling = 0.1; // tiles

} // namespace

Trains::Trains(const Level& level) : grid_(level.grid) {
    for (const TilesetRef& ref : level.tilesets) {
        for (const auto& [id, tile] : ref.tileset->tiles) {
            const std::string_view name = trimmed(fields::vehicle.get(tile.properties));
            if (name.empty())
                continue;
            Vehicle& vehicle = vehicles_[vehicleNamed(name)];
            vehicle.size = {fields::boxX.find(tile.properties).value_or(vehicle.size.x),
                            fields::boxY.find(tile.properties).value_or(vehicle.size.y)};
            vehicle.height = fields::boxZ.find(tile.properties).value_or(vehicle.height);
            vehicle.facings.push_back({{ref.firstGid + id},
                                       direction({-fields::heading.get(tile.properties, level)}),
                                       fields::pitch.get(tile.properties, level)});
        }
    }
}

std::size_t Trains::vehicleNamed(std::string_view name) {
    for (std::size_t i = 0; i < vehicles_.size(); ++i)
        if (equalsIgnoringCase(vehicles_[i].name, name))
            return i;
    vehicles_.push_back({std::string(name), {1, 0.6}, static_cast<double>(grid_.tileSize.height)});
    return vehicles_.size() - 1;
}

void Trains::add(const Level& level, const FlatLayer& layer, const Object& object,
                 const Rails& rails) {
    if (rails.lines().empty())
        return;
    const PropertyView properties = propertiesOf(level, object);
    const Vec2 at = anchorOf(level, object) + layer.offset;
    Train train{rails.lineFor(fields::trainTrack.get(properties), at)};
    train.speed = fields::trainSpeed.get(properties, level);
    for (const std::string_view name : wordsIn(fields::wagons.get(properties)))
        train.vehicles.push_back(vehicleNamed(name));
    // Without a list, it is one of each vehicle that there is.
    if (train.vehicles.empty())
        for (std::size_t i = 0; i < vehicles_.size(); ++i)
            if (!vehicles_[i].facings.empty())
                train.vehicles.push_back(i);
    if (train.vehicles.empty())
        train.vehicles.push_back(vehicleNamed("locomotive"));
    for (const std::size_t vehicle : train.vehicles)
        train.length += vehicles_[vehicle].size.x + coupling;
    train.start = rails.lines()[train.line].track.nearestTo(grid_, at);
    if (train.speed < 0) {
        std::ranges::reverse(train.vehicles);
        train.start += train.length;
    }
    trains_.push_back(std::move(train));
}

Wagon Trains::place(const Vehicle& vehicle, const Track& track, double middle, double way,
                    bool leads) const {
    const double half = way * vehicle.size.x / 2;
    constexpr double axles = 0.6;
    const TrackPoint front = track.at(middle + half * axles);
    const TrackPoint back = track.at(middle - half * axles);
    const Vec2 centre = (front.ground + back.ground) / 2;
    const Vec2 heading = normalised(front.ground - back.ground);
    const double elevation = (front.elevation + back.elevation) / 2;
    const double pitch =
        (front.elevation - back.elevation) / std::max(0.01, vehicle.size.x * axles);

    Wagon wagon{{}, toVec(floorToPoint(project(grid_, centre, elevation) + Vec2{0.5, 0.5}))};
    double best = std::numeric_limits<double>::infinity();
    for (const Facing& facing : vehicle.facings) {
        const double misfit = 4 * distance(facing.heading, heading) +
                              std::abs(facing.pitch - pitch) / grid_.tileSize.height;
        if (misfit < best) {
            best = misfit;
            wagon.cell = facing.cell;
        }
    }
    // Standing at the height of its upper end puts it on top of every part of a ramp beneath it.
    const TrackPoint nose = track.at(middle + half);
    const double bottom = std::max(nose.elevation, track.at(middle - half).elevation);
    const Vec2 spine = heading * std::max(0.0, (vehicle.size.x - vehicle.size.y) / 2);
    wagon.box = {Rect::between(centre - spine, centre + spine).grown(vehicle.size.y / 2), bottom,
                 bottom + vehicle.height};
    if (leads) {
        constexpr Vec2 beamSize{3.5, 0.9};
        const Affine onGround{heading * beamSize.x, perpendicular(heading) * beamSize.y,
                              nose.ground};
        const double farEnd = track.at(middle + half + way * beamSize.x).elevation;
        wagon.beam = grid_.tilesToPixels() * onGround;
        wagon.beam->origin.y -= nose.elevation;
        wagon.beam->xAxis.y -= farEnd - nose.elevation;
        const double level = std::max(nose.elevation, farEnd);
        wagon.beamBox = {onGround.bounds({{0, -1}, {1, 1}}), level, level};
    }
    return wagon;
}

std::vector<Wagon> Trains::wagonsAt(const Rails& rails, double seconds) const {
    std::vector<Wagon> wagons;
    for (const Train& train : trains_) {
        const Track& track = rails.lines()[train.line].track;
        double end = track.frontAfter(train.start, train.speed * seconds, train.length);
        const std::size_t leader = train.speed < 0 ? train.vehicles.size() - 1 : 0;
        for (std::size_t i = 0; i < train.vehicles.size(); ++i) {
            const Vehicle& vehicle = vehicles_[train.vehicles[i]];
            const double length = vehicle.size.x + coupling;
            wagons.push_back(
                place(vehicle, track, end - length / 2, train.speed < 0 ? -1 : 1, i == leader));
            end -= length;
        }
    }
    return wagons;
}

void Trains::trim(Rails& rails, double from, double to) const {
    for (const Train& train : trains_) {
        const Rails::Line& line = rails.lines()[train.line];
        if (line.growth == 0 && line.overgrowSeconds == 0)
            continue;
        // In steps of one sleeper, over at most the last trip there and back.
        const double speed = std::max(std::abs(train.speed), 1e-3);
        double seconds = std::max(from, to - 2 * line.track.length() / speed);
        for (bool last = false; !last; seconds += std::max(line.pieceLength(), 0.1) / speed) {
            last = seconds >= to;
            seconds = std::min(seconds, to);
            const double front =
                line.track.frontAfter(train.start, train.speed * seconds, train.length);
            rails.trim(line, front - train.length, front, seconds);
        }
    }
}

} // namespace stile
