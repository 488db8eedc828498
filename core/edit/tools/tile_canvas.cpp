#include "core/edit/tools/tile_canvas.h"

#include "core/edit/targets.h"

namespace stile {

TileCanvas::TileCanvas(const Workspace& workspace)
    : workspace_(&workspace), level_(workspace.level),
      layer_(ensureTileLayer(level_, workspace.options)), masked_(workspace.selection.hasCells()) {
    const FlatLayer flat = *flatLayer(level_, layer_);
    offset_ = flat.offset;
    solid_ = flat.solid.value_or(false);
    if (flat.locked)
        refusal_ = "The layer is locked";
    else if (!flat.visible)
        refusal_ = "The layer is hidden";
}

IntRect TileCanvas::extent() const {
    return level_.infinite ? level_.cellBounds().united(level_.grid.cells()) : level_.grid.cells();
}

bool TileCanvas::allows(Point cell) const {
    constexpr IntRect world{{-(1 << 20), -(1 << 20)}, {1 << 20, 1 << 20}};
    return refusal_.empty() && (level_.infinite ? world : level_.grid.cells()).contains(cell) &&
           (!masked_ || !workspace_->selection.cells.at(cell).empty());
}

void TileCanvas::frame(Marks& marks, const IntRect& area, Colour colour) const {
    const Grid& grid = level_.grid;
    Polygon outline = transformed(toPolygon(toRect(area)), grid.tilesToPixels());
    if (grid.isStaggered())
        outline = area.size() == Size{1, 1} ? grid.cellOutline(area.min)
                                            : toPolygon(grid.pixelBounds(area));
    marks.area(transformed(std::move(outline), Affine::translation(offset_)), colour, 20);
}

Outcome TileCanvas::outcome() const {
    Outcome outcome;
    if (!refusal_.empty())
        outcome.hints = {{"", refusal_}};
    const Layer* before = workspace_->level.findLayer(layer_);
    if (cells() != (before ? before->as<TileLayer>()->cells : TileGrid{})) {
        outcome.level = level_;
        outcome.options = workspace_->options;
        outcome.options->layer = layer_;
    }
    return outcome;
}

Point stampCorner(const Grid& grid, const IntRect& area) {
    const bool columns = grid.staggerAxis == StaggerAxis::X;
    Point corner = area.min;
    if (grid.isStaggered() && (columns ? area.width() : area.height()) > 1)
        (columns ? corner.x : corner.y) &= ~1;
    return corner;
}

std::vector<Point> cellsOnLine(Point from, Point to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(floorToPoint(
            lerp(toVec(from), toVec(to), static_cast<double>(step) / steps) + Vec2{0.5, 0.5}));
    return cells;
}

namespace {

/// Cells that share an edge, on a grid where that depends on the row or column.
std::vector<Point> staggeredNeighbours(const Grid& grid, Point cell) {
    const Polygon outline = grid.cellOutline(cell);
    const Vec2 centre = boundsOf(outline).centre();
    std::vector<Point> neighbours;
    for (std::size_t i = 0; i < outline.size(); ++i)
        neighbours.push_back(grid.cellAt(outline[i] + outline[(i + 1) % outline.size()] - centre));
    return neighbours;
}

/// `cell`, and the tiles that a terrain set uses in its place.
std::vector<Cell> variantsOf(const Level& level, Cell cell) {
    std::vector<Cell> variants{cell};
    const TileRef tile = level.tileOf(cell);
    if (!tile.tileset || cell.flags() != 0)
        return variants;
    for (const WangSet& set : tile.tileset->wangSets)
        if (const auto own = set.tiles.find(tile.id); own != set.tiles.end())
            for (const auto& [id, terrain] : set.tiles)
                if (terrain == own->second)
                    variants.push_back({cell.gid() - tile.id + id});
    return variants;
}

} // namespace

TileGrid floodFrom(const Level& level, const TileGrid& cells, Point start, const IntRect& limit) {
    TileGrid mask;
    const Grid& grid = level.grid;
    const auto wanted = [variants = variantsOf(level, cells.at(start))](Cell cell) {
        return std::find(variants.begin(), variants.end(), cell) != variants.end();
    };
    const auto open = [&](Point cell) {
        return limit.contains(cell) && wanted(cells.at(cell)) && mask.at(cell).empty();
    };
    std::vector<Point> seeds{start};
    std::vector<Cell> run;
    while (!seeds.empty()) {
        const Point seed = seeds.back();
        seeds.pop_back();
        if (!open(seed))
            continue;
        if (grid.isStaggered()) {
            mask.set(seed, Selection::marked);
            for (const Point next : staggeredNeighbours(grid, seed))
                seeds.push_back(next);
            continue;
        }
        int left = seed.x;
        int right = seed.x + 1;
        while (left > limit.min.x && wanted(cells.at({left - 1, seed.y})))
            --left;
        while (right < limit.max.x && wanted(cells.at({right, seed.y})))
            ++right;
        run.assign(static_cast<std::size_t>(right - left), Selection::marked);
        mask.writeRow({left, seed.y}, run);
        for (const int y : {seed.y - 1, seed.y + 1}) {
            cells.readRow({left, y}, run);
            for (std::size_t i = 0; i < run.size(); ++i)
                if (wanted(run[i]) && (i == 0 || !wanted(run[i - 1])))
                    seeds.push_back({left + static_cast<int>(i), y});
        }
    }
    return mask;
}

double chanceAt(Point cell) {
    std::uint32_t hash = static_cast<std::uint32_t>(cell.x) * 0x9e3779b1U ^
                         static_cast<std::uint32_t>(cell.y) * 0x85ebca77U;
    hash = (hash ^ hash >> 16) * 0x7feb352dU;
    hash = (hash ^ hash >> 15) * 0x846ca68bU;
    return (hash ^ hash >> 16) / 4294967296.0;
}

Cell pickAt(const Level& level, std::span<const Cell> choices, Point cell) {
    const auto weight = [&](Cell choice) {
        const Tile* tile = level.tileOf(choice).tile();
        return choice.empty() ? 0 : tile ? tile->probability : 1;
    };
    double total = 0;
    for (const Cell choice : choices)
        total += weight(choice);
    double remaining = chanceAt(cell) * total;
    for (const Cell choice : choices)
        if ((remaining -= weight(choice)) < 0)
            return choice;
    return choices.empty() ? Cell{} : choices.front();
}

} // namespace stile
