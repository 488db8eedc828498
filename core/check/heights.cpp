// Stairs and props of the top-down and isometric views that do not fit with what is around them.
#include "core/check/inspections.h"

#include "core/level/building_fields.h"
#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"

#include <fmt/core.h>

namespace stile {
namespace {

/// Points across a landing, just off its stair.
std::vector<Vec2> thresholdOf(const Landing& landing) {
    constexpr int count = 16;
    std::vector<Vec2> points;
    for (int i = 0; i < count; ++i)
        points.push_back(lerp(landing.area[0], landing.area[1], (i + 0.5) / count));
    return points;
}

/// Fits the stair's end to the floor that is drawn there, if one is.
std::optional<Problem::Fix> refit(const Stair& stair, const Landing& landing, bool head,
                                  const Terrain& terrain) {
    const Vec2 beyond = lerp(landing.area[0], landing.area[1], 0.5) + landing.outward;
    const double floor = terrain.topFloor(beyond, false);
    const double foot = head ? *stair.elevation : floor;
    const double rise = (head ? floor : *stair.elevation + stair.rise) - foot;
    if (rise <= 0)
        return std::nullopt;
    return objectFix(fmt::format("Make it {} at {:g} px", head ? "end" : "start", floor), stair.id,
                     [foot, rise, head](Object& object) {
                         fields::stairRise.set(object.properties, rise);
                         if (!head)
                             fields::elevation.set(object.properties, foot);
                     });
}

/// Boxes that are placed by eye touch, or all but touch, all the time.
bool intersect(const Box& a, const Box& b) {
    constexpr double slackInTiles = 0.1;
    constexpr double slackInPixels = 1;
    const auto shared = [](double from, double to, double otherFrom, double otherTo) {
        return std::min(to, otherTo) - std::max(from, otherFrom);
    };
    const Rect& p = a.footprint;
    const Rect& q = b.footprint;
    return shared(p.min.x, p.max.x, q.min.x, q.max.x) > slackInTiles &&
           shared(p.min.y, p.max.y, q.min.y, q.max.y) > slackInTiles &&
           shared(a.bottom, a.top, b.bottom, b.top) > slackInPixels;
}

std::vector<Box> boxesOfProp(const Level& level, const FlatLayer& layer, const Object& object) {
    const PropertyView properties = propertiesOf(level, object);
    // A guessed box says nothing of what the designer meant, and `draws_above` settles the order.
    if (object.shape != Shape::Tile || !declaresBox(properties) ||
        !fields::drawsAbove.get(properties).empty())
        return {};
    Placement placement = placeTileObject(level, object);
    placement.toMap.origin += layer.offset;
    const Box main = boxOf(level.grid, placement, properties, elevationOf(level, layer, object));
    std::vector<Box> parts = boxesIn(fields::boxes.get(properties));
    for (Box& part : parts)
        part = placeBox(level.grid, placement, main, part);
    return parts.empty() ? std::vector{main} : parts;
}

} // namespace

void findStairsToNowhere(Playfield& field, Findings& out) {
    for (const ObjectId id : field.everything().roles) {
        const auto* stair = field.find<Stair>(id);
        if (!stair)
            continue;
        for (const Landing& landing : stair->landings) {
            const std::vector<Vec2> threshold = thresholdOf(landing);
            if (std::ranges::any_of(threshold, [&](Vec2 point) {
                    return leadsOn(landing, *stair, point, field.surroundings(point));
                }))
                continue;
            const bool head = &landing == &stair->landings.back();
            Problem& problem = out.add(id, Severity::Warning, "stair-to-nowhere",
                                       fmt::format("has no floor at its {}, which is {:g} px up",
                                                   head ? "head" : "foot", landing.elevation));
            problem.place = boundsOf(threshold).centre();
            problem.fix = refit(*stair, landing, head, field.terrain());
        }
    }
}

void findIntersectingProps(Findings& out) {
    const Level& level = out.level();
    if (viewOf(level) == View::Side)
        return;
    struct Placed {
        Box box;
        const Object* object;
        bool built;
    };
    std::vector<Placed> placed;
    SpatialIndex<std::size_t> index(4);
    out.forEachObject([&](const FlatLayer& layer, const Object& object) {
        const std::vector<Box> boxes = boxesOfProp(level, layer, object);
        // The building tools lap their own pieces on purpose.
        const bool built = !fields::holds.get(layer.layer->properties).empty();
        std::size_t first = placed.size();
        for (const Box& box : boxes)
            index.forEachTouching(box.footprint, [&](std::size_t other) {
                if (other < first && !(built && placed[other].built) &&
                    intersect(box, placed[other].box))
                    first = other;
            });
        if (first < placed.size())
            out.add(object.id, Severity::Warning, "props-intersect",
                    "has a box that intersects that of " + describe(level, *placed[first].object));
        for (const Box& box : boxes) {
            index.insert(box.footprint, placed.size());
            placed.push_back({box, &object, built});
        }
    });
}

} // namespace stile
