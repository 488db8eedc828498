#include "tests/core/io/files.h"

namespace stile::test {
namespace {

const Object& objectOf(const Level& level, std::uint32_t id) {
    return *level.findObject(ObjectId{id});
}

TEST(Tiled, ReadsTheMapAndEveryEncoding) {
    const Level level = loadFixture("everything.tmx");
    EXPECT_EQ(level.className, "Dungeon");
    EXPECT_EQ(level.renderOrder, RenderOrder::LeftUp);
    EXPECT_EQ(level.background, (Colour{0x10, 0x20, 0x30, 0x80}));
    EXPECT_EQ(level.nextObjectId, 40U);
    EXPECT_EQ(
        cellsOf(level, "csv"),
        (Bits{1, 0, Cell::flipX | 2, Cell::flipY | Cell::flipDiagonal | 3, Cell::turn120 | 4, 16}));
    for (const char* name : {"xml", "base64", "gzip", "zlib", "zstd"})
        EXPECT_EQ(cellsOf(level, name), (Bits{1, 0, 2, 3, 4, Cell::flipX | 5})) << name;
    EXPECT_EQ(layerNamed(level, "zstd").as<TileLayer>()->encoding, CellEncoding::Zstd);
    EXPECT_EQ(layerNamed(level, "csv").blendMode, "multiply");

    const Layer& group = layerNamed(level, "packed");
    EXPECT_EQ(group.offset, (Vec2{1.5, -2}));
    EXPECT_EQ(group.parallax, (Vec2{0.5, 1}));
    EXPECT_EQ(group.tint, Colour::rgb(0xff8000));
    EXPECT_TRUE(group.locked && !group.visible);
    EXPECT_EQ(layerNamed(level, "sky").as<ImageLayer>()->image.path, fixture("sheet.png"));
}

TEST(Tiled, ReadsEveryPropertyType) {
    const Properties all = loadFixture("everything.tmx").properties;
    EXPECT_EQ(propertyOf<std::string>(all, "title"), "Größe <b> & \"co\"");
    EXPECT_EQ(propertyOf<std::string>(all, "story"), "one\ntwo");
    EXPECT_EQ(propertyOf<std::int64_t>(all, "count"), -7);
    EXPECT_EQ(propertyOf<double>(all, "speed"), 1.25);
    EXPECT_TRUE(propertyOf<bool>(all, "dark"));
    EXPECT_EQ(propertyOf<std::optional<Colour>>(all, "fog"), (Colour{0, 0, 255, 0x7f}));
    EXPECT_FALSE(propertyOf<std::optional<Colour>>(all, "none"));
    EXPECT_EQ(propertyOf<FilePath>(all, "music").path, fixture("sound/theme.ogg"));
    EXPECT_EQ(propertyOf<ObjectId>(all, "boss"), ObjectId{3});
    EXPECT_EQ(propertyOf<double>(propertyOf<ClassValue>(all, "loot").members, "weight"), 2);
    const Properties waves = propertyOf<ListValue>(all, "waves").items;
    EXPECT_EQ(std::get<std::string>(std::get<ListValue>(waves.at(1).value).items.at(0).value),
              "bat");
}

TEST(Tiled, ReadsTilesets) {
    const Level level = loadFixture("everything.tmx");
    const Tileset& sheet = *level.tilesets.at(0).tileset;
    EXPECT_EQ(sheet, valueOf(loadTileset(fixture("sheet.tsx"))));
    EXPECT_EQ(sheet.drawOffset, (Point{0, 2}));
    EXPECT_EQ(sheet.tiles.at(1).shapes.at(0).points, (Polygon{{0, 0}, {16, -16}, {16, 0}}));
    EXPECT_EQ(sheet.tiles.at(1).animation.at(1), (AnimationFrame{2, 250}));
    EXPECT_EQ(sheet.wangSets.at(0).tiles.at(3), (WangId{0, 1, 0, 2, 0, 2, 0, 1}));

    const Tileset& loose = *level.tilesets.at(1).tileset;
    EXPECT_EQ(loose.displayOrder, (std::vector<TileId>{7, 2}));
    EXPECT_EQ(loose.rectOf(7), IntRect::at({2, 4}, {8, 6}));
    EXPECT_EQ(loose.tiles.at(2).className, "crate");
    EXPECT_EQ(loose.imageOf(2).colourKey, Colour::rgb(0xff00ff));
    EXPECT_TRUE(loose.drawAtGridSize && loose.keepAspect);
}

TEST(Tiled, ReadsObjects) {
    const Level level = loadFixture("everything.tmx");
    const std::pair<std::uint32_t, Shape> shapes[] = {
        {1, Shape::Point},   {2, Shape::Ellipse},  {3, Shape::Rectangle}, {4, Shape::Capsule},
        {5, Shape::Polygon}, {6, Shape::Polyline}, {7, Shape::Text},      {8, Shape::Tile}};
    for (const auto& [id, shape] : shapes)
        EXPECT_EQ(objectOf(level, id).shape, shape) << id;
    EXPECT_EQ(objectOf(level, 1).className, "spawn");
    EXPECT_EQ(objectOf(level, 3).rotation, Degrees{30});
    EXPECT_EQ(objectOf(level, 7).text->text, "Mind the\nstep");
    EXPECT_EQ(objectOf(level, 7).text->horizontal, Text::Horizontal::Centre);
    EXPECT_EQ(objectOf(level, 8).size, (Vec2{16, 16})) << "from its tile";
}

TEST(Tiled, AnInstanceIsFilledInAndWritesOnlyWhatItStated) {
    Level level = loadFixture("everything.tmx");
    EXPECT_EQ(objectOf(level, 9).cell, Cell{3}) << "numbered for the map, not for the template";
    EXPECT_EQ(objectOf(level, 9).name, "chest");
    EXPECT_EQ(propertyOf<std::int64_t>(objectOf(level, 10).properties, "gold"), 99);
    const std::string text = textOf(level, fixture("out.tmx"));
    EXPECT_CONTAINS(text, R"(<object id="9" template="chest.tx" x="32" y="32"/>)");
    EXPECT_CONTAINS(text, R"(width="32" height="32" rotation="0">)");
    EXPECT_CONTAINS(text, R"(<property name="locked" type="bool" value="false"/>)");

    removeProperty(level.editObject(ObjectId{9})->properties, "gold");
    EXPECT_EQ(through(level, "/a.stile"), level);
    Notes notes;
    textOf(level, "/a.tmx", &notes);
    EXPECT_CONTAINS(notes.at(0), "object 9");
    EXPECT_FALSE(findProperty(objectOf(through(level, "/a.tmx"), 9).properties, "gold"));
}

TEST(Tiled, ReadsInfiniteJsonAndTheTilesetOfATemplate) {
    const Level level = loadFixture("infinite.tmj");
    EXPECT_EQ(level.grid.skew, (Point{4, 0}));
    const TileGrid& cells = layerNamed(level, "far").as<TileLayer>()->cells;
    EXPECT_EQ(cells.at({-3, -1}), Cell{2});
    EXPECT_EQ(cells.at({100, 0}), Cell{Cell::flipX | Cell::flipY | 3});
    EXPECT_EQ(level.tileOf(objectOf(level, 1).cell).tileset->source, fixture("signs.tsj"));
    EXPECT_EQ(classOf(level, objectOf(level, 1)), "sign");
    EXPECT_EQ(
        propertyOf<double>(propertyOf<ClassValue>(level.properties, "loot").members, "weight"),
        2.5);
    EXPECT_CONTAINS(textOf(level, "/a.tmx"), R"(<chunk x="-4" y="-4" width="4" height="4">)");
    EXPECT_EQ(through(level, "/a.tmj"), level);
}

TEST(Tiled, ReadsOldXml) {
    const Level level = loadFixture("old.tmx");
    EXPECT_EQ(level.grid.staggerAxis, StaggerAxis::X);
    EXPECT_EQ(layerNamed(level, "things").id, LayerId{3});
    EXPECT_EQ(objectOf(level, 2).name, "second");
    EXPECT_EQ(level.nextObjectId, 3U);
    EXPECT_EQ(layerNamed(level, "sky").offset, (Vec2{3, 4}));
    const std::vector<WangSet>& sets = level.tilesets.at(0).tileset->wangSets;
    EXPECT_EQ(sets.at(0).tiles.at(0), (WangId{0, 2, 0, 2, 0, 0, 0, 1}));
    EXPECT_EQ(sets.at(1).tiles.at(1), (WangId{1, 2, 0, 0, 0, 0, 0, 2}));
}

TEST(Tiled, ReadsOldJson) {
    const Level level = loadFixture("old.json");
    EXPECT_EQ(propertyOf<std::int64_t>(level.properties, "lives"), 3);
    EXPECT_EQ(propertyOf<std::optional<Colour>>(level.properties, "tint"), Colour::rgb(0x102030));
    EXPECT_EQ(cellsOf(level, "ground"), (Bits{6, Cell::flipX | 1}));
    EXPECT_TRUE(propertyOf<bool>(level.tileOf(Cell{6}).tile()->properties, "solid"));
    EXPECT_EQ(level.tilesets.at(0).tileset->wangSets.at(0).tiles.at(2),
              (WangId{0, 0, 0, 1, 0, 0, 0, 1}));
}

TEST(Tiled, TheRealSizeOfAnImageOverridesAStaleOne) {
    const auto measure = [](const ImageRef&) { return Size{64, 32}; };
    const Level level = valueOf(loadLevel(fixture("old.tmx"), {{}, measure})).level;
    EXPECT_EQ(level.tilesets.at(0).tileset->sheetSize(), (Size{4, 2}));
}

TEST(Tiled, WritesBackWhatItDoesNotUnderstand) {
    const Level level = through(loadFixture("everything.tmx"), "/a.stile");
    const std::string text = textOf(level, "/a.tmx");
    for (const char* kept : {R"( mood="damp")", R"(<export target="out.lua" format="lua"/>)",
                             R"(<property name="wind" type="vector" value="1;2"/>)",
                             R"( owner="ann")", R"(<script lang="lua">go(1 &lt; 2)</script>)"})
        EXPECT_CONTAINS(text, kept);
    EXPECT_EQ(through(level, "/a.tmx"), level);

    const std::string json = textOf(level, "/a.tmj");
    EXPECT_CONTAINS(json, R"("grid":{"orientation":"orthogonal","width":1,"height":1})");
    EXPECT_CONTAINS(json, R"({"name":"wind","type":"vector","value":"1;2"})");
    EXPECT_CONTAINS(json, "go(1 &lt; 2)");
    EXPECT_CONTAINS(textOf(loadFixture("infinite.tmj"), "/a.tmx"),
                    R"(<chunksize width="4" height="4"/>)");
}

TEST(Tiled, WritesBackWhatItDoesNotUnderstandOfSmallParts) {
    const std::vector<std::string> parts{
        R"(<tileset firstgid="1" source="sheet.tsx" lazy="1"/>)",
        R"(<tileoffset x="0" y="0" z="4"/>)",
        R"(<frame tileid="0" duration="9"/>)",
        R"(<frame tileid="0" duration="9" sound="step"/>)",
        R"(<wangtile tileid="0" wangid="0,0,0,0,0,0,0,0" weight="3"/>)",
        R"(<chunk x="16" y="0" width="16" height="16" biome="ice">)",
        R"(<property name="hp" type="int" value="3" unit="hearts"/>)",
        "<property name=\"tale\" lang=\"en\">one\ntwo</property>",
        R"(<polygon points="0,0 4,0 4,4" smooth="1"/>)"};
    std::string cells = "1";
    for (int i = 1; i < 16 * 16; ++i)
        cells += ",0";
    const std::string text =
        R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16" infinite="1">)" +
        parts[0] + R"(<tileset firstgid="99">)" + parts[1] + R"(<tile id="0"><animation>)" +
        parts[2] + parts[3] + R"(</animation></tile><wangsets><wangset name="w">)" + parts[4] +
        R"(</wangset></wangsets></tileset><layer><data encoding="csv">)" + parts[5] + cells +
        R"(</chunk></data></layer><objectgroup><object id="1"><properties>)" + parts[6] + parts[7] +
        "</properties>" + parts[8] + "</object></objectgroup></map>";
    const std::string path = fixture("a.tmx");
    const LoadedLevel loaded = valueOf(loadText(text, path));
    EXPECT_EQ(loaded.notes, Notes{});
    const std::string xml = textOf(through(loaded.level, fixture("a.stile")), path);
    const std::string viaJson = textOf(through(loaded.level, fixture("a.tmj")), path);
    for (const std::string& part : parts) {
        EXPECT_CONTAINS(xml, part);
        // JSON has no object for a shape.
        if (&part != &parts.back()) {
            EXPECT_CONTAINS(viaJson, part);
        }
    }
    Notes notes;
    textOf(loaded.level, fixture("a.tmj"), &notes);
    EXPECT_CONTAINS(notes.at(0), "smooth");
}

TEST(Tiled, SaysWhatItCannotKeep) {
    const std::string text =
        replaced(readFile(fixture("old.tmx")), "<wangsets>", "<wangsets odd=\"1\">");
    EXPECT_CONTAINS(valueOf(loadText(text, "/a.tmx")).notes.at(0), R"("odd" in "wangsets")");

    Level level = loadFixture("old.tmx");
    level.foreign.push_back({ForeignItem::Syntax::JsonMember, "two words", "1"});
    level.layers.at(0).as<TileLayer>()->cells.set({5, 5}, Cell{1});
    Notes notes;
    textOf(level, "/a.tmx", &notes);
    EXPECT_CONTAINS(notes.at(0), "outside the map");
    EXPECT_CONTAINS(notes.at(1), "two words");

    level.foreign = {{ForeignItem::Syntax::XmlElement, "width", "<width/>"}};
    EXPECT_EQ(through(level, "/a.tmj").grid, level.grid) << "it must not pass for the map's own";
}

TEST(Tiled, MissingFilesAreReportedAndTheirReferencesAndCellsKept) {
    const std::string text = readFile(fixture("everything.tmx"));
    const LoadOptions options{{},
                              [](const ImageRef&) { return Result<Size>(failure("no image")); },
                              [&](const std::string& path) {
                                  return path == "/gone/a.tmx" ? Result<std::string>(text)
                                                               : failure("no file");
                              }};
    const LoadedLevel loaded = valueOf(loadLevel("/gone/a.tmx", options));
    std::vector<std::string> paths;
    for (const MissingFile& file : loaded.missing)
        paths.push_back(file.path);
    EXPECT_EQ(paths,
              (std::vector<std::string>{"/gone/sheet.tsx", "/gone/sheet.png", "/gone/chest.tx"}));
    EXPECT_TRUE(loaded.level.tilesets.at(0).tileset->missing);

    // Saved without them and opened beside them, it is whole but for one size that a tile gives.
    for (const std::string name : {"a.stile", "a.tmx"}) {
        Level found = valueOf(loadText(textOf(loaded.level, "/gone/" + name), fixture(name))).level;
        found.editObject(ObjectId{8})->size = {16, 16};
        EXPECT_EQ(found, loadFixture("everything.tmx")) << name;
    }
}

TEST(Tiled, ReferencesAreRewrittenForTheNewFolder) {
    const std::string text = textOf(loadFixture("everything.tmx"), fixture("deep/er/a.tmx"));
    EXPECT_CONTAINS(text, R"(<tileset firstgid="1" source="../../sheet.tsx"/>)");
    EXPECT_CONTAINS(text, R"(value="../../sound/theme.ogg")");

    Level level = loadFixture("old.tmx");
    level.properties = {{"here", FilePath{"/game"}}, {"web", FilePath{"https://example.org/a"}}};
    EXPECT_EQ(through(level, "/game/a.tmx").properties, level.properties);
}

} // namespace
} // namespace stile::test
