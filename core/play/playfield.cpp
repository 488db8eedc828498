#include "core/play/playfield.h"

#include "core/motion/free_spot.h"

namespace stile {
namespace {

/// How far, in tiles, a buried actor may be moved.
constexpr double farthestRescue = 1000;

std::vector<Polygon> sensorOf(const Role& role) {
    if (const auto* trigger = std::get_if<Trigger>(&role))
        return trigger->pieces;
    if (const auto* ledge = std::get_if<Ledge>(&role))
        return convexPieces(ledge->area);
    std::vector<Polygon> pieces;
    if (const auto* stair = std::get_if<Stair>(&role)) {
        const auto add = [&](const Polygon& area) {
            for (Polygon& piece : convexPieces(area))
                pieces.push_back(std::move(piece));
        };
        for (const Flight& flight : stair->flights)
            add(flight.area);
        for (const Landing& landing : stair->landings)
            add(landing.area);
        std::ranges::for_each(stair->base, add);
    }
    return pieces;
}

double lowestPointOf(const Level& level, std::span<const FlatLayer> layers) {
    double lowest = level.grid.pixelBounds(level.cellBounds()).max.y;
    for (const FlatLayer& layer : layers)
        if (const auto* content = layer.layer->as<ObjectLayer>())
            for (const Object& object : content->objects)
                lowest = std::max(lowest, boundsOf(drawnOutline(level, layer, object)).max.y);
    return lowest;
}

/// Whether a solid platform has closed over the middle of a body that had nowhere to go.
bool isCrushed(Vec2 middle, MoversInPlay movers) {
    const std::vector<const Mover*> close = movers.touching({middle, middle});
    return std::ranges::any_of(close, [&](const Mover* mover) {
        return !mover->loose && !mover->shape.oneWay && mover->shape.closed &&
               mover->moved != Vec2{} && contains(mover->shape.outline, middle);
    });
}

} // namespace

Vec2 feetOf(const Motion& motion) {
    return std::visit([](const auto& state) { return state.feet; }, motion);
}

double elevationOf(const Motion& motion) {
    const auto* walker = std::get_if<Walker>(&motion);
    return walker ? walker->footing.elevation : 0;
}

Playfield::Playfield(Level level, std::vector<LayerObject>& classed)
    : terrain_(std::make_unique<Terrain>(std::move(level), classed)), sensors_(tuning().tile) {}

Result<Playfield> Playfield::build(Level level) {
    if (const auto checked = checkSettings(level); !checked)
        return std::unexpected(checked.error());
    std::vector<LayerObject> classed;
    Playfield field(std::move(level), classed);
    for (const LayerObject& each : classed) {
        Result<Role> role = readRole(field.level(), *each.layer, *each.object);
        if (!role)
            return std::unexpected(role.error());
        field.setRole(each.object->id, std::move(*role));
    }
    return field;
}

Result<Revision> Playfield::update(Level level) {
    const Changes changes = changesBetween(this->level(), level);
    Revision revision{.settings = changes.settings};
    if (changes.grid || changes.tilesets || changes.layers || viewOf(level) != tuning().view) {
        Result<Playfield> fresh = build(std::move(level));
        if (!fresh)
            return std::unexpected(fresh.error());
        fresh->stairCorrection = stairCorrection;
        for (const auto* roles : {&roles_, &fresh->roles_})
            for (const auto& entry : *roles)
                revision.roles.push_back(entry.first);
        std::ranges::sort(revision.roles);
        revision.roles.erase(std::unique(revision.roles.begin(), revision.roles.end()),
                             revision.roles.end());
        *this = std::move(*fresh);
        revision.rebuilt = revision.settings = true;
        return revision;
    }
    if (const auto checked = changes.settings ? checkSettings(level) : Result<void>(); !checked)
        return std::unexpected(checked.error());

    std::map<ObjectId, std::pair<LayerId, const Object*>> changed;
    for (const Changes::Objects& change : changes.objects) {
        if (change.before)
            changed.try_emplace(change.before->id);
        if (change.after)
            changed[change.after->id] = {change.layer, change.after};
    }
    // Stairs and NPCs take defaults from the settings.
    if (changes.settings)
        for (const auto& [id, role] : roles_)
            if (!changed.contains(id) && (find<Stair>(id) || find<Npc>(id)))
                changed[id] = {level.layerOf(id)->id, level.findObject(id)};
    std::vector<Role> roles;
    for (const auto& [id, where] : changed) {
        const auto layer =
            std::ranges::find_if(terrain_->layers(), [id = where.first](const FlatLayer& flat) {
                return flat.layer->id == id;
            });
        Result<Role> role = where.second ? readRole(level, *layer, *where.second) : Result<Role>();
        if (!role)
            return std::unexpected(role.error());
        if (role->index() > 0 || roles_.contains(id)) {
            revision.roles.push_back(id);
            roles.push_back(std::move(*role));
        }
    }
    for (std::size_t i = 0; i < roles.size(); ++i)
        setRole(revision.roles[i], std::move(roles[i]));
    revision.patches = terrain_->update(level, changes);
    bottom_.reset();
    return revision;
}

Revision Playfield::everything() const {
    Revision revision{true, true};
    for (const auto& entry : roles_)
        revision.roles.push_back(entry.first);
    std::ranges::sort(revision.roles);
    return revision;
}

void Playfield::setRole(ObjectId id, Role role) {
    sensors_.set(id, sensorOf(role));
    if (role.index() > 0)
        roles_.insert_or_assign(id, std::move(role));
    else
        roles_.erase(id);
}

Surroundings Playfield::surroundings(Vec2 feet, double reach, Sensors::Reading& reading) {
    stairsNear_.clear();
    ledgesNear_.clear();
    for (const ObjectId id : sensors_.touching(feet, reach, reading)) {
        const Role& role = roles_.at(id);
        if (const auto* stair = std::get_if<Stair>(&role))
            stairsNear_.push_back(stair);
        else if (const auto* ledge = std::get_if<Ledge>(&role))
            ledgesNear_.push_back(ledge);
    }
    return {*terrain_, stairsNear_, ledgesNear_, stairCorrection};
}

void Playfield::advance(Motion& motion, const Input& input, double topSpeed, MoversInPlay movers,
                        Wake& wake) {
    wake.path.assign(1, feetOf(motion));
    if (auto* walker = std::get_if<Walker>(&motion)) {
        walk(*walker, input.stick, topSpeed,
             surroundings(walker->feet, walkingReach(*walker, topSpeed, tuning()), wake.reading),
             wake.path);
    } else {
        auto& actor = std::get<Platformer>(motion);
        steer(actor, input, topSpeed, *terrain_);
        move(actor, *terrain_, movers, wake.path);
    }
}

std::optional<Motion> Playfield::put(const Spot& place, MoversInPlay movers) {
    const double tile = tuning().tile;
    const double reach = farthestRescue * tile;
    Vec2 feet = place.feet;
    if (const auto& bounds = terrain_->bounds())
        feet = {std::clamp(feet.x, bounds->min.x, bounds->max.x),
                tuning().view == View::Side ? std::min(feet.y, bounds->max.y)
                                            : std::clamp(feet.y, bounds->min.y, bounds->max.y)};
    if (tuning().view == View::Side) {
        const auto spot = nearestFreeSpot(*terrain_, feet, 0, reach);
        return spot ? std::optional<Motion>(placeAt(*spot, *terrain_, movers)) : std::nullopt;
    }
    const Surroundings around = surroundings(feet);
    const Footing footing = footingAt(feet, place.elevation, around);
    const bool byStair =
        treadOf(footing, feet, around, true).stair || isOnLanding(feet, footing.elevation, around);
    if (isFree(*terrain_, feet, footing.elevation, !byStair))
        return Walker{feet, footing};
    double elevation = footing.elevation;
    auto spot = nearestFreeSpot(*terrain_, feet, elevation, byStair ? tile : 8 * tile);
    if (!spot)
        spot = nearestFreeSpot(*terrain_, feet, elevation = 0, reach);
    if (!spot)
        return std::nullopt;
    return Walker{*spot, footingAt(*spot, elevation, surroundings(*spot))};
}

std::optional<Motion> Playfield::arrive(const Spot& place, MoversInPlay movers) {
    std::optional<Motion> motion = put(place, movers);
    if (auto* body = motion ? std::get_if<Platformer>(&*motion) : nullptr)
        body->jumpHeld = true;
    return motion;
}

std::optional<Spot> Playfield::destinationOf(const Trigger& trigger) {
    const Object* target =
        trigger.effect == Trigger::Effect::Teleport ? level().findObject(trigger.target) : nullptr;
    if (!target)
        return std::nullopt;
    const Spot place =
        spotOf(level(), *flatLayer(level(), level().layerOf(target->id)->id), *target);
    return isFinite(place.feet) ? std::optional(onGroundUnlessStated(place)) : std::nullopt;
}

Spot Playfield::onGroundUnlessStated(const Spot& place) {
    return {place.feet,
            place.elevation.value_or(topAt(place.feet, surroundings(place.feet), true))};
}

bool Playfield::settle(Motion& motion, MoversInPlay movers) {
    const Spot place{feetOf(motion), elevationOf(motion)};
    auto* walker = std::get_if<Walker>(&motion);
    const bool sameKind = (walker == nullptr) == (tuning().view == View::Side);
    if (sameKind && (walker ? !walker->grounded() : isFree(*terrain_, place.feet, 0)))
        return false;
    const std::optional<Motion> settled = put(place, movers);
    if (!settled)
        return false;
    if (!sameKind || !walker || feetOf(*settled) != place.feet) {
        motion = *settled;
        return true;
    }
    Footing footing = std::get<Walker>(*settled).footing;
    if (std::is_permutation(footing.stairs.begin(), footing.stairs.end(),
                            walker->footing.stairs.begin()))
        footing.stairs = walker->footing.stairs;
    walker->footing = footing;
    return false;
}

void Playfield::findVisits(const Motion& motion, Wake& wake, double startElevation,
                           std::vector<Visit>& visits) {
    const Polygon& path = wake.path;
    visits.clear();
    const Rect swept = reachOf(tuning(), boundsOf(path), 0);
    const double elevation = elevationOf(motion);
    const double slack = tuning().tile / 4;
    const auto* walker = std::get_if<Walker>(&motion);
    for (const ObjectId id :
         sensors_.touching(swept.centre(), length(swept.size()) / 2, wake.reading)) {
        const Role& role = roles_.at(id);
        bool met = false;
        bool inside = false;
        if (const auto* trigger = std::get_if<Trigger>(&role)) {
            const auto height = trigger->place.elevation;
            if (height && (*height < std::min(elevation, startElevation) - slack ||
                           *height > std::max(elevation, startElevation) + slack))
                continue;
            for (const Polygon& piece : trigger->pieces) {
                inside = inside || overlaps(tuning().body, path.back(), piece);
                met = met || inside || passesThrough(tuning().body, path, piece);
            }
            inside = inside && std::abs(height.value_or(elevation) - elevation) <= slack;
        } else if (const auto* stair = std::get_if<Stair>(&role); stair && walker) {
            const auto& stack = walker->footing.stairs;
            inside = std::ranges::contains(stack, id);
            met = inside || std::any_of(path.begin() + 1, path.end(), [&](Vec2 corner) {
                      return corner != path.back() &&
                             stair->flightAt(corner, startElevation, stair->slack);
                  });
        }
        if (met)
            visits.push_back({id, inside});
    }
}

bool Playfield::isLost(const Motion& motion, MoversInPlay movers) {
    const auto* body = std::get_if<Platformer>(&motion);
    const double height = tuning().build.size.y;
    return body && (isCrushed(body->feet - Vec2{0, height / 2}, movers) ||
                    (!body->grounded && isBelowEverything(body->feet.y - height)));
}

bool Playfield::isBelowEverything(double y) {
    if (const auto& bounds = terrain_->bounds())
        return y > bounds->max.y;
    if (!bottom_)
        bottom_ = lowestPointOf(level(), terrain_->layers());
    return y > *bottom_ + 4 * tuning().tile;
}

} // namespace stile
