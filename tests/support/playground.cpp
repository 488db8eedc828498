#include "tests/support/playground.h"

#include "core/level/fields.h"

namespace stile::test {
namespace {

void setAll(Properties& properties, Playground::Values values) {
    for (const Playground::Value& value : values)
        setProperty(properties, value.property.name, value.property.value);
}

} // namespace

Playground::Playground(View view, Size cells, Values settings) {
    const bool isometric = view == View::Isometric;
    level.grid = {isometric ? Orientation::Isometric : Orientation::Orthogonal,
                  cells,
                  {isometric ? 64 : 32, 32}};
    fields::view.set(level.properties, view);
    set({{"actor_width", 16}, {"actor_height", 24}, {"speed", 120}});
    set(settings);
    level.addTileset({.image = {"/tiles.png", {4096, 4096}}, .tileSize = level.grid.tileSize});
    objects_ = level.addLayer({{}, ObjectLayer{}});
    layer();
}

void Playground::set(Values settings) {
    setAll(level.properties, settings);
}

LayerId Playground::layer(Values properties) {
    Layer added{{}, TileLayer{}};
    setAll(added.properties, properties);
    return tiles_ = level.addLayer(std::move(added));
}

void Playground::put(Point position, Cell cell) {
    level.findLayer(tiles_)->as<TileLayer>()->cells.set(position, cell);
}

void Playground::paint(Point corner, std::initializer_list<std::string_view> rows) {
    for (const std::string_view row : rows) {
        Point position = corner;
        for (const char what : row) {
            put(position, cellFor(what));
            ++position.x;
        }
        ++corner.y;
    }
}

void Playground::fill(const IntRect& cells, char what) {
    const std::vector<Cell> row(cells.width(), cellFor(what));
    for (int y = cells.min.y; y < cells.max.y; ++y)
        level.findLayer(tiles_)->as<TileLayer>()->cells.writeRow({cells.min.x, y}, row);
}

Cell Playground::cellFor(char what) {
    if (what == ' ')
        return {};
    if (const auto known = legend_.find(what); known != legend_.end())
        return known->second;
    const auto flipped = [&](std::uint32_t flips) { return Cell{cellFor('/').bits | flips}; };
    const Cell cell = what == '#'    ? plain({{"solid", true}})
                      : what == '/'  ? slope(0, tile)
                      : what == '\\' ? flipped(Cell::flipX)
                      : what == '7'  ? flipped(Cell::flipY)
                      : what == 'F'  ? flipped(Cell::flipX | Cell::flipY)
                      : what == '-'  ? plain({{"one_way", true}})
                      : what == 'r'  ? slope(0, tile, {{"one_way", true}})
                      : what == 'H'  ? plain({{"ladder", true}})
                      : what == '^'  ? plain({{"hazard", true}})
                                     : plain();
    return legend_[what] = cell;
}

Cell Playground::addTile(Tile added) {
    TilesetRef& ref = level.tilesets.front();
    auto& tiles = ref.tileset.edit().tiles;
    const auto id = static_cast<TileId>(tiles.size());
    tiles[id] = std::move(added);
    return {ref.firstGid + id};
}

Cell Playground::slope(double left, double right, Values properties) {
    Polygon outline{{0, tile}, {0, tile - left}, {tile, tile - right}, {tile, tile}};
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    return shaped(std::move(outline), properties);
}

Cell Playground::shaped(Polygon outline, Values properties) {
    Tile added{.shapes = {{.shape = Shape::Polygon, .points = std::move(outline)}}};
    setAll(added.properties, properties);
    return addTile(std::move(added));
}

Cell Playground::plain(Values properties) {
    Tile added;
    setAll(added.properties, properties);
    return addTile(std::move(added));
}

ObjectId Playground::add(Object object, Vec2 place, Values properties) {
    const Affine toObjects = level.grid.objectsToPixels().inverse();
    object.position = toObjects(place);
    for (Vec2& corner : object.points)
        corner = toObjects.linear(corner - place);
    setAll(object.properties, properties);
    return level.addObject(objects_, std::move(object));
}

ObjectId Playground::point(const char* className, Vec2 place, Values properties) {
    return add({.shape = Shape::Point, .className = className}, place, properties);
}

ObjectId Playground::box(const char* className, const Rect& area, Values properties) {
    if (level.grid.orientation == Orientation::Isometric)
        return polygon(className, toPolygon(area), properties);
    return add({.className = className, .size = area.size()}, area.min, properties);
}

ObjectId Playground::polygon(const char* className, const Polygon& points, Values properties) {
    return add({.shape = Shape::Polygon, .className = className, .points = points}, points.front(),
               properties);
}

ObjectId Playground::polyline(const char* className, const Polygon& points, Values properties) {
    return add({.shape = Shape::Polyline, .className = className, .points = points}, points.front(),
               properties);
}

ObjectId Playground::prop(Cell cell, Vec2 anchor, Values properties) {
    return add({.shape = Shape::Tile, .cell = cell}, anchor, properties);
}

void Playground::spawn(Vec2 feet, Values properties) {
    if (spawn_ != ObjectId::None)
        level.removeObject(spawn_);
    spawn_ = point("spawn", feet, properties);
}

} // namespace stile::test
