#include "core/level/fields.h"
#include "tests/support/folders.h"
#include "tests/support/programs.h"
#include "widgets/files/level_files.h"

#include <gtest/gtest.h>

#include <sstream>

namespace stile::test {
namespace {

struct Row {
    Vec2 feet;
    double elevation = 0;
    bool grounded = false;
};

class PlayCommand : public testing::Test {
protected:
    Outcome play(const std::string& level, const std::string& inputs) const {
        return runProgram({programPath(), "play", level, "--inputs",
                           folder.write("run.inputs", inputs), "--trace", folder.path("out.csv")});
    }
    std::string trace() const { return readFile(folder.path("out.csv")); }

    std::vector<Row> rowsOf(const std::string& level, const std::string& inputs) const {
        const Outcome outcome = play(level, inputs);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        std::vector<Row> rows;
        std::istringstream lines(trace());
        std::string line;
        for (std::getline(lines, line); std::getline(lines, line);) {
            Row& row = rows.emplace_back();
            int tick = 0;
            char comma = 0;
            std::istringstream(line) >> tick >> comma >> row.feet.x >> comma >> row.feet.y >>
                comma >> row.elevation >> comma >> row.grounded;
        }
        return rows;
    }

    static std::string sample(const std::string& name) {
        return sourcePath("resources/samples/" + name + ".tmx");
    }

    ScratchFolder folder;
};

TEST_F(PlayCommand, EachSampleIsPlayedToItsGoalWithoutMishap) {
    for (const std::string name : {"top-down", "side", "isometric"}) {
        const Outcome outcome =
            play(sample(name), readFile(sourcePath("tests/app/play/" + name + ".inputs")));
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_NE(trace().find("goal:"), std::string::npos) << name;
        EXPECT_EQ(trace().find("respawn"), std::string::npos) << name;
    }
}

TEST_F(PlayCommand, TheSamplesCurvedStairLeadsOntoThePlateau) {
    const auto rows = rowsOf(sample("top-down"), "114 1 0\n24 1 -1\n110 1 0\n25 0 -1\n48 1 -0.4\n"
                                                 "41 1 -1\n25 0 -1\n");
    EXPECT_EQ(rows.back().elevation, 32);
    EXPECT_LT(rows.back().feet.y, 190);
}

TEST_F(PlayCommand, InputsSavedByAnyEditorGiveTheSameTrace) {
    ASSERT_EQ(rowsOf(sample("side"), "9 1 0\n3 0 0 jump\n").size(), 13U);
    const std::string clean = trace();
    std::string utf16 = "\xFF\xFE";
    for (const char c : std::string("9 1 0\r\n3 0 0 jump"))
        utf16 += {c, '\0'};
    for (const std::string& text : {std::string("\xEF\xBB\xBF"
                                                "9\t1\t0 # caf\xE9\r\n\r\n3 0 0 Jump"),
                                    utf16}) {
        EXPECT_EQ(play(sample("side"), text).status, 0);
        EXPECT_EQ(trace(), clean);
    }
    EXPECT_EQ(rowsOf(sample("side"), "").size(), 1U);
}

TEST_F(PlayCommand, AFailureNamesTheFileAndLeavesTheTraceAlone) {
    folder.write("out.csv", "kept");
    const auto expectRefusal = [&](const Outcome& outcome, const std::string& words) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_PRED_FORMAT2(testing::IsSubstring, words, outcome.errors);
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1);
        EXPECT_EQ(trace(), "kept");
    };
    const auto map = [&](const std::string& contents) {
        return folder.write("map.tmx", R"(<map orientation="orthogonal" width="9" height="9" )"
                                       R"(tilewidth="16" tileheight="16">)" +
                                           contents + "</map>");
    };
    expectRefusal(play(sample("side"), "5 1 0\n5 right 0\n"), "run.inputs: line 2: X is \"right\"");
    expectRefusal(play(folder.path("absent.tmx"), ""), "absent.tmx");
    expectRefusal(play(map(R"(<tileset firstgid="1" source="gone.tsx"/>)"), ""), "gone.tsx");
    expectRefusal(
        play(map(R"(<objectgroup><object id="7" name="Steps" type="stair"/></objectgroup>)"), ""),
        "map.tmx: stair 7 \"Steps\" cannot be played: it has no area");
    expectRefusal(runProgram({programPath(), "play", sample("side")}), "usage");
    expectRefusal(runProgram({programPath(), "play", sample("side"), "--inputs",
                              folder.path("out.csv"), "--trace", folder.path("out.csv")}),
                  "would replace");
}

TEST_F(PlayCommand, OtherPeoplesMapsGiveRoomToWalkBetweenWalls) {
    SKIP_WITHOUT_REAL_LEVELS();
    for (const char* map : {"sourceoftales/maps/goldenfields/casern_north.tmx",
                            "flare/tiled/frontier/frontier_outpost.tmx"}) {
        const Level level = openLevel(realLevelPath(map))->level;
        const auto walls = std::ranges::find_if(level.layers, [](auto& layer) {
            return layer.name == "Collision" || layer.name == "collision";
        });
        double farthest = 0;
        for (const char* keys : {"1 0", "1 1", "0 1", "-1 1", "-1 0", "-1 -1", "0 -1", "1 -1"}) {
            const auto rows = rowsOf(realLevelPath(map), std::string("400 ") + keys);
            for (const Row& row : rows) {
                const Point cell = level.grid.cellAt(row.feet - Vec2{0, 0.01});
                ASSERT_TRUE(walls->as<TileLayer>()->cells.at(cell).empty());
                farthest = std::max(farthest, distance(row.feet, rows.front().feet));
            }
        }
        EXPECT_GT(farthest, 128) << map;
    }
}

TEST_F(PlayCommand, AnotherGamesSlopesAreRunOverWithoutLeavingTheGround) {
    SKIP_WITHOUT_REAL_LEVELS();
    Level level =
        openLevel(realLevelPath("phaser-tilemap-posts/examples/post-5/assets/tilemaps/level.tmx"))
            ->level;
    fields::view.set(level.properties, View::Side);
    for (Layer& layer : level.layers)
        if (layer.name != "Ground")
            fields::layerSolid.set(layer.properties, false);
    level.editObject(ObjectId{14})->position = {2200, 448};
    ASSERT_TRUE(saveLevel(level, folder.path("hill.stile")));
    const auto rows = rowsOf(folder.path("hill.stile"), "200 1 0\n120 -1 0\n");
    EXPECT_TRUE(std::ranges::all_of(rows, [](const Row& row) { return row.grounded; }));
    EXPECT_NEAR(rows[200].feet.x, 2992, 1e-3);
    EXPECT_NEAR(rows[200].feet.y, 240, 1e-3);
}

} // namespace
} // namespace stile::test
