#include "tests/core/io/files.h"
#include "tests/core/io/random_level.h"
#include "tests/support/large_level.h"
#include "tests/support/programs.h"

namespace stile::test {
namespace {

TEST(RoundTrip, RandomLevelsComeBackEqualAndSaveToTheSameBytes) {
    for (const std::string path :
         {"/game/a.stile", "/a.stile", "/game/maps/a.tmx", "/x/y/z/a.tmj"}) {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Level level = randomLevel(seed, *formatOf(path));
            const Level again = through(level, path);
            ASSERT_EQ(textOf(again, "/a.stile"), textOf(level, "/a.stile"))
                << path << ", seed " << seed;
            ASSERT_TRUE(again == level) << path << ", seed " << seed;
            ASSERT_EQ(textOf(again, path), textOf(level, path)) << path << ", seed " << seed;
        }
    }
}

TEST(RoundTrip, ALevelLargeEnoughForSparseRows) {
    const Level level = makeLevel({.size = {700, 400}, .fills = {1, 0.01, 0}, .objects = 2000});
    for (const char* path : {"/a.stile", "/a.tmx", "/a.tmj"})
        EXPECT_TRUE(through(level, path) == level) << path;
}

// version-1.stile stands for files in people's projects. It is never to be changed.
TEST(StileFormat, Version1StillOpens) {
    const LoadedLevel loaded = valueOf(loadLevel(fixture("version-1.stile")));
    EXPECT_EQ(loaded.level, loadFixture("everything.tmx"));
    EXPECT_TRUE(loaded.notes.empty());
}

TEST(StileFormat, TilesKeepTheirPicturesWhenTheSheetHasGrown) {
    Level level =
        makeLevel({.size = {2, 1}, .fills = {0}, .objects = 0, .sheet = {"/a.png", {64, 32}}});
    level.layers.at(0).as<TileLayer>()->cells.set({1, 0}, Cell{1 + 5});
    const LoadOptions options{
        .measureImage = [](const ImageRef&) { return Size{96, 32}; },
        .readFile = [&](const std::string& path) { return textOf(level, path); }};
    EXPECT_EQ(cellsOf(valueOf(loadLevel("/a.stile", options)).level, "Tiles 1"), (Bits{0, 1 + 7}));
}

TEST(StileFormat, RealOutputMatchesTheSchema) {
    const ScratchFolder folder;
    const auto validate = [&](const std::vector<std::string>& texts) {
        std::vector<std::string> command{"/usr/bin/jsonschema"};
        for (const std::string& text : texts)
            command.insert(command.end(),
                           {"-i", folder.write(std::to_string(command.size()), text)});
        command.push_back(sourcePath("resources/schema/stile-1.schema.json"));
        return runProgram(command);
    };
    std::vector<std::string> texts{readFile(fixture("version-1.stile"))};
    for (const char* name : {"everything.tmx", "old.tmx", "infinite.tmj", "project.ldtk"})
        texts.push_back(textOf(loadFixture(name), "/a.stile"));
    for (unsigned seed = 0; seed < 30; ++seed)
        texts.push_back(textOf(randomLevel(seed, FileFormat::Stile), "/a.stile"));
    const Outcome outcome = validate(texts);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(validate({replaced(texts[0], "\"repeatx\"", "\"draworder\"")}).status, 1);
    EXPECT_EQ(validate({replaced(texts[0], "\"0:1 .", "\"0:1,.")}).status, 1);
}

/// A small level, and two people's copies of it.
class Merging : public testing::Test {
protected:
    static constexpr LayerId ground{1};
    static constexpr LayerId decoration{2};
    static constexpr LayerId props{3};

    void start(int objects) {
        ours = theirs = base = makeLevel({.size = {40, 24}, .fills = {1, 0}, .objects = objects});
    }
    static void paint(Level& level, LayerId layer, Point at) {
        level.findLayer(layer)->as<TileLayer>()->cells.set(at, Cell{777});
    }
    static ObjectId place(Level& level, const std::string& name, Vec2 at) {
        return level.addObject(props, {.name = name, .position = at});
    }
    static std::vector<Object> objectsOf(const Level& level) {
        const ObjectList& list = level.findLayer(props)->as<ObjectLayer>()->objects;
        return {list.begin(), list.end()};
    }
    static const Object& named(const std::vector<Object>& all, const std::string& name) {
        return all.at(std::ranges::find_if(all, [&](const Object& o) { return o.name == name; }) -
                      all.begin());
    }

    std::string file(const std::string& name, const Level& level) const {
        return folder.write(name, textOf(level, "/a.stile"));
    }
    LoadedLevel merged() const {
        const Outcome git = runProgram({"git", "merge-file", "-p", file("ours", ours),
                                        file("base", base), file("theirs", theirs)});
        EXPECT_EQ(git.status, 0) << git.out << git.errors;
        return valueOf(loadText(git.out, "/a.stile"));
    }
    /// Added and removed lines.
    int changedLines() const {
        std::istringstream counts(runProgram({"git", "diff", "--no-index", "--numstat",
                                              file("base", base), file("ours", ours)})
                                      .out);
        int added = 0, removed = 0;
        counts >> added >> removed;
        return added + removed;
    }

    ScratchFolder folder;
    Level base, ours, theirs;
};

TEST_F(Merging, ASmallEditGivesASmallDiff) {
    start(200);
    paint(ours, decoration, {30, 7});
    EXPECT_EQ(changedLines(), 2);
    ours = base;
    place(ours, "new", {5, 5});
    EXPECT_EQ(changedLines(), 3);
    ours = base;
    const Object first = objectsOf(base).front();
    ours.removeObject(first.id);
    ours.findLayer(props)->as<ObjectLayer>()->objects.append(first);
    EXPECT_EQ(changedLines(), 2) << "brought to the front";
}

TEST_F(Merging, CellsInDifferentPlaces) {
    start(0);
    Level both = base;
    for (const LayerId layer : {ground, decoration}) {
        for (const Point at : {Point{2, 2}, {39, 23}, {0, 9}}) {
            paint(ours, layer, at);
            paint(both, layer, at);
        }
        for (const Point at : {Point{20, 2}, {2, 4}, {0, 23}}) {
            paint(theirs, layer, at);
            paint(both, layer, at);
        }
    }
    EXPECT_TRUE(merged().level == both);
}

TEST_F(Merging, NewObjectsWithTheSameIdsKeepTheirOwnReferences) {
    for (const int existing : {0, 50}) {
        start(existing);
        const auto build = [](Level& level, const std::string& who, Vec2 at) {
            const ObjectId door = place(level, who + " door", at);
            const ObjectId lever = place(level, who + " lever", at + Vec2{9, 9});
            setProperty(level.editObject(lever)->properties, "opens", door);
        };
        build(ours, "our", {20, 20});
        build(theirs, "their", {600, 350});
        place(theirs, "their third", {300, 30});

        const LoadedLevel result = merged();
        const std::vector<Object> all = objectsOf(result.level);
        const std::vector<Object> old = objectsOf(base);
        ASSERT_EQ(all.size(), old.size() + 5);
        EXPECT_TRUE(std::equal(old.begin(), old.end(), all.begin())) << "the draw order survives";
        for (const std::string who : {"our", "their"})
            EXPECT_EQ(propertyOf<ObjectId>(named(all, who + " lever").properties, "opens"),
                      named(all, who + " door").id);
        EXPECT_EQ(result.level.nextObjectId, base.nextObjectId + 5);
        EXPECT_EQ(result.notes.size(), 2U);
    }
}

TEST_F(Merging, AnObjectMovedApartByBothIsNamedWithItsTwoPlaces) {
    start(0);
    const ObjectId chest = place(base, "chest", {300, 200});
    ours = theirs = base;
    ours.editObject(chest)->position = {20, 30};
    theirs.editObject(chest)->position = {600, 350};
    const LoadedLevel result = merged();
    const ObjectId other = objectsOf(result.level).at(1).id;
    EXPECT_NE(other, chest);
    EXPECT_EQ(result.renumbered, (std::map<ObjectId, ObjectId>{{other, chest}}));
    EXPECT_CONTAINS(result.notes.at(0), R"(object 1 "chest" is at 20, 30 and again at 600, 350)");
}

TEST_F(Merging, OneDeletesAnObjectWhileTheOtherEditsAnyOther) {
    start(12);
    for (std::uint32_t id = 2; id <= 12; ++id) {
        ours = theirs = base;
        ours.removeObject(ObjectId{1});
        theirs.editObject(ObjectId{id})->name = "renamed";
        Level both = theirs;
        both.removeObject(ObjectId{1});
        EXPECT_TRUE(merged().level == both) << id;
    }
}

TEST_F(Merging, CountersAndNeighbouringProperties) {
    start(3);
    base.properties = {{"speed", 1.0}, {"gravity", 2.0}};
    ours = theirs = base;
    setProperty(ours.properties, "speed", 3.0);
    setProperty(theirs.properties, "gravity", 4.0);
    ours.removeObject(place(ours, "regretted", {}));
    for (int i = 0; i < 2; ++i)
        theirs.removeObject(place(theirs, "regretted", {}));
    const Level result = merged().level;
    EXPECT_EQ(result.nextObjectId, theirs.nextObjectId);
    EXPECT_EQ(result.properties, (Properties{{"speed", 3.0}, {"gravity", 4.0}}));
}

TEST_F(Merging, ObjectsThatFollowNothingOrEachOtherAreNotLost) {
    start(4);
    std::string text = textOf(base, "/a.stile");
    for (const auto& [id, after] : {std::pair{"1", "2"}, {"2", "1"}, {"3", "99"}}) {
        const std::string opening = "{\"id\":" + std::string(id) + ",";
        text = replaced(text, opening, opening + "\"after\":" + after + ",");
    }
    Bits ids;
    for (const Object& object : objectsOf(valueOf(loadText(text, "/a.stile")).level))
        ids.push_back(toNumber(object.id));
    EXPECT_EQ(ids, (Bits{4, 1, 2, 3}));
}

} // namespace
} // namespace stile::test
