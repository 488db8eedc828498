#include "core/play/spawn.h"

#include "core/base/text.h"
#include "core/motion/free_spot.h"

#include <fmt/core.h>

#include <set>

namespace stile {
namespace {

/// A spawn that only dips into a wall is moved out of it; one this deep is a mistake.
bool isDeepInWall(Terrain& terrain, Vec2 feet, double elevation) {
    const double depth = terrain.tuning().tile / 4;
    const auto corners = Rect{feet, feet}.grown(depth).corners();
    return isInsideSolid(terrain, feet, elevation) &&
           std::ranges::all_of(
               corners, [&](Vec2 corner) { return isInsideSolid(terrain, corner, elevation); });
}

std::optional<Spot> placeNamedSpawn(Terrain& terrain) {
    for (const FlatLayer& layer : terrain.layers())
        if (const auto* content = layer.layer->as<ObjectLayer>())
            for (const Object& object : content->objects)
                if (containsIgnoringCase(object.name, "spawn"))
                    if (const Spot place = spotOf(terrain.level(), layer, object);
                        isFinite(place.feet))
                        return place;
    return std::nullopt;
}

/// Looks for a cell to start in, outwards from the middle.
class Scout {
public:
    explicit Scout(Terrain& terrain)
        : terrain_(terrain), cells_(terrain.level().cellBounds()),
          side_(terrain.tuning().view == View::Side) {}

    Vec2 find() {
        constexpr int farthest = 200;
        const Point middle{cells_.min.x + cells_.width() / 2, cells_.min.y + cells_.height() / 2};
        const int extent = std::max(cells_.width(), cells_.height());
        std::optional<Point> best;
        int bestScore = 0;
        for (int ring = 0; ring <= std::min(extent / 2, farthest); ++ring) {
            // Painted ground is worth a detour, but only a short one.
            if (bestScore >= roomy && (bestScore > roomy || ring > std::min(extent / 4, 32)))
                break;
            for (const Point offset : ringAt(ring)) {
                const Point cell = middle + offset;
                if (!canStartIn(cell))
                    continue;
                const bool painted = side_ || isPainted(cell);
                if (bestScore >= roomy + painted)
                    continue;
                const int room = roomAround(cell);
                if (const int score = room + (room == roomy && painted); score > bestScore) {
                    best = cell;
                    bestScore = score;
                }
            }
        }
        return feetIn(best.value_or(middle));
    }

private:
    /// So many joined cells are room enough.
    static constexpr int roomy = 100;

    static std::vector<Point> ringAt(int ring) {
        std::vector<Point> offsets{{0, -ring}, {0, ring}, {-ring, 0}, {ring, 0}};
        for (int step = 1; step <= ring; ++step)
            for (const int along : {-step, step})
                for (const int out : {-ring, ring})
                    offsets.insert(offsets.end(), {{along, out}, {out, along}});
        return offsets;
    }

    Vec2 feetIn(Point cell) const {
        return terrain_.level().grid.tilesToPixels()(toVec(cell) + Vec2{0.5, side_ ? 1 : 0.5});
    }

    bool isOpen(Point cell) const {
        const Vec2 feet = feetIn(cell);
        return cells_.contains(cell) && isFree(terrain_, feet, 0) &&
               !touchesHazard(terrain_, {&feet, 1}, 0);
    }

    bool canStartIn(Point cell) const {
        return isOpen(cell) && (!side_ || placeAt(feetIn(cell), terrain_, {}).grounded);
    }

    bool isPainted(Point cell) const {
        const auto layers = terrain_.layers();
        return std::ranges::any_of(layers, [&](const FlatLayer& layer) {
            const auto* tiles = layer.layer->as<TileLayer>();
            return tiles && !tiles->cells.at(cell).empty();
        });
    }

    int roomAround(Point start) const {
        std::vector<Point> open{start};
        std::set<Point> seen{start};
        for (std::size_t i = 0; i < open.size() && open.size() < roomy; ++i)
            for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
                if (const Point next = open[i] + step; seen.insert(next).second && isOpen(next))
                    open.push_back(next);
        return std::min(static_cast<int>(open.size()), roomy);
    }

    Terrain& terrain_;
    IntRect cells_;
    bool side_;
};

} // namespace

Result<Motion> spawnPlayer(Playfield& field, MoversInPlay movers) {
    Terrain& terrain = field.terrain();
    // The first point comes before the first area, which other games use for their monsters.
    std::optional<std::pair<bool, ObjectId>> first;
    for (const auto& [id, role] : field.roles())
        if (const auto* spawn = std::get_if<Spawn>(&role))
            first = std::min(first.value_or(std::pair(true, id)), std::pair(!spawn->isPoint, id));
    std::optional<Spot> place;
    if (first)
        place = field.find<Spawn>(first->second)->place;
    if (!place)
        place = placeNamedSpawn(terrain);
    if (!place)
        place = {Scout(terrain).find(), 0};
    const std::optional<Motion> player = field.put(field.onGroundUnlessStated(*place), movers);
    if (first && !first->first &&
        (!player || (feetOf(*player) != place->feet &&
                     isDeepInWall(terrain, place->feet, elevationOf(*player)))))
        return failure(
            fmt::format("{} at ({}, {}) is inside a wall, or outside the level",
                        describe(field.level(), *field.level().findObject(first->second)),
                        place->feet.x, place->feet.y));
    if (!player)
        return failure("the level has no free spot for the player to start at");
    return *player;
}

} // namespace stile
