#include "core/edit/commands/level_edits.h"

#include "core/edit/commands/layer_edits.h"
#include "core/edit/targets.h"
#include "core/edit/variety.h"
#include "core/level/building_fields.h"
#include "core/level/fields.h"
#include "core/level/placement.h"
#include "core/level/tile_cursor.h"
#include "core/level/vocabulary.h"

#include <set>

namespace stile {
namespace {

std::vector<Cell> tilesPlaying(const Level& level, fields::Part part) {
    std::vector<Cell> cells;
    if (!level.tilesets.empty())
        for (const auto& [id, tile] : level.tilesets[0].tileset->tiles)
            if (fields::part.get<fields::Part>(tile.properties) == part)
                cells.push_back({level.tilesets[0].firstGid + id});
    return cells;
}

/// The tiles that are wholly of the first terrain.
std::vector<Cell> plainGround(const Level& level) {
    std::vector<Cell> cells;
    if (level.tilesets.empty() || level.tilesets[0].tileset->wangSets.empty())
        return cells;
    for (const auto& [id, terrain] : level.tilesets[0].tileset->wangSets[0].tiles)
        if (*std::ranges::max_element(terrain) == 1 && std::ranges::count(terrain, 1) >= 4)
            cells.push_back({level.tilesets[0].firstGid + id});
    return cells;
}

/// Only those that come to lie in `kept` stay. Chunks that do not change stay shared.
void moveCells(TileGrid& cells, Point shift, const IntRect& kept) {
    const TileGrid old = cells;
    const bool moves = shift != Point{};
    if (moves)
        cells = {};
    old.forEachChunkIn(TileGrid::everywhere, [&](Point position, const TileGrid::Chunk& chunk) {
        const IntRect whole = TileGrid::cellsOf(position);
        const IntRect part = whole.intersected(kept.moved(Point{} - shift));
        if (!moves && part == whole)
            return;
        if (!moves)
            cells.editChunk(position) = {};
        for (int y = part.min.y; y < part.max.y && !part.empty(); ++y)
            cells.writeRow(
                Point{part.min.x, y} + shift,
                std::span(chunk).subspan(TileGrid::indexInChunk({part.min.x, y}), part.width()));
    });
}

} // namespace

Level makeLevel(View view, Size size, Size tileSize, std::vector<Tileset> tilesets) {
    Level level;
    level.grid = {view == View::Isometric ? Orientation::Isometric : Orientation::Orthogonal, size,
                  tileSize};
    fields::view.set(level.properties, view);
    for (Tileset& tileset : tilesets)
        level.addTileset(std::move(tileset));

    const int groundRow = std::max(0, size.height - 4);
    const bool side = view == View::Side;
    const std::vector<Cell> top =
        side ? tilesPlaying(level, fields::Part::Top) : plainGround(level);
    const std::vector<Cell> fill = side ? tilesPlaying(level, fields::Part::Fill) : top;
    TileLayer ground;
    TileWriter cells(ground.cells);
    const TilePicker tops(level, top);
    const TilePicker fills(level, fill);
    IntRect{{0, side ? groundRow : 0}, {size.width, size.height}}.forEach(
        [&](Point cell) { cells.set(cell, (cell.y == groundRow ? tops : fills).at(cell)); });

    if (side) {
        level.background = Colour::rgb(0x9fd4ef);
        level.addLayer(makeLayer("Background", TileLayer{}));
    }
    level.addLayer(makeLayer("Ground", std::move(ground)));
    for (Layer layer :
         {makeLayer(side ? "Details" : "Walls", TileLayer{}), makeLayer("Props", ObjectLayer{})}) {
        if (!side)
            fields::sorted.set(layer.properties, true);
        level.addLayer(std::move(layer));
    }
    Object spawn{.shape = Shape::Point, .className = std::string(classes::spawn)};
    const Point spawnCell = side ? Point{std::min(3, size.width / 2), groundRow}
                                 : Point{size.width / 2, size.height * 3 / 4};
    spawn.position =
        level.grid.objectsToPixels().inverse()(level.grid.tilesToPixels()(toVec(spawnCell)));
    level.addObject(level.addLayer(makeLayer("Objects", ObjectLayer{})), std::move(spawn));
    return level;
}

void resizeLevel(Level& level, Size size, Point shift) {
    const Grid before = level.grid;
    if (int& along = before.staggerAxis == StaggerAxis::X ? shift.x : shift.y; before.isStaggered())
        along -= along % 2;
    level.grid.size = size;
    const Vec2 moved = before.tileOrigin(shift) - before.tileOrigin({});
    const Vec2 originMoved = level.grid.tileOrigin({}) - before.tileOrigin({});
    forEachLayer(level.layers, [&](Layer& layer) {
        if (auto* tiles = layer.as<TileLayer>()) {
            moveCells(tiles->cells, shift,
                      level.infinite ? TileGrid::everywhere : level.grid.cells());
        } else if (auto* content = layer.as<ObjectLayer>(); content && shift != Point{}) {
            for (auto each = content->objects.begin(); each != content->objects.end(); ++each)
                moveBy(level.grid, content->objects.editAt(each.slot()), moved);
        } else if (layer.as<ImageLayer>()) {
            layer.offset += moved + originMoved;
        }
    });
}

void removeObjectsOutside(Level& level) {
    if (level.infinite)
        return;
    const Level before = level;
    const Grid& grid = before.grid;
    const Affine toTiles = grid.tilesToPixels().inverse();
    const Rect inside =
        grid.isStaggered() ? toTiles.bounds(grid.pixelBounds(grid.cells())) : toRect(grid.cells());
    const auto removeIf = [&](const auto& goes) {
        for (const FlatLayer& flat : flatLayers(before)) {
            const auto* content = flat.layer->as<ObjectLayer>();
            if (!content)
                continue;
            ObjectList& objects = level.findLayer(flat.layer->id)->as<ObjectLayer>()->objects;
            for (auto each = content->objects.begin(); each != content->objects.end(); ++each)
                if (goes(Located{flat, each.slot(), &*each}, fields::artOf.get(each->properties)))
                    objects.eraseAt(each.slot());
        }
    };
    std::set<ObjectId> gone;
    removeIf([&](const Located& located, ObjectId artOf) {
        const bool goes =
            artOf == ObjectId::None &&
            !boundsOf(transformed(outlineOf(before, located), toTiles)).touches(inside);
        if (goes)
            gone.insert(located.object->id);
        return goes;
    });
    removeIf([&](const Located&, ObjectId artOf) { return gone.contains(artOf); });
}

void setInfinite(Level& level, bool infinite) {
    if (level.infinite && !infinite) {
        IntRect needed = level.cellBounds().united(level.grid.cells());
        // An odd shift would change which rows of a staggered grid are pushed out.
        if (level.grid.isStaggered())
            needed.min = {needed.min.x & ~1, needed.min.y & ~1};
        resizeLevel(level, needed.size(), Point{} - needed.min);
    }
    level.infinite = infinite;
}

} // namespace stile
