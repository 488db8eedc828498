#include "tests/support/folders.h"
#include "tests/support/programs.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace stile::test {
namespace {

bool has(const std::string& text, const std::string& part) {
    return text.contains(part);
}

/// Goal 2 is in the open, and goal 3 behind a wall.
const std::string walledMap = R"(<map orientation="orthogonal" width="10" height="4" tilewidth="16"
 tileheight="16"><objectgroup id="1"><object id="1" type="spawn" x="10" y="30"><point/></object>
 <object id="2" type="goal" x="50" y="10" width="16" height="16"/>
 <object id="3" type="goal" x="130" y="10" width="16" height="16"/>
 <object id="4" type="wall" x="100" y="0" width="4" height="64"/></objectgroup></map>)";

TEST(CheckCommand, ReportsAnUnreachableGoalAndWritesARouteToTheOther) {
    const ScratchFolder folder;
    const std::string map = folder.write("map.tmx", walledMap);
    const Outcome checked =
        runProgram({programPath(), "check", map, "--json", "--routes", folder.path("routes")});
    EXPECT_EQ(checked.status, 1);
    for (const char* part : {R"("code": "unreachable")", R"("object": 3,)", R"("x": 138)",
                             R"("y": 18)", R"("level": ")", R"("message": "goal 3)"})
        EXPECT_TRUE(has(checked.out, part)) << part << checked.out;
    EXPECT_FALSE(std::filesystem::exists(folder.path("routes/3.inputs")));

    ASSERT_EQ(runProgram({programPath(), "play", map, "--inputs", folder.path("routes/2.inputs"),
                          "--trace", folder.path("trace.csv")})
                  .status,
              0);
    const std::string trace = readFile(folder.path("trace.csv"));
    const std::string last = trace.substr(trace.rfind('\n', trace.size() - 2));
    EXPECT_NEAR(std::stod(last.substr(last.find(',') + 1)), 58, 8);
}

TEST(CheckCommand, WarnsOfTwoObjectsWithOneId) {
    const ScratchFolder folder;
    const std::string map =
        folder.write("map.tmx", R"(<map orientation="orthogonal" width="9" height="9"
 tilewidth="16" tileheight="16"><objectgroup><object id="7" x="1" y="2"/><object id="7" x="90" y="80"/>
 </objectgroup></map>)");
    const Outcome checked = runProgram({programPath(), "check", map});
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.out, map + " at (90, 80): warning: object 8 has the id 7 in the file, as "
                                 "another object does [duplicate-id]\n");
}

TEST(CheckCommand, RefusesWhatItCannotRead) {
    const ScratchFolder folder;
    const std::string map = folder.write("map.tmx", walledMap);
    const Outcome checked = runProgram({programPath(), "check", map, folder.path("none.tmx")});
    EXPECT_EQ(checked.status, 2);
    EXPECT_EQ(checked.out, "");
    EXPECT_TRUE(has(checked.errors, "none.tmx"));
    EXPECT_EQ(runProgram({programPath(), "check", map, "--budget", "lots"}).status, 2);
}

TEST(CheckCommand, TheSamplesHaveNoProblems) {
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("resources/samples"))) {
        if (entry.path().extension() != ".tmx" && entry.path().extension() != ".stile")
            continue;
        const Outcome checked = runProgram({programPath(), "check", entry.path().string()});
        EXPECT_EQ(checked.status, 0);
        EXPECT_EQ(checked.out, entry.path().string() + ": no problems\n");
    }
}

} // namespace
} // namespace stile::test
