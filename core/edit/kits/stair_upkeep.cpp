#include "core/edit/kits/stair_upkeep.h"

#include "core/edit/kits/platform.h"
#include "core/edit/kits/site.h"
#include "core/edit/kits/stair_art.h"
#include "core/edit/targets.h"
#include "core/level/building_fields.h"
#include "core/motion/stair.h"

namespace stile {
namespace {

struct Floors {
    double foot = 0;
    double head = 0;

    bool operator==(const Floors&) const = default;
};

double riseOf(const Level& level, const Object& stair) {
    return fields::stairRise.get(propertiesOf(level, stair), level);
}

Degrees angleOf(const Level& level, const Object& stair) {
    return {fields::stairAngle.get(propertiesOf(level, stair), level)};
}

/// The lowest floor just before the foot, and the highest just past the head.
Floors floorsAround(const Level& level, const FlatLayer& layer, const Object& object) {
    const Stair stair(level, layer, object);
    if (stair.flights.empty())
        return {};
    const double reach = level.grid.tileSize.height / 4.0;
    const Flight& first = stair.flights.front();
    const Flight& last = stair.flights.back();
    Floors floors{fields::farthest, 0};
    for (const double share : {0.2, 0.5, 0.8}) {
        const Vec2 foot = lerp(first.foot.from, first.foot.to, share) - first.uphill * reach;
        const Vec2 head = lerp(last.head.from, last.head.to, share) + last.uphill * reach;
        floors = {std::min(floors.foot, floorAt(level, foot)),
                  std::max(floors.head, floorAt(level, head))};
    }
    return floors;
}

Floors statedFloors(const Level& level, const FlatLayer& layer, const Object& stair) {
    const double foot = elevationOf(level, layer, stair);
    return {foot, foot + riseOf(level, stair)};
}

/// Sets a stair's elevation and rise by the floors at its ends in `level`, unless they were not
/// those of its floors in `before`, and so were typed.
void joinFloors(const Level& before, const std::optional<Located>& was, const Level& level,
                const FlatLayer& layer, Object& stair) {
    const bool rose = was && riseOf(before, *was->object) > 0;
    if (rose && floorsAround(before, was->layer, *was->object) !=
                    statedFloors(before, was->layer, *was->object))
        return;
    const Floors floors = floorsAround(level, layer, stair);
    const double rise = std::max(0.0, floors.head - floors.foot);
    // A bare volume that joins nothing has no art to lay on a floor, and acts on every one.
    if (rise == 0 && !rose && !hasOwnArt(level, stair))
        return;
    // A new one on open ground stays on the floor that it was put on.
    if (!was && floors == Floors{} && riseOf(level, stair) == 0)
        return;
    if (rise != riseOf(level, stair))
        fields::stairRise.set(stair.properties, rise);
    if (floors.foot != elevationOf(level, layer, stair))
        fields::elevation.set(stair.properties, floors.foot);
}

/// In the ¾ view an angle stays as it was set, and no steps are drawn level or falling. Isometric
/// art has few pitches, so there the angle goes to the nearest.
bool artCanShow(const Grid& grid, Degrees angle) {
    const Vec2 uphill = direction(angle);
    return isIsometric(grid) || isVertical(uphill) ||
           std::abs(pitchOf(grid, angle) + uphill.y / std::abs(uphill.x) * grid.tileSize.width) <
               1e-6;
}

/// The plan after its angle was set. A stair between two floors keeps its head and its rise.
FlightPlan turnedTo(const Grid& grid, FlightPlan plan, Degrees angle, bool rises) {
    const Vec2 way = wayOf(grid, angle);
    const double pitch = pitchOf(grid, angle);
    const Vec2 centre = lerp(plan.foot(grid), plan.head, 0.5);
    if (way == plan.way && isUpright(grid, way))
        return plan;
    if (way == plan.way && (rises || isIsometric(grid))) {
        plan.run = plan.climb / pitch;
        return plan;
    }
    if (isUpright(grid, plan.way))
        plan.run = distance(plan.foot(grid), plan.head) / grid.tileSize.height;
    plan.way = way;
    plan.climb = plan.run * pitch;
    plan.centreOn(grid, centre);
    return plan;
}

/// The plan after the object was rotated: art has only the four ways of the map.
FlightPlan rotatedBy(const Grid& grid, FlightPlan plan, Degrees rotation, Vec2 centre) {
    const Vec2 way = nearestWay(Affine::rotation(rotation).linear(plan.way));
    if (isUpright(grid, way) != isUpright(grid, plan.way)) {
        plan.run = std::max(plan.run, 1.0);
        plan.climb = isUpright(grid, way) ? 0 : plan.run * grid.tileSize.height;
    }
    plan.way = way;
    plan.centreOn(grid, centre);
    return plan;
}

/// The cells of the ground under a stair's top step, where a platform has no rim.
struct TopStep {
    IntRect cells;
    double height = 0;

    bool operator==(const TopStep&) const = default;
};

std::optional<TopStep> topStepOf(const Level& level, const FlatLayer& layer, const Object& stair) {
    if (!hasOwnArt(level, stair) || riseOf(level, stair) == 0)
        return std::nullopt;
    const FlightPlan plan = planOf(level, layer, stair);
    const double height = statedFloors(level, layer, stair).head;
    const Vec2 middle = unproject(level.grid, plan.head, height) - plan.way / 2;
    const Vec2 side = plan.across() * (std::clamp(plan.width - 1, 0.0, 256.0) / 2);
    return TopStep{IntRect::spanning(floorToPoint(middle - side), floorToPoint(middle + side)),
                   height};
}

class Upkeep {
public:
    Upkeep(const Level& before, Level& level) : before_(before), level_(level), kit_(level) {}

    void complete(ObjectId id, const StairEdit& edit) {
        Dress& dress = dresses_[id];
        const auto oldStep =
            edit.was ? topStepOf(before_, edit.was->layer, *edit.was->object) : std::nullopt;
        if (!edit.is)
            return moveRimGap(oldStep, std::nullopt);
        const FlatLayer& layer = edit.is->layer;
        Object stair = *edit.is->object;
        const bool floorsTyped =
            edit.was && statedFloors(before_, edit.was->layer, *edit.was->object) !=
                            statedFloors(level_, layer, stair);
        const bool moved = !edit.was ||
                           outlineOf(before_, *edit.was) != outlineOf(level_, *edit.is) ||
                           angleOf(before_, *edit.was->object) != angleOf(level_, stair);
        if (edit.was && wasTurned(*edit.was->object, stair) && hasOwnArt(level_, stair) &&
            !artCanShow(level_.grid, angleOf(level_, stair)))
            fields::stairArt.set(stair.properties, false);
        const bool dressed = hasOwnArt(level_, stair);
        if (dressed)
            shapeStair(level_, stair,
                       fittedToKit(level_, kit_, editedPlan(edit), riseOf(level_, stair) > 0),
                       layer.offset);
        if (moved && !floorsTyped)
            joinFloors(before_, edit.was, level_, layer, stair);
        if (dressed) {
            const FlightPlan plan = risenPlan(layer, stair);
            shapeStair(level_, stair, plan, layer.offset);
            // Tiled draws layer by layer, and a ramp up to the far side of a floor is behind it.
            if (isIsometric(level_.grid) && plan.way.x + plan.way.y > 0 &&
                elevationOf(level_, layer, stair) == 0)
                dress.layer = Holding::RearStairArt;
            dress.pieces = stairPieces(level_, kit_, plan, elevationOf(level_, layer, stair),
                                       riseOf(level_, stair) > 0);
        }
        moveRimGap(oldStep, topStepOf(level_, layer, stair));
        if (stair != *edit.is->object)
            edit.is->editIn(level_) = std::move(stair);
    }

    /// Swaps the old pieces for the new. They keep their ids, so that art which stayed is no
    /// change.
    void hangArt(StairArtIndex& art) {
        for (const FlatLayer& flat : flatLayers(level_))
            if (holdsStairArt(*flat.layer))
                reusePieces(flat, art.piecesOn(*flat.layer));
        for (const auto& [stair, dress] : dresses_) {
            if (dress.hung == dress.pieces.size())
                continue;
            const LayerId layer = ensureLayer(level_, dress.layer);
            const Vec2 offset = flatLayer(level_, layer)->offset;
            for (std::size_t i = dress.hung; i < dress.pieces.size(); ++i)
                level_.addObject(layer, owned(dress.pieces[i], stair, ObjectId::None, offset));
        }
    }

private:
    struct Dress {
        std::vector<Object> pieces;
        Holding layer = Holding::StairArt;
        std::size_t hung = 0;
    };

    void reusePieces(const FlatLayer& flat, const StairArtIndex::Pieces& pieces) {
        ObjectList& objects = level_.findLayer(flat.layer->id)->as<ObjectLayer>()->objects;
        for (auto& [stair, dress] : dresses_) {
            for (auto old = pieces.lower_bound({stair, 0});
                 old != pieces.end() && old->first == stair; ++old) {
                const ObjectList::Slot slot = old->second;
                if (dress.hung == dress.pieces.size() || !holds(*flat.layer, dress.layer))
                    objects.eraseAt(slot);
                else if (Object piece = owned(dress.pieces[dress.hung++], stair,
                                              objects.at(slot)->id, flat.offset);
                         piece != *objects.at(slot))
                    objects.editAt(slot) = std::move(piece);
            }
        }
    }

    void moveRimGap(const std::optional<TopStep>& from, const std::optional<TopStep>& to) {
        if (from && from != to)
            setRim(level_, kit_, from->cells, from->height, Rim::Closed);
        if (to && from != to)
            setRim(level_, kit_, to->cells, to->height, Rim::Open);
    }

    Object owned(Object piece, ObjectId stair, ObjectId id, Vec2 layerOffset) const {
        piece.id = id;
        fields::artOf.set(piece.properties, stair);
        moveBy(level_.grid, piece, -layerOffset);
        return piece;
    }

    /// Whether the angle was set, and the outline left alone.
    bool wasTurned(const Object& was, const Object& is) const {
        return angleOf(before_, was) != angleOf(level_, is) && is.points == was.points &&
               is.size == was.size && is.rotation == was.rotation;
    }

    /// Whichever of outline and angle the edit changed leads, and the other follows.
    FlightPlan editedPlan(const StairEdit& edit) const {
        Object stair = *edit.is->object;
        if (!edit.was || !hasOwnArt(before_, *edit.was->object))
            return planOf(level_, edit.is->layer, stair);
        const Object& was = *edit.was->object;
        const Polygon outline = outlineOf(level_, *edit.is);
        const FlightPlan old = planOf(before_, edit.was->layer, was);
        const Degrees angle = angleOf(level_, stair);
        if (stair.rotation != was.rotation)
            return rotatedBy(level_.grid, old, stair.rotation, boundsOf(outline).centre());
        if (wasTurned(was, stair))
            return turnedTo(level_.grid, old, angle, riseOf(level_, stair) > 0);
        if (angle == angleOf(before_, was) && stair.points != was.points && outline.size() == 4)
            fields::stairAngle.set(
                stair.properties,
                headingOf(outline[2] + outline[3] - outline[0] - outline[1]).value);
        return planOf(level_, edit.is->layer, stair);
    }

    /// The plan whose picture climbs as far as the stair rises.
    FlightPlan risenPlan(const FlatLayer& layer, const Object& stair) const {
        FlightPlan plan = planOf(level_, layer, stair);
        const double rise = riseOf(level_, stair);
        if (rise == 0)
            return fittedToKit(level_, kit_, plan, false);
        const Vec2 foot = plan.foot(level_.grid);
        // In the isometric view the pitch picks the art, so it is the run that follows.
        if (isIsometric(level_.grid))
            plan.run *= rise / plan.climb;
        plan.climb = rise;
        plan = fittedToKit(level_, kit_, plan, true);
        if (floorsAround(level_, layer, stair).head != statedFloors(level_, layer, stair).head)
            plan.head += foot - plan.foot(level_.grid);
        return plan;
    }

    const Level& before_;
    Level& level_;
    Kit kit_;
    std::map<ObjectId, Dress> dresses_;
};

} // namespace

void completeStairs(const Level& before, Level& level, const std::map<ObjectId, StairEdit>& edits,
                    StairArtIndex& art) {
    Upkeep upkeep(before, level);
    for (const auto& [id, edit] : edits)
        upkeep.complete(id, edit);
    upkeep.hangArt(art);
}

bool rejoinStair(const Level& before, const Located& stair, Level& level, const Kit& kit) {
    Object joined = *stair.object;
    joinFloors(before, stair, level, stair.layer, joined);
    if (riseOf(level, joined) == 0 && riseOf(level, *stair.object) > 0)
        return false;
    if (joined != *stair.object)
        stair.editIn(level) = std::move(joined);
    else if (const auto top = topStepOf(level, stair.layer, joined))
        setRim(level, kit, top->cells, top->height, Rim::Open);
    return true;
}

void redressStairs(Level& level) {
    const Level before = level;
    std::map<ObjectId, StairEdit> edits;
    for (const FlatLayer& flat : flatLayers(before)) {
        const auto* content = flat.layer->as<ObjectLayer>();
        if (!content)
            continue;
        for (auto each = content->objects.begin(); each != content->objects.end(); ++each)
            if (const Located stair{flat, each.slot(), &*each}; hasOwnArt(before, *each))
                edits[each->id] = {stair, stair};
    }
    StairArtIndex art;
    completeStairs(before, level, edits, art);
}

} // namespace stile
