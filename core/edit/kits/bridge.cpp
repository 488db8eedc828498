#include "core/edit/kits/bridge.h"

#include "core/edit/kits/platform.h"
#include "core/edit/kits/site.h"
#include "core/edit/kits/stair_art.h"
#include "core/edit/targets.h"
#include "core/level/building_fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

/// In tiles.
constexpr int shortestDeck = 2;
constexpr int longestDeck = 1024;
constexpr double longestSpan = 4.5;
constexpr double railDepth = 0.125;

/// A bridge is worked out along and across its length. This swaps that for x and y, and back.
template <class Pair>
Pair oriented(bool alongX, Pair pair) {
    return alongX ? pair : Pair{pair.y, pair.x};
}

int deckWidth(const Level& level, const Kit& kit, bool alongX) {
    const Size size = kit[alongX ? KitPart::DeckX : KitPart::DeckY].size;
    return isIsometric(level.grid) ? 2 : std::max(2, alongX ? size.height : size.width);
}

/// Its head is left to be placed.
FlightPlan rampFor(const Level& level, const Kit& kit, Vec2 way, double climb, int width) {
    // Seen from the front, a stair is drawn twice as long as it runs.
    const double tilesPerLevel = isUpright(level.grid, way) && way.y < 0 ? 1 : 2;
    const double run = std::ceil(tilesPerLevel * climb / level.grid.tileSize.height);
    return fittedToKit(level, kit, {way, {}, run, static_cast<double>(width), climb}, true);
}

class Builder {
public:
    Builder(Level& level, const Kit& kit, const BridgePlan& plan)
        : level_(level), kit_(kit), plan_(plan), isometric_(isIsometric(level.grid)),
          size_(oriented(plan.alongX, plan.deck.max - plan.deck.min)) {}

    void addDeck(FloorCells deck) const {
        const Stamp& block = part(KitPart::DeckX, KitPart::DeckY);
        const Size size = plan_.deck.size();
        IntRect::at({}, size).forEach([&](Point at) {
            deck.set(plan_.deck.min + at,
                     block.at({sliceFor(at.x, size.width, block.size.width),
                               sliceFor(at.y, size.height, block.size.height)}));
        });
    }

    void addShadow() {
        if (!kit_.has(KitPart::DeckShadow))
            return;
        FloorCells shadows(level_, ensureLayer(level_, Holding::Shadows));
        plan_.deck.forEach(
            [&](Point cell) { shadows.set(cell, kit_[KitPart::DeckShadow].at({})); });
    }

    void addPiersAndBeams() {
        const Cell beam = isometric_ ? part(KitPart::BeamX, KitPart::BeamY).at({}) : Cell{};
        const double underside = plan_.height - (beam.empty() ? 0 : ownBoxOf(level_, beam).top);
        const int spans = ceilToInt(size_.x / longestSpan);
        // In the ¾ view, a deck that runs up the screen hides whatever carries it.
        for (int pier = 0; pier <= spans && (isometric_ || plan_.alongX); ++pier)
            addPier(1.0 * pier / spans, underside);
        for (int along = 0; along < size_.x && !beam.empty(); ++along)
            for (int across = 0; across < size_.y; ++across)
                add(Holding::Piers,
                    pieceOn(level_, beam, ground({along + 0.5, across + 0.5}), underside));
    }

    void addRails() {
        for (const bool near : {false, true}) {
            const Stamp& rail =
                part(near && !isometric_ ? KitPart::NearRail : KitPart::RailX, KitPart::RailY);
            const int length = plan_.alongX ? rail.size.width : rail.size.height;
            const double across = near ? size_.y - railDepth / 2 : railDepth / 2;
            for (int along = 0; along < size_.x && !rail.empty(); ++along) {
                const Cell cell =
                    rail.at(oriented(plan_.alongX, Point{sliceFor(along, size_.x, length), 0}));
                const Vec2 outside = ground({along + 0.5, near ? size_.y + 0.5 : -0.5});
                if (!cell.empty() &&
                    floorAt(level_, project(level_.grid, outside, plan_.height)) != plan_.height)
                    add(Holding::Rails, railPiece(cell, ground({along + 0.5, across}), near));
            }
        }
    }

private:
    const Stamp& part(KitPart x, KitPart y) const { return kit_[plan_.alongX ? x : y]; }
    Vec2 ground(Vec2 own) const { return toVec(plan_.deck.min) + oriented(plan_.alongX, own); }

    void add(Holding what, Object piece) {
        const LayerId layer = ensureLayer(level_, what);
        moveBy(level_.grid, piece, -flatLayer(level_, layer)->offset);
        level_.addObject(layer, std::move(piece));
    }

    /// `share` is how far along the deck it is.
    void addPier(double share, double underside) {
        const Stamp& pier =
            isometric_ ? part(KitPart::PierX, KitPart::PierY) : kit_[KitPart::PierX];
        if (pier.empty())
            return;
        const Box box = ownBoxOf(level_, pier.at({}));
        const Vec2 size = oriented(plan_.alongX, box.footprint.size());
        const double thickness = isometric_ ? size.x : 1;
        const double along = std::round(share * (size_.x - thickness) * 2) / 2 + thickness / 2;
        if (!isometric_)
            return addPost(pier, ground({along, static_cast<double>(size_.y)}));
        const double height = std::max(box.top, level_.grid.tileSize.height / 2.0);
        const int columns = size.y > size_.y / 2.0 ? 1 : 2;
        for (int column = 0; column < columns; ++column) {
            const double across =
                columns == 1 ? size_.y / 2.0 : std::lerp(size.y / 2, size_.y - size.y / 2, column);
            for (int stacked = 0; stacked * height < underside - 0.5; ++stacked)
                add(Holding::Piers, pieceOn(level_, pier.at({}), ground({along, across}),
                                            std::clamp(underside - height, 0.0, stacked * height)));
        }
    }

    /// A pier of the ¾ view stands under the near edge, stretched to reach it.
    void addPost(const Stamp& pier, Vec2 foot) {
        const Vec2 bottom = project(level_.grid, foot, 0);
        const double row = plan_.height / pier.size.height;
        for (int y = 0; y < pier.size.height; ++y) {
            const Cell cell = pier.at({0, y});
            const Vec2 corner =
                bottom + Vec2{-imageSizeOf(level_, cell).x / 2, y * row - plan_.height};
            if (!cell.empty())
                add(Holding::Piers,
                    pieceIn(level_, cell, {corner, corner + Vec2{imageSizeOf(level_, cell).x, row}},
                            {{foot - Vec2{0, 0.25}, foot}, 0, plan_.height - 1}));
        }
    }

    Object railPiece(Cell cell, Vec2 at, bool near) const {
        if (isometric_)
            return pieceOn(level_, cell, at, plan_.height,
                           oriented(plan_.alongX, Vec2{1, railDepth}));
        const Vec2 size = imageSizeOf(level_, cell);
        // Across the screen a rail stands on an edge of the deck; up it, it lies along one.
        const Vec2 foot = plan_.alongX
                              ? Vec2{at.x, std::round(at.y)}
                              : Vec2{at.x + (near ? -railDepth : railDepth) / 2, at.y + 0.5};
        const Vec2 corner = project(level_.grid, foot, plan_.height) - Vec2{size.x / 2, size.y};
        return pieceIn(
            level_, cell, {corner, corner + size},
            {{foot - Vec2{0, plan_.alongX ? 0.25 : 1}, foot}, plan_.height, plan_.height + size.y});
    }

    Level& level_;
    const Kit& kit_;
    const BridgePlan& plan_;
    bool isometric_;
    Point size_; ///< Along and across.
};

/// Whether a piece or a ramp belongs to the deck over `cells`.
bool belongsTo(const Level& level, const Located& located, const IntRect& cells, double height) {
    const Object& object = *located.object;
    const Rect deck = toRect(cells).grown(0.3);
    if (hasOwnArt(level, object))
        return deck.contains(
            unproject(level.grid, planOf(level, located.layer, object).head, height));
    if (!holds(*located.layer.layer, Holding::Piers) &&
        !holds(*located.layer.layer, Holding::Rails))
        return false;
    const Box box = boxOf(level, located.layer, object);
    return box.bottom <= height && deck.contains(box.footprint.centre());
}

} // namespace

std::optional<BridgePlan> planBridge(const Level& level, const Kit& kit, Vec2 from, Vec2 to,
                                     double height) {
    const Grid& grid = level.grid;
    BridgePlan plan{.ends = {floorAt(level, from), floorAt(level, to)}};
    const double higher = std::max(plan.ends[0], plan.ends[1]);
    plan.height = higher > 0 ? higher : height;
    std::array points{unproject(grid, from, plan.ends[0]), unproject(grid, to, plan.ends[1])};
    plan.alongX = nearestWay(points[1] - points[0]).x != 0;
    for (Vec2& point : points)
        point = oriented(plan.alongX, point);
    const int width = deckWidth(level, kit, plan.alongX);
    const int side = floorToInt(points[plan.ends[1] > plan.ends[0] ? 1 : 0].y - width / 2.0 + 0.5);
    const bool backwards = points[1].x < points[0].x;
    if (backwards) {
        std::swap(points[0], points[1]);
        std::swap(plan.ends[0], plan.ends[1]);
    }
    const auto drawnAt = [&](double along) {
        return project(grid, oriented(plan.alongX, Vec2{along, side + width / 2.0}), plan.height);
    };

    std::array limits{floorToInt(points[0].x), floorToInt(points[1].x) + 1};
    if (limits[1] - limits[0] > longestDeck)
        return std::nullopt;
    std::array<std::optional<FlightPlan>, 2> ramps;
    for (const int end : {0, 1}) {
        const int inward = 1 - 2 * end;
        if (plan.ends[end] < plan.height) {
            ramps[end] = rampFor(level, kit, oriented(plan.alongX, toVec(Point{inward, 0})),
                                 plan.height - plan.ends[end], width);
            limits[end] += inward * floorToInt(ramps[end]->run);
        }
        while (!ramps[end] && limits[0] < limits[1] &&
               floorAt(level, drawnAt(limits[end] + inward / 2.0)) >= plan.height)
            limits[end] += inward;
    }
    // A drag that is too short for its ramps gives the shortest bridge, from where it began.
    const int lacking = std::max(0, shortestDeck - (limits[1] - limits[0]));
    if (ramps[1] && (!backwards || !ramps[0]))
        limits[1] += lacking;
    else if (ramps[0])
        limits[0] -= lacking;
    if (limits[1] <= limits[0])
        return std::nullopt;
    plan.deck = {oriented(plan.alongX, Point{limits[0], side}),
                 oriented(plan.alongX, Point{limits[1], side + width})};
    for (const int end : {0, 1})
        if (ramps[end])
            plan.ramps.emplace_back(*ramps[end]).head = drawnAt(limits[end]);
    return plan;
}

bool buildBridge(Level& level, const Kit& kit, const ToolOptions& options, const BridgePlan& plan) {
    Level built = level;
    const FloorCells deck(built, ensureLayer(built, Holding::Deck, plan.height));
    if (!deck.fits(plan.deck.min) || !deck.fits(plan.deck.max - Point{1, 1}))
        return false;
    Builder builder(built, kit, plan);
    builder.addDeck(deck);
    builder.addShadow();
    builder.addPiersAndBeams();
    builder.addRails();
    setRim(built, kit, plan.deck, plan.height, Rim::Open);
    for (const FlightPlan& ramp : plan.ramps) {
        Object stair{.className = std::string(classes::stair)};
        shapeStair(built, stair, ramp);
        fields::stairRise.set(stair.properties, ramp.climb);
        fields::elevation.set(stair.properties, plan.height - ramp.climb);
        fields::stairArt.set(stair.properties, true);
        addOnFloor(built, options, std::move(stair));
    }
    level = std::move(built);
    return true;
}

bool removeBridge(Level& level, const Kit& kit, const ObjectIndex& index, Vec2 pixel) {
    const Level before = level;
    const std::vector<FlatLayer> layers = flatLayers(before);
    const auto top = std::find_if(layers.rbegin(), layers.rend(), [&](const FlatLayer& flat) {
        return holds(*flat.layer, Holding::Deck) && !flat.locked &&
               !flat.layer->as<TileLayer>()
                    ->cells.at(before.grid.cellAt(pixel - flat.offset))
                    .empty();
    });
    if (top == layers.rend())
        return false;
    const double height = top->elevation.value_or(0);
    FloorCells deck(level, top->layer->id);
    const Point start = before.grid.cellAt(pixel - top->offset) - deck.shift();
    IntRect cells = IntRect::at(start, {1, 1});
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
        for (Point at = start; !deck.at(at).empty(); at = at + step)
            cells = cells.united(IntRect::at(at, {1, 1}));
    cells.forEach([&](Point cell) { deck.set(cell, {}); });
    setRim(level, kit, cells, height, Rim::Closed);
    for (const FlatLayer& flat : layers) {
        if (!holds(*flat.layer, Holding::Shadows))
            continue;
        FloorCells shadows(level, flat.layer->id);
        cells.forEach([&](Point cell) {
            if (kit.plays(shadows.at(cell), KitPart::DeckShadow))
                shadows.set(cell, {});
        });
    }
    const Rect ground = before.grid.pixelBounds(cells.grown(1));
    for (const auto sort : {ObjectIndex::Sort::Props, ObjectIndex::Sort::Shapes})
        for (const Located& located :
             index.touching(before, sort, ground.united(ground.moved({0, -height}))))
            if (belongsTo(before, located, cells, height))
                level.removeObject(located.object->id);
    return true;
}

} // namespace stile
