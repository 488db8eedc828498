#include "tests/bench/commands/dimensions.h"

#include "core/io/image_file.h"
#include "core/io/images/png.h"
#include "core/level/fields.h"
#include "tests/support/folders.h"
#include "tests/support/large_level.h"

#include <fmt/format.h>

#include <numeric>
#include <random>

namespace stile::bench {
namespace {

constexpr int tile = 16;

ImageRef starterSheet() {
    ImageRef sheet{test::sourcePath("resources/art/top-down.png")};
    sheet.size = measureImageFile(sheet).value();
    return sheet;
}

/// A square of painted ground with a spawn in its corner, to which things are added at random.
class Ground {
public:
    explicit Ground(int side, std::vector<double> fills = {1},
                    Orientation orientation = Orientation::Orthogonal)
        : level(test::makeLevel({.size = {side, side},
                                 .fills = std::move(fills),
                                 .objects = 0,
                                 .orientation = orientation,
                                 .sheet = starterSheet()})),
          layer(level.layers.back().id) {
        add({.shape = Shape::Point, .className = "spawn", .position = {24, 24}});
    }

    int below(int limit) { return static_cast<int>(random_() % limit); }
    /// Clear of the spawn and of the edges.
    Vec2 anywhere() {
        const int room = (level.grid.size.width - 8) * tile;
        return toVec(Point{4 * tile + below(room), 4 * tile + below(room)});
    }
    ObjectId add(Object object) { return level.addObject(layer, std::move(object)); }
    void addProp(Properties properties = {}) {
        add({.shape = Shape::Tile,
             .cell = {1U + below(64)},
             .position = anywhere(),
             .size = {tile, tile},
             .properties = std::move(properties)});
    }

    Level level;
    LayerId layer;

private:
    std::mt19937 random_{7};
};

/// The side of a square with `area` in it.
int sideFor(double area) {
    return ceilToInt(std::sqrt(area));
}

/// Calls `add(ground)` so many times.
template <class Add>
Level repeated(Ground ground, int count, Add add) {
    for (int i = 0; i < count; ++i)
        add(ground);
    return std::move(ground.level);
}

Level cells(int count) {
    return Ground(sideFor(count), {1, 0.5, 0.2, 0.05}).level;
}

Level sortedCells(int count) {
    Level level = Ground(sideFor(count), {1, 0.3, 0.1}, Orientation::Isometric).level;
    for (std::size_t i = 1; i < level.layers.size(); ++i)
        fields::sorted.set(level.layers[i].properties, true);
    return level;
}

Level props(int count) {
    return repeated(Ground(256), count, [](Ground& ground) { ground.addProp(); });
}

/// They block, cast shadows and now and then intersect. The ground grows with them.
Level boxes(int count) {
    Ground ground(sideFor(count * 8.0), {}, Orientation::Isometric);
    fields::sorted.set(ground.level.layers.back().properties, true);
    setProperty(ground.level.properties, "shadows", 0.4);
    return repeated(std::move(ground), count, [](Ground& each) {
        each.addProp(
            {{"box_x", 0.5 + each.below(2)}, {"box_y", 0.5}, {"box_z", 8.0}, {"solid", true}});
    });
}

/// In an order that has nothing to do with their ids, as after years of editing.
Level references(int count) {
    Ground ground(128);
    const std::uint32_t first = ground.level.nextObjectId;
    std::vector<std::uint32_t> ids(count);
    std::iota(ids.begin(), ids.end(), first);
    for (int i = 1; i < count; ++i)
        std::swap(ids[i], ids[ground.below(i + 1)]);
    for (const std::uint32_t id : ids)
        ground.level.layers.back().as<ObjectLayer>()->objects.append(
            {.id = ObjectId{id},
             .className = "trigger",
             .position = ground.anywhere(),
             .size = {8, 8},
             .properties = {{"opens", ObjectId{first + ground.below(count)}}}});
    ground.level.nextObjectId += count;
    return ground.level;
}

Level layers(int count) {
    return repeated(Ground(32), count / 2, [](Ground& ground) {
        TileLayer tiles;
        tiles.cells.set(ground.level.grid.cellAt(ground.anywhere()), Cell{1U + ground.below(64)});
        ground.level.addLayer({{.name = "Tiles"}, std::move(tiles)});
        ground.layer = ground.level.addLayer({{.name = "Props"}, ObjectLayer{}});
        ground.addProp();
    });
}

/// Each has an image of its own, which is stored in the level, and is in use.
Level tilesets(int count) {
    return repeated(Ground(128), count, [](Ground& ground) {
        std::vector<TilesetRef>& all = ground.level.tilesets;
        const Size size{tile, tile};
        const std::uint32_t gid = all.back().firstGid + all.back().tileset->idLimit();
        const ImageRef image{
            {}, size, {}, Shared(io::plainPng(size, Colour::rgb(gid * 97))), "png"};
        all.push_back(
            {gid, Shared(Tileset{.name = std::to_string(gid), .image = image, .tileSize = size})});
        ground.level.layers.front().as<TileLayer>()->cells.set(
            ground.level.grid.cellAt(ground.anywhere()), Cell{gid});
    });
}

/// On the level, a layer, a tile and a prop.
Level properties(int count) {
    Properties many;
    for (std::int64_t i = 0; i < count / 4; ++i)
        many.push_back({fmt::format("number {}", i), i});
    Ground ground(64);
    ground.level.properties = ground.level.layers.front().properties = many;
    ground.level.tilesets.front().tileset.edit().tiles[0].properties = many;
    ground.addProp(many);
    return ground.level;
}

/// A wall around a lake with a wavy shore.
Level polygonPoints(int count) {
    Ground ground(256, {});
    Object lake{.shape = Shape::Polygon, .className = "wall", .position = {2048, 2048}};
    for (int i = 0; i < count; ++i)
        lake.points.push_back(direction({360.0 * i / count}) * (1800 + 40 * std::sin(i * 0.7)));
    ground.add(std::move(lake));
    return ground.level;
}

/// Islands of one chunk each, far apart.
Level chunks(int count) {
    Ground ground(16);
    ground.level.infinite = true;
    const int across = sideFor(count);
    for (int i = 0; i < count; ++i)
        IntRect::at({i % across * 64, (i / across - across / 2) * 64}, {16, 16})
            .forEach([&](Point at) {
                ground.level.layers.front().as<TileLayer>()->cells.set(at,
                                                                       Cell{1U + ground.below(64)});
            });
    return ground.level;
}

Level stairs(int count) {
    return repeated(Ground(sideFor(count * 40.0), {}), count, [](Ground& ground) {
        ground.add({.className = "stair",
                    .position = ground.anywhere(),
                    .size = {32, 16},
                    .properties = {{"angle", 45.0}, {"rise", 16.0 * ground.below(2)}}});
    });
}

Level goals(int count) {
    return repeated(Ground(64), count, [](Ground& ground) {
        ground.add({.className = "goal", .position = ground.anywhere(), .size = {16, 16}});
    });
}

Level lights(int count) {
    Ground ground(64);
    setProperty(ground.level.properties, "time_of_day", 23.0);
    return repeated(std::move(ground), count, [](Ground& each) {
        each.add({.shape = Shape::Point, .className = "light", .position = each.anywhere()});
    });
}

Level texts(int count) {
    return repeated(Ground(64), count, [](Ground& ground) {
        ground.add({.shape = Shape::Text,
                    .position = ground.anywhere(),
                    .size = {80, 20},
                    .text = Shared(Text{fmt::format("Room {}", ground.below(1000))})});
    });
}

Level railways(int count) {
    return repeated(Ground(sideFor(count * 40.0), {}), count, [](Ground& ground) {
        const Vec2 start = ground.anywhere();
        const ObjectId track = ground.add({.shape = Shape::Polyline,
                                           .className = "track",
                                           .position = start,
                                           .points = {{}, {48, 0}, {48, 48}}});
        ground.add({.shape = Shape::Point,
                    .className = "train",
                    .position = start,
                    .properties = {{"track", track}}});
    });
}

std::string ldtkLevel(int number, int side) {
    std::mt19937 random(number);
    std::vector<std::string> tiles;
    std::vector<std::string> entities;
    std::vector<unsigned> values;
    IntRect::at({}, {side, side}).forEach([&](Point at) {
        const std::string px = fmt::format(R"("px":[{},{}])", at.x * tile, at.y * tile);
        values.push_back(at.x > 4 && random() % 8 == 0 ? 1 : 0);
        for (unsigned deep = 1 + values.back(); deep > 0; --deep)
            tiles.push_back(
                fmt::format(R"({{{},"src":[{},0],"f":0,"a":1}})", px, random() % 8 * tile));
        if (random() % 50 == 0)
            entities.push_back(fmt::format(
                R"({{"__identifier":"Coin","iid":"{}","defUid":4,{},"width":8,"height":8}})",
                entities.size(), px));
    });
    return fmt::format(
        R"({{"identifier":"Level_{0}","pxWid":{1},"pxHei":{1},"layerInstances":[)"
        R"({{"__identifier":"Things","__type":"Entities","__gridSize":16,"layerDefUid":2,)"
        R"("entityInstances":[{3}]}},{{"__identifier":"Collisions","__type":"IntGrid",)"
        R"("__gridSize":16,"__cWid":{2},"__cHei":{2},"layerDefUid":3,"__tilesetDefUid":1,)"
        R"("intGridCsv":[{4}],"autoLayerTiles":[{5}]}}]}})",
        number, side * tile, side, fmt::join(entities, ","), fmt::join(values, ","),
        fmt::join(tiles, ","));
}

} // namespace

std::vector<Dimension> dimensions() {
    return {{"cells", 250'000, cells},
            {"sorted cells", 30'000, sortedCells},
            {"props", 20'000, props},
            {"boxes", 5'000, boxes},
            {"references", 6'000, references},
            {"layers", 500, layers},
            {"tilesets", 500, tilesets},
            {"properties", 20'000, properties},
            {"polygon points", 2'000, polygonPoints},
            {"chunks", 1'000, chunks},
            {"stairs", 1'000, stairs},
            {"goals", 100, goals},
            {"lights", 500, lights},
            {"texts", 500, texts},
            {"railways", 200, railways}};
}

std::string ldtkProject(int levels, int side) {
    std::vector<std::string> all;
    all.reserve(levels);
    for (int number = 0; number < levels; ++number)
        all.push_back(ldtkLevel(number, side));
    return fmt::format(
        R"({{"jsonVersion":"1.5.3","defs":{{"tilesets":[{{"uid":1,"relPath":"{}",)"
        R"("tileGridSize":16}}],"entities":[{{"uid":4}}],"layers":[{{"uid":2}},{{"uid":3,)"
        R"("intGridValues":[{{"value":1,"color":"#808080"}}]}}]}},"levels":[{}]}})",
        starterSheet().path, fmt::join(all, ","));
}

} // namespace stile::bench
