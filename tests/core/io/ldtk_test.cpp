#include "core/io/images/aseprite.h"
#include "core/level/nine_slice.h"
#include "core/level/placement.h"
#include "tests/core/io/files.h"

namespace stile::test {
namespace {

const ObjectList& objectsOf(const Level& level, const std::string& layer) {
    return std::get<ObjectLayer>(layerNamed(level, layer).content).objects;
}

const Tile& tileAt(const Level& level, std::string_view layer, std::size_t index) {
    return *level.tileOf({cellsOf(level, layer).at(index)}).tile();
}

TEST(Ldtk, ListsAndChoosesTheLevelsOfAllWorlds) {
    EXPECT_EQ(valueOf(listLevels(fixture("project.ldtk"))),
              (std::vector<std::string>{"Day/Start", "Day/Cellar", "Night/Start"}));
    EXPECT_EQ(loadFixture("project.ldtk").grid.size, (Size{3, 2}));
    EXPECT_EQ(loadFixture("project.ldtk", "Night/Start").grid.size, (Size{1, 1}));
    EXPECT_CONTAINS(loadLevel(fixture("project.ldtk"), {"Start"}).error().message,
                    "choose from Day/Start, Night/Start");
    EXPECT_CONTAINS(loadLevel(fixture("project.ldtk"), {"Attic"}).error().message,
                    "no level is called \"Attic\"");
}

TEST(Ldtk, StackedAndOffGridTilesKeepTheirOrder) {
    const Level level = loadFixture("project.ldtk");
    const Layer& floor = layerNamed(level, "Floor");
    EXPECT_EQ(floor.opacity, 0.5);
    EXPECT_EQ(floor.offset, (Vec2{3, 0}));
    EXPECT_EQ(floor.parallax, (Vec2{0.75, 1}));
    EXPECT_EQ(cellsOf(level, "Floor 1"), (Bits{1, 0, 0, 0, 0, 0}));
    EXPECT_EQ(cellsOf(level, "Floor 2"), (Bits{Cell::flipX | 6, 0, 0, 0, 0, 0}));
    const Object& offGrid = *objectsOf(level, "Floor 3").begin();
    EXPECT_EQ(offGrid.cell, Cell{Cell::flipY | 3});
    EXPECT_EQ(offGrid.position, (Vec2{4, 16}));
    EXPECT_EQ(cellsOf(level, "Floor 4"), (Bits{0, 4, 0, 0, 0, 0})) << "over the one off the grid";
    EXPECT_EQ(layerNamed(level, "Floor 5").opacity, 0.5);
    EXPECT_EQ(propertyOf<std::string>(tileAt(level, "Floor 2", 0).properties, "data"), "splash");

    EXPECT_EQ(level.layers.front().name, "Background image");
    EXPECT_EQ(level.layers.back().name, "Things");
    const Cell picture = objectsOf(level, "Background image").begin()->cell;
    EXPECT_EQ(level.tileOf(picture).tile()->subRect, IntRect::at({12, 0}, {40, 32}));
}

TEST(Ldtk, IntGridValuesAreTilesThatCanBeSolid) {
    const Level level = loadFixture("project.ldtk");
    EXPECT_FALSE(layerNamed(level, "Collisions values").visible);
    EXPECT_EQ(cellsOf(level, "Collisions art"), (Bits{0, 0, 0, 1, 0, 0}));
    const Tile& ladder = tileAt(level, "Collisions values", 1);
    const Tile& rock = tileAt(level, "Collisions values", 3);
    EXPECT_EQ(propertyOf<std::string>(ladder.properties, "name"), "ladder");
    EXPECT_EQ(propertyOf<std::int64_t>(ladder.properties, "value"), 7);
    EXPECT_FALSE(findProperty(ladder.properties, "solid"));
    EXPECT_TRUE(propertyOf<bool>(rock.properties, "solid"));
    EXPECT_TRUE(rock.image.embedded->starts_with("\x89PNG"));
}

TEST(Ldtk, EntitiesBecomeObjectsWithTheirFields) {
    const Level level = loadFixture("project.ldtk");
    const Object& lamp = *objectsOf(level, "Things").begin();
    EXPECT_EQ(lamp.className, "Lamp");
    EXPECT_EQ(lamp.shape, Shape::Ellipse);
    EXPECT_EQ(lamp.position, (Vec2{12, 20}));
    EXPECT_EQ(propertyOf<double>(lamp.properties, "power"), 2);
    EXPECT_FALSE(findProperty(lamp.properties, "unset"));
    EXPECT_EQ(propertyOf<std::optional<Colour>>(lamp.properties, "glow"), Colour::rgb(0xffcc00));
    EXPECT_EQ(lamp.properties.at(2), (Property{"fuel", "Oil", "Fuel"}));
    const Property point = propertyOf<ListValue>(lamp.properties, "route").items.at(0);
    EXPECT_EQ(propertyOf<std::int64_t>(std::get<ClassValue>(point.value).members, "cx"), 1);
    EXPECT_EQ(
        propertyOf<std::string>(propertyOf<ClassValue>(lamp.properties, "far").members, "levelIid"),
        "cellar");

    const Object& door = *level.findObject(propertyOf<ObjectId>(lamp.properties, "opens"));
    EXPECT_EQ(door.position, (Vec2{0, 32}));
    EXPECT_EQ(level.tileOf(door.cell).tile()->subRect, IntRect::at({16, 0}, {16, 32}));
    for (const char* path : {"/a.stile", "/a.tmx"})
        EXPECT_EQ(through(level, path), level) << path;
}

TEST(Ldtk, AnEntitysTileFillsItInTheWayThatItsDefinitionSays) {
    // The door's tile is 16 x 32, and the door is made 32 x 32.
    const auto doorWith = [](const std::string& mode) {
        const std::string text =
            replaced(replaced(readFile(fixture("project.ldtk")), R"("Stretch")", mode),
                     R"("width": 16, "height": 32)", R"("width": 32, "height": 32)");
        const Level level = valueOf(loadText(text, fixture("project.ldtk"))).level;
        const Object& door = *std::next(objectsOf(level, "Things").begin());
        const TileRef tile = level.tileOf(door.cell);
        return std::tuple{tile.tileset->rectOf(tile.id).size(),
                          placeTileObject(level, door).bounds().size(),
                          std::string(fields::nineSlice.get(door.properties))};
    };
    const auto is = [](Size pixels, Vec2 drawn, const std::string& borders) {
        return std::tuple{pixels, drawn, borders};
    };
    EXPECT_EQ(doorWith(R"("Stretch")"), is({16, 32}, {32, 32}, ""));
    EXPECT_EQ(doorWith(R"("FitInside")"), is({16, 32}, {16, 32}, ""));
    EXPECT_EQ(doorWith(R"("Cover")"), is({16, 16}, {32, 32}, ""));
    EXPECT_EQ(doorWith(R"("Repeat")"), is({16, 32}, {32, 32}, "0 0 0 0"));
    EXPECT_EQ(doorWith(R"("NineSlice", "nineSliceBorders": [1, 2, 3, 4])"),
              is({16, 32}, {32, 32}, "1 2 3 4"));
}

TEST(Ldtk, AProjectThatIsParsedOnceGivesTheSameLevels) {
    const LdtkProject project = valueOf(loadLdtkProject(fixture("project.ldtk")));
    EXPECT_FALSE(project.load("Attic"));
    ASSERT_EQ(project.levelNames.size(), 3U);
    for (const std::string& name : project.levelNames)
        EXPECT_EQ(valueOf(project.load(name)).level, loadFixture("project.ldtk", name));
}

TEST(Ldtk, ASeparateLevelWithMixedGridsTakesTheFinest) {
    const Level level = loadFixture("project.ldtk", "Cellar");
    EXPECT_EQ(level.grid.tileSize, (Size{8, 8}));
    const std::uint32_t rock = cellsOf(level, "Coarse values").at(2);
    EXPECT_EQ(propertyOf<std::string>(level.tileOf({rock}).tile()->properties, "name"), "rock");
    EXPECT_EQ(cellsOf(level, "Coarse values"), (Bits{0, 0, rock, rock, 0, 0, rock, rock}));
    EXPECT_EQ(cellsOf(level, "Coarse"), (Bits{0, 0, 0, 0, 0, 0, 1, 0}));
    EXPECT_EQ(propertyOf<FilePath>(level.properties, "notes").path, fixture("notes.txt"));
}

TEST(Ldtk, AFaultIsBlamedOnTheFileThatHasIt) {
    const std::string text = replaced(readFile(fixture("project.ldtk")), "#00FF00", "lime");
    EXPECT_CONTAINS(loadText(text, fixture("a.ldtk"), "Cellar").error().message, "a.ldtk: line 9,");
}

TEST(Aseprite, BlendsTheVisibleLayers) {
    const Image image = valueOf(io::decodeAseprite(readFile(fixture("layers.aseprite"))));
    EXPECT_EQ(image.size, (Size{2, 2}));
    EXPECT_EQ(image.pixels, (Bits{0xffff0000, 0xff7f0080, 0, 0x80000080}));
}

TEST(Aseprite, ReadsAPalette) {
    EXPECT_EQ(valueOf(io::decodeAseprite(readFile(fixture("indexed.aseprite")))).pixels,
              (Bits{0, 0xff102030, 0xff102030, 0}));
}

TEST(Aseprite, SaysWhatToDoAboutABlendModeAndRefusesEveryCut) {
    std::string bytes = readFile(fixture("layers.aseprite"));
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_FALSE(io::decodeAseprite(bytes.substr(0, size))) << size;
    constexpr std::size_t firstLayersBlendMode = 128 + 16 + 6 + 10;
    bytes[firstLayersBlendMode] = 1;
    EXPECT_CONTAINS(io::decodeAseprite(bytes).error().message, "export it from Aseprite as a PNG");
}

} // namespace
} // namespace stile::test
