#include "core/edit/gizmos/cell_marks.h"

#include "core/level/movement_fields.h"
#include "core/level/tile_cursor.h"
#include "core/motion/blockers.h"

#include <set>

namespace stile {
namespace {

constexpr Colour ladderColour = Colour::rgb(0x5cc8ff);
constexpr Colour hazardColour = Colour::rgb(0xff5cd6);

double cellScreenSize(const Grid& grid, const MarkOptions& options) {
    return std::min(grid.tileSize.width, grid.tileSize.height) / options.pixel;
}

/// Joins shapes into one outline: an edge that two of them share is inside, and goes.
class Outliner {
public:
    void add(Polygon shape) {
        if (signedArea(shape) < 0)
            std::ranges::reverse(shape);
        for (std::size_t i = 0; i < shape.size(); ++i) {
            const Point from = key(shape[i]);
            const Point to = key(shape[(i + 1) % shape.size()]);
            if (edges_.erase({to, from}) == 0)
                edges_.insert({from, to});
        }
        index_.insert(boundsOf(shape), shapes_.size());
        shapes_.push_back(std::move(shape));
    }

    /// Clockwise round the shapes, so the outside is on each edge's left.
    std::vector<Segment> edges() const {
        std::vector<Segment> segments;
        for (const auto& [from, to] : edges_)
            if (const Segment edge{toVec(from) / precision, toVec(to) / precision}; !isBuried(edge))
                segments.push_back(edge);
        return segments;
    }

private:
    static constexpr double precision = 8;
    static Point key(Vec2 point) { return floorToPoint(point * precision + Vec2{0.5, 0.5}); }

    bool isBuried(const Segment& edge) const {
        const Vec2 outside =
            lerp(edge.from, edge.to, 0.5) - perpendicular(normalised(edge.to - edge.from)) / 4;
        bool buried = false;
        index_.forEachTouching({outside, outside}, [&](std::size_t i) {
            buried = buried || contains(shapes_[i], outside);
        });
        return buried;
    }

    std::set<std::pair<Point, Point>> edges_;
    std::vector<Polygon> shapes_;
    SpatialIndex<std::size_t> index_{64};
};

void markBlocker(Marks& marks, Outliner& solids, Blocker blocker) {
    if (blocker.blocks && blocker.closed && !blocker.oneWay && !blocker.hazard) {
        solids.add(blocker.outline);
        marks.lines.push_back(
            {std::move(blocker.outline), colours::solid.withAlpha(0), true, 45, 0});
        return;
    }
    const Colour colour = blocker.hazard   ? hazardColour
                          : blocker.ladder ? ladderColour
                          : blocker.oneWay ? colours::oneWay
                                           : colours::surface;
    marks.lines.push_back({std::move(blocker.outline), colour, blocker.closed,
                           static_cast<std::uint8_t>(blocker.closed ? 50 : 0), 1.25});
}

} // namespace

void markGrid(Marks& marks, const Level& level, const MarkOptions& options) {
    const Grid& grid = level.grid;
    if (cellScreenSize(grid, options) < (grid.isStaggered() ? 12 : 6))
        return;
    IntRect cells = grid.cellsTouching(options.visible);
    if (!level.infinite)
        cells = cells.intersected(grid.cells());
    constexpr Colour colour{10, 12, 18, 80};
    if (grid.isStaggered()) {
        cells.forEach([&](Point cell) {
            marks.lines.push_back({grid.cellOutline(cell), colour, true, 0, 0});
        });
        return;
    }
    const Affine toPixels = grid.tilesToPixels();
    const auto rule = [&](Point from, Point to) {
        marks.lines.push_back({{toPixels(toVec(from)), toPixels(toVec(to))}, colour, false, 0, 0});
    };
    for (int x = cells.min.x; x <= cells.max.x && !cells.empty(); ++x)
        rule({x, cells.min.y}, {x, cells.max.y});
    for (int y = cells.min.y; y <= cells.max.y && !cells.empty(); ++y)
        rule({cells.min.x, y}, {cells.max.x, y});
}

void markCollision(Marks& marks, const Level& level, const ObjectIndex& index,
                   const MarkOptions& options) {
    if (cellScreenSize(level.grid, options) < 8)
        return;
    Outliner solids;
    for (const FlatLayer& flat : flatLayers(level)) {
        if (const auto* tiles = flat.layer->as<TileLayer>(); tiles && flat.solid != false) {
            tiles->cells.forEachIn(
                level.grid.cellsTouching(options.visible.moved(-flat.offset)).grown(1),
                [&](Point cell, Cell) {
                    for (Blocker& blocker : blockersOfCell(level, flat, cell))
                        markBlocker(marks, solids, std::move(blocker));
                });
        }
    }
    for (const auto sort : {ObjectIndex::Sort::Props, ObjectIndex::Sort::Shapes})
        for (const Located& located : index.touching(level, sort, options.visible))
            for (Blocker& blocker : blockersOfObject(level, located.layer, *located.object))
                markBlocker(marks, solids, std::move(blocker));

    const bool side = viewOf(level) == View::Side;
    const double flattest = direction({fields::maxSlope.get(level.properties, level)}).x;
    for (const Segment& edge : solids.edges()) {
        const bool walkable = side && normalised(edge.to - edge.from).x >= flattest - 1e-6;
        marks.lines.push_back({{edge.from, edge.to},
                               walkable ? colours::surface : colours::solid,
                               false,
                               0,
                               walkable ? 2.0 : 1.0});
    }
}

void markCells(Marks& marks, const Grid& grid, const TileGrid& mask, Vec2 offset, Colour colour,
               const MarkOptions& options) {
    const Affine toPixels = Affine::translation(offset) * grid.tilesToPixels();
    if (cellScreenSize(grid, options) < (grid.isStaggered() ? 8 : 3)) {
        if (const IntRect bounds = mask.bounds(); !bounds.empty())
            marks.area(grid.isStaggered() ? toPolygon(grid.pixelBounds(bounds).moved(offset))
                                          : transformed(toPolygon(toRect(bounds)), toPixels),
                       colour);
        return;
    }
    const IntRect visible = grid.cellsTouching(options.visible.moved(-offset));
    TileReader cells(mask);
    mask.forEachIn(visible, [&](Point cell, Cell) {
        if (grid.isStaggered()) {
            marks.lines.push_back({transformed(grid.cellOutline(cell), Affine::translation(offset)),
                                   colour, true, 60, 0});
            return;
        }
        constexpr std::array<Point, 4> outward{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        for (std::size_t side = 0; side < outward.size(); ++side) {
            const auto onEdge = [&](Point at) {
                return visible.contains(at) && !cells.at(at).empty() &&
                       cells.at(at + outward[side]).empty();
            };
            // One line goes along the whole of a straight edge, from its first cell.
            const std::size_t next = (side + 1) % outward.size();
            if (!onEdge(cell) || onEdge(cell - outward[next]))
                continue;
            Point last = cell;
            while (onEdge(last + outward[next]))
                last = last + outward[next];
            const auto corners = toRect(IntRect::spanning(cell, last)).corners();
            marks.lines.push_back(
                {{toPixels(corners[side]), toPixels(corners[next])}, colour, false, 0, 2});
        }
    });
}

} // namespace stile
