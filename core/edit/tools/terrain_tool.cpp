#include "core/edit/tilesets/wang_edits.h"
#include "core/edit/tools/tile_canvas.h"
#include "core/edit/variety.h"

#include <bitset>
#include <deque>
#include <limits>

namespace stile {
namespace {

/// The cells of any grid as rows and columns of squares, each beside those that share its edges.
/// As in Tiled, the rows of a staggered or hexagonal grid run as an isometric one's do.
class Squares {
public:
    explicit Squares(const Grid& grid) : grid_(grid), toPixels_(grid.tilesToPixels()) {
        if (!grid.isStaggered())
            return;
        const Point shifted = grid.staggerAxis == StaggerAxis::X ? Point{1, 0} : Point{0, 1};
        const Vec2 apart = middleOf(shifted) - middleOf({});
        const Vec2 step{std::abs(apart.x), std::abs(apart.y)};
        toPixels_ = {step, {-step.x, step.y}, middleOf({}) - Vec2{0, step.y}};
    }

    const Affine& toPixels() const { return toPixels_; }
    Point of(Point cell) const { return floorToPoint(toPixels_.inverse()(middleOf(cell))); }
    Point cellOf(Point square) const {
        return grid_.cellAt(toPixels_(toVec(square) + Vec2{0.5, 0.5}));
    }

private:
    Vec2 middleOf(Point cell) const { return boundsOf(grid_.cellOutline(cell)).centre(); }

    Grid grid_;
    Affine toPixels_;
};

/// Terrain lives on a lattice twice as fine as the squares: at their corners and their edges'
/// middles. These lead from a square's top left corner to its points, in the order of a WangId.
constexpr std::array<Point, 8> latticeOffsets{
    {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

constexpr Point latticePoint(Point square, std::size_t index) {
    return square + square + latticeOffsets[index];
}

constexpr IntRect squaresSharing(Point point) {
    return IntRect::spanning({(point.x - 1) >> 1, (point.y - 1) >> 1},
                             {point.x >> 1, point.y >> 1});
}

/// Paints one terrain, choosing tiles that join their neighbours.
class TerrainPainter {
public:
    TerrainPainter(const Workspace& workspace, const TilesetRef& tileset, const WangSet& set)
        : canvas_(workspace), squares_(workspace.level.grid), firstGid_(tileset.firstGid),
          set_(&set) {
        for (const auto& entry : set.tiles)
            for (const std::uint8_t a : entry.second)
                for (const std::uint8_t b : entry.second)
                    joined_[a].set(b);
    }

    const TileCanvas& canvas() const { return canvas_; }

    /// The points that a dab at `pixel` colours: the nearest or, if `whole`, those of its cell.
    std::vector<Point> pointsAt(Vec2 pixel, bool whole) const {
        const Point square = squares_.of(canvas_.cellAt(pixel));
        std::vector<Point> points;
        for (std::size_t i = 0; i < latticeOffsets.size(); ++i)
            if (uses(i))
                points.push_back(latticePoint(square, i));
        if (whole || set_->type == WangSet::Type::Mixed)
            return points;
        const auto nearer = [&](Point a, Point b) {
            return distance(toPixels(a), pixel) < distance(toPixels(b), pixel);
        };
        return {*std::ranges::min_element(points, nearer)};
    }

    /// A stroke that crosses a square from corner to corner takes in a third, or its ends would
    /// be two islands.
    std::optional<Point> cornerBetween(Point from, Point to) const {
        const bool across = std::abs(to.x - from.x) == 2 && std::abs(to.y - from.y) == 2;
        if (!across || set_->type != WangSet::Type::Corner)
            return std::nullopt;
        return std::max(Point{from.x, to.y}, Point{to.x, from.y});
    }

    /// What erasing `colour` leaves: nothing, if the set has tiles for that, and otherwise the
    /// terrain that joins the most others.
    std::uint8_t groundUnder(std::uint8_t colour) const {
        for (const auto& [tile, id] : set_->tiles)
            for (std::size_t i = 0; i < id.size(); ++i)
                if (uses(i) && id[i] == 0 && std::ranges::count(id, colour) > 0)
                    return 0;
        const auto others = [](const std::bitset<256>& joins) { return (joins >> 1).count(); };
        const auto ground =
            std::max_element(joined_.begin() + 1, joined_.end(),
                             [&](const auto& a, const auto& b) { return others(a) < others(b); });
        return others(*ground) > 1 ? static_cast<std::uint8_t>(ground - joined_.begin()) : 0;
    }

    bool isBare(Point point) const {
        bool bare = true;
        squaresSharing(point).forEach([&](Point square) {
            bare = bare && terrainOf(canvas_.cells().at(squares_.cellOf(square))) == WangId{};
        });
        return bare;
    }

    Vec2 toPixels(Point point) const {
        return squares_.toPixels()(toVec(point) / 2) + canvas_.offset();
    }

    void paint(std::span<const Point> points, std::uint8_t colour) {
        std::map<Point, std::uint8_t> fixed;
        std::deque<Point> pending;
        const auto fix = [&](Point point, std::uint8_t value) {
            fixed[point] = value;
            squaresSharing(point).forEach([&](Point square) { pending.push_back(square); });
        };
        for (const Point point : points)
            fix(point, colour);
        // Where no tile joins two terrains a third has to come between, which moves the next cells.
        // A set that lacks tiles could spread that for ever.
        constexpr int mostSteps = 2000;
        for (int step = 0; step < mostSteps && !pending.empty(); ++step, pending.pop_front()) {
            const Point square = pending.front();
            const Point cell = squares_.cellOf(square);
            const WangId before = terrainOf(canvas_.cells().at(cell));
            const Cell chosen = bestTile(square, cell, before, fixed);
            canvas_.paint([&](auto set) { set(cell, chosen); });
            const WangId after = terrainOf(canvas_.cells().at(cell));
            for (std::size_t i = 0; i < after.size(); ++i)
                if (uses(i) && before[i] != 0 && after[i] != before[i] &&
                    !fixed.contains(latticePoint(square, i)))
                    fix(latticePoint(square, i), after[i]);
        }
    }

private:
    bool uses(std::size_t index) const { return usesMark(set_->type, index); }

    WangId terrainOf(Cell cell) const {
        const auto found =
            cell.gid() < firstGid_ ? set_->tiles.end() : set_->tiles.find(cell.gid() - firstGid_);
        WangId id{};
        for (std::size_t i = 0; i < id.size() && found != set_->tiles.end(); ++i) {
            std::size_t to = cell.has(Cell::flipDiagonal) ? (14 - i) % 8 : i;
            to = cell.has(Cell::flipX) ? (8 - to) % 8 : to;
            to = cell.has(Cell::flipY) ? (12 - to) % 8 : to;
            id[to] = found->second[i];
        }
        return id;
    }

    Cell bestTile(Point square, Point cell, const WangId& before,
                  const std::map<Point, std::uint8_t>& fixed) const {
        constexpr int brokenPromise = 100;
        WangId wanted = before;
        std::array<int, 8> penalty{};
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const auto found = fixed.find(latticePoint(square, i));
            wanted[i] = found == fixed.end() ? before[i] : found->second;
            penalty[i] = !uses(i) ? 0 : found == fixed.end() ? 1 : brokenPromise;
        }
        if (wanted == before)
            return canvas_.cells().at(cell);
        if (wanted == WangId{})
            return {};
        std::vector<Cell> best;
        int lowest = std::numeric_limits<int>::max();
        for (const auto& [tile, id] : set_->tiles) {
            int cost = 0;
            for (std::size_t i = 0; i < id.size(); ++i)
                cost += id[i] == wanted[i] ? 0 : penalty[i] * (joined_[id[i]][wanted[i]] ? 1 : 3);
            if (cost < lowest)
                best.clear();
            if (cost <= lowest)
                best.push_back({firstGid_ + tile});
            lowest = std::min(lowest, cost);
        }
        return lowest < brokenPromise ? pickAt(canvas_.level(), best, cell)
                                      : canvas_.cells().at(cell);
    }

    TileCanvas canvas_;
    Squares squares_;
    std::uint32_t firstGid_;
    const WangSet* set_;
    /// The terrains that share a tile. Changing a point to one that its neighbours cannot join
    /// spreads.
    std::array<std::bitset<256>, 256> joined_;
};

std::optional<Drag> pressTerrain(const Workspace& workspace, const Pointer& start) {
    const TerrainChoice choice = workspace.options.terrain;
    const auto& tilesets = workspace.level.tilesets;
    if (choice.colour == 0 || choice.tileset >= tilesets.size() ||
        choice.wangSet >= tilesets[choice.tileset].tileset->wangSets.size())
        return std::nullopt;
    const TilesetRef& tileset = tilesets[choice.tileset];
    TerrainPainter painter(workspace, tileset, tileset.tileset->wangSets[choice.wangSet]);
    const bool erasing = start.button != Button::Left;
    const std::uint8_t colour = erasing ? painter.groundUnder(choice.colour) : choice.colour;
    const double stride = workspace.level.grid.tileSize.height / 4.0;
    return Drag{
        erasing ? "Erase terrain" : "Paint terrain",
        [painter, erasing, colour, stride, last = start.at,
         lastPoint = painter.pointsAt(start.at, false).front()](const Pointer& pointer) mutable {
            const Vec2 from = std::exchange(last, pointer.at);
            const int steps = std::max(1, ceilToInt(distance(from, last) / stride));
            for (int step = 1; step <= steps; ++step) {
                const Vec2 at = lerp(from, last, static_cast<double>(step) / steps);
                std::vector<Point> points = painter.pointsAt(at, pointer.shift);
                const Point before = std::exchange(lastPoint, points.front());
                if (const auto corner = painter.cornerBetween(before, lastPoint);
                    corner && points.size() == 1)
                    points.push_back(*corner);
                if (erasing)
                    std::erase_if(points, [&](Point point) { return painter.isBare(point); });
                painter.paint(points, colour);
            }
            Outcome outcome = painter.canvas().outcome();
            for (const Point point : painter.pointsAt(last, pointer.shift))
                outcome.marks.handles.push_back({Handle::Role::NewVertex, painter.toPixels(point)});
            painter.canvas().warnIfHidden(outcome.marks, pointer);
            if (outcome.hints.empty())
                outcome.hints = {
                    {"Drag", "paint terrain"}, {"Shift", "whole cells"}, {"Right drag", "erase"}};
            return outcome;
        }};
}

Outcome hoverTerrain(const Workspace& workspace, const Pointer& pointer) {
    Pointer left = pointer;
    left.button = Button::Left;
    const auto drag = pressTerrain(workspace, left);
    return drag ? drag->update(left) : Outcome{.hints = {{"", "Choose a terrain in the palette"}}};
}

} // namespace

const Tool tools::terrain{"terrain",    "Terrain",   "T", {}, Tool::Palette::Terrains,
                          pressTerrain, hoverTerrain};

} // namespace stile
