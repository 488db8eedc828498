#include "core/motion/terrain.h"

namespace stile {
namespace {

constexpr double sameHeight = 1e-6;

SolidPiece solidPiece(Polygon piece, Blocker nature, bool plateau = false) {
    nature.outline = std::move(piece);
    return {boundsOf(nature.outline), std::move(nature), plateau};
}

/// Thick walls just outside the map. The side view is open above and below.
std::vector<SolidPiece> wallsRound(const Grid& grid, View view) {
    constexpr double thick = 4096;
    const Rect map = toRect(grid.cells());
    const Rect all = map.grown(thick);
    std::vector<Rect> walls{{all.min, {map.min.x, all.max.y}}, {{map.max.x, all.min.y}, all.max}};
    if (view != View::Side)
        walls.insert(walls.end(),
                     {{all.min, {all.max.x, map.min.y}}, {{all.min.x, map.max.y}, all.max}});
    std::vector<SolidPiece> obstacles;
    for (const Rect& wall : walls)
        obstacles.push_back(solidPiece(transformed(toPolygon(wall), grid.tilesToPixels()),
                                       {.blocks = true, .elevation = 0}));
    return obstacles;
}

/// The stretches of the map's left and right edges that lie in `area`.
void addEdgeLinks(const Rect& map, const Rect& area, std::vector<Link>& links) {
    for (const Segment edge : {Segment{{map.min.x, area.min.y}, {map.min.x, area.max.y}},
                               Segment{{map.max.x, area.max.y}, {map.max.x, area.min.y}}})
        if (area.contains(edge.from))
            links.push_back({edge.from, edge.to, edge.from, edge.to});
}

} // namespace

std::optional<Vec2> SolidPiece::offsetFor(double elevation, double slack) const {
    if (!shape.elevation)
        return Vec2{};
    const double above = elevation - *shape.elevation;
    if (above < -slack - sameHeight ||
        above > std::max(shape.height - 2 * slack, 0.0) + slack + sameHeight)
        return std::nullopt;
    return Vec2{0, shape.height > 0 ? -above : 0};
}

Terrain::Terrain(Level level, std::vector<LayerObject>& classed)
    : scenery_(std::move(level), classed), tuning_(scenery_.level()), patches_(tuning_.tile) {
    if (const Level& own = scenery_.level(); !own.infinite) {
        bounds_ = own.grid.pixelBounds(own.grid.cells());
        edges_ = wallsRound(own.grid, tuning_.view);
    }
    findFloors();
}

void Terrain::findFloors() {
    floors_.clear();
    if (tuning_.view == View::Side)
        return;
    for (const FlatLayer& layer : layers())
        if (layer.layer->as<TileLayer>() && layer.elevation.value_or(0) != 0)
            floors_.push_back(
                {&layer, *layer.elevation,
                 (Affine::translation(layer.offset) * level().grid.tilesToPixels()).inverse(),
                 fields::filled.get(layer.layer->properties) && *layer.elevation > 0});
}

std::vector<Point> Terrain::update(const Level& level, const Changes& changes) {
    std::vector<Rect> stale = scenery_.update(level, changes);
    findFloors();
    const Build before = tuning_.build;
    if (changes.settings)
        tuning_ = Tuning(level);
    if (tuning_.build != before && tuning_.view == View::Side)
        stale = {Rect{}.grown(1e12)};
    std::vector<Point> dropped;
    const auto forget = [&](const Rect& area) {
        patches_.forget(area.grown(margin()), [&](Point patch) { dropped.push_back(patch); });
    };
    for (const Rect& area : stale) {
        forget(area);
        for (const Floor& floor : floors_)
            if (floor.filled)
                forget(area.moved({0, floor.elevation}));
    }
    return dropped;
}

Terrain::Patch Terrain::makePatch(const Rect& area) const {
    Patch patch;
    const bool side = tuning_.view == View::Side;
    std::vector<Blocker> blockers = scenery_.blockersIn(area.grown(side ? margin() : 0));
    if (side) {
        Outline outline = mergedOutline(blockers, area, margin());
        addBarriers(outline, tuning_.build, patch.barriers);
        outline.links.resize(outline.inside);
        patch.links = std::move(outline.links);
        if (bounds_)
            addEdgeLinks(*bounds_, area, patch.links);
    }
    for (Blocker& blocker : blockers) {
        std::vector<Polygon> pieces = piecesOf(blocker);
        blocker.outline.clear();
        if (side)
            blocker.elevation.reset();
        for (Polygon& piece : pieces) {
            if (!boundsOf(piece).touches(area))
                continue;
            if (blocker.ladder || blocker.hazard)
                patch.marked.push_back(solidPiece(piece, blocker));
            if (blocker.blocks)
                patch.solids.push_back(solidPiece(std::move(piece), blocker));
        }
    }
    for (const Floor& floor : floors_) {
        if (!floor.filled)
            continue;
        const Vec2 down{0, floor.elevation};
        for (Polygon& row : scenery_.paintedIn(*floor.layer, area.moved(-down)))
            patch.solids.push_back(
                solidPiece(transformed(std::move(row), Affine::translation(down)),
                           {.blocks = true, .elevation = 0, .height = floor.elevation}, true));
    }
    return patch;
}

void Terrain::addBarriersNear(const Rect& area, std::vector<Barrier>& out) {
    const Vec2 size = tuning_.build.size;
    const Rect bodies{area.min - Vec2{size.x / 2, size.y}, area.max + Vec2{size.x / 2, 0}};
    patches_.touching(bodies).forEach([&](Point patch) {
        for (const Barrier& barrier : get(patch).barriers)
            if (Rect::between(barrier.from, barrier.to).touches(area))
                out.push_back(barrier);
    });
    if (!bounds_)
        return;
    for (const double side : {1.0, -1.0}) {
        const double x = (side > 0 ? bounds_->min.x : bounds_->max.x) + side * size.x / 2;
        const Vec2 top{x, bodies.min.y - 1e6};
        if (x >= area.min.x && x <= area.max.x)
            out.push_back({top, {x, area.max.y + 1}, {side, 0}, top, Barrier::Kind::Clearance});
    }
}

bool Terrain::Floor::covers(Vec2 point) const {
    return !layer->layer->as<TileLayer>()->cells.at(floorToPoint(toTiles(point))).empty();
}

std::optional<double> Terrain::floorNear(Vec2 point, double elevation, double tolerance) const {
    std::optional<double> nearest;
    const auto consider = [&](double height, auto&& covered) {
        if (std::abs(height - elevation) <= tolerance + sameHeight && covered()) {
            nearest = height;
            tolerance = std::abs(height - elevation) - 2 * sameHeight;
        }
    };
    consider(0, [] { return true; });
    for (const Floor& floor : floors_)
        consider(floor.elevation, [&] { return floor.covers(point); });
    return nearest;
}

double Terrain::topFloor(Vec2 point, bool filledOnly) const {
    double top = 0;
    for (const Floor& floor : floors_)
        if (floor.elevation > top && (floor.filled || !filledOnly) && floor.covers(point))
            top = floor.elevation;
    return top;
}

double Terrain::floorBeneath(Vec2 point, double elevation) const {
    double top = 0;
    for (const Floor& floor : floors_)
        if (floor.elevation > top && floor.elevation < elevation &&
            floor.covers(point + Vec2{0, elevation - floor.elevation}))
            top = floor.elevation;
    return top;
}

std::optional<Impact> Terrain::nextCellBorder(const Segment& path, double elevation) const {
    std::optional<Impact> first;
    for (const Floor& floor : floors_) {
        if (std::abs(floor.elevation - elevation) > sameHeight)
            continue;
        const Vec2 from = floor.toTiles(path.from);
        const Vec2 motion = floor.toTiles.linear(path.to - path.from);
        const auto consider = [&](double Vec2::* axis) {
            if (std::abs(motion.*axis) <= 1e-9 * length(motion))
                return;
            const bool rising = motion.*axis > 0;
            const double time = (std::floor(from.*axis) + rising - from.*axis) / motion.*axis;
            const Vec2 gradient{floor.toTiles.xAxis.*axis, floor.toTiles.yAxis.*axis};
            if (time <= 1 && (!first || time < first->time))
                first = {time, normalised(rising ? -gradient : gradient)};
        };
        consider(&Vec2::x);
        consider(&Vec2::y);
    }
    return first;
}

} // namespace stile
