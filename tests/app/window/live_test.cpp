#include "tests/app/driver/user.h"

#include "app/actions/action_set.h"
#include "app/files/file_commands.h"
#include "core/edit/gizmos/handles.h"
#include "core/level/movement_fields.h"
#include "core/play/saved_runs.h"
#include "tests/support/programs.h"

#include <QAction>
#include <QSlider>
#include <SDL.h>
#include <gtest/gtest.h>

namespace stile::test {
namespace {

void newLevel(User& user, const char* view) {
    user.answerWith("Create");
    user.clickButton(view);
}

const Ghosts::Shown& ghostsOf(User& user) {
    user.waitUntil([&] { return user.session().ghosts().isCurrent(); });
    return user.session().ghosts().shown();
}

std::vector<Vec2> traceByProgram(User& user, const std::string& inputs) {
    const std::string level = user.folder().path("level.stile");
    const std::string trace = user.folder().path("trace.csv");
    saveTo(user.tab(), QString::fromStdString(level));
    EXPECT_EQ(runProgram({programPath(), "play", level, "--inputs",
                          user.folder().write("run.inputs", inputs), "--trace", trace})
                  .status,
              0);
    std::vector<Vec2> feet;
    for (const QString& row :
         QString::fromStdString(readFile(trace)).split('\n', Qt::SkipEmptyParts).mid(1))
        feet.push_back({row.section(',', 1, 1).toDouble(), row.section(',', 2, 2).toDouble()});
    return feet;
}

TEST(Trail, FollowsTheGizmoAndEqualsAFreshPlay) {
    User user;
    newLevel(user, "¾ top-down");
    user.press("S");
    user.drag({{288, 304}, {352, 240}});
    EXPECT_FALSE(ghostsOf(user).walkers.empty());
    user.press("F5");
    user.hold({Qt::Key_Right}, 150);
    user.press("Esc");
    const Ghost before = ghostsOf(user).trail;
    EXPECT_TRUE(ghostsOf(user).walkers.empty());

    const Vec2 pivot =
        boundsOf(user.level(), locate(user.level(), user.editor().selection().objects)).centre();
    const Vec2 handle =
        handlesOf(user.level(), user.editor().selection(), 1 / user.tab().canvas().navigator().zoom)
            .back()
            .at;
    user.beginDrag({handle, pivot + direction({15}) * 50});
    const Ghost during = ghostsOf(user).trail;
    EXPECT_GT(distance(during.poses.back().feet, before.poses.back().feet), 10);
    EXPECT_TRUE(user.session().ghosts().oldTrail() == before);
    user.endDrag();

    const std::vector<Vec2> fresh = traceByProgram(user, "150 1 0\n");
    ASSERT_EQ(fresh.size(), during.poses.size());
    for (std::size_t tick = 0; tick < fresh.size(); ++tick)
        ASSERT_LT(distance(fresh[tick], during.poses[tick].feet), 1e-3) << tick;
}

class Rewinding : public testing::TestWithParam<Controller> {};

TEST_P(Rewinding, IsExactAcrossAnEdit) {
    User user;
    user.clickButton("sample-view-side");
    user.press("F5");
    if (GetParam() == Controller::Rigid)
        user.press("F8");
    const auto everyone = [&] { return user.session().playback()->shownPoses(); };
    user.hold({Qt::Key_Right}, 200);
    user.fillIn("Speed", "150");
    user.hold({Qt::Key_Right, Qt::Key_Space}, 40);
    user.hold({Qt::Key_Right}, 160);
    user.press("F9");
    const std::vector<Pose> end = everyone();
    user.press(",");
    EXPECT_EQ(user.session().playback()->recording().tick(), 399);
    user.press(".");
    EXPECT_TRUE(everyone() == end);

    user.window().findChild<QSlider*>("timeline")->setValue(50);
    EXPECT_LT(user.player().feet.x, end.front().feet.x - 100);
    user.press("F9");
    user.hold({}, 350);
    user.press("F9");
    EXPECT_TRUE(everyone() == end);

    // Taking over drops the rest, and plays the level as it is now.
    user.window().findChild<QSlider*>("timeline")->setValue(50);
    EXPECT_NEAR(user.hold({Qt::Key_Right}, 40).back().velocity.x, 150, 0.1);
    EXPECT_EQ(user.session().playback()->recording().length(), 90);
}

INSTANTIATE_TEST_SUITE_P(Controllers, Rewinding,
                         testing::Values(Controller::Kinematic, Controller::Rigid),
                         [](const auto& each) {
                             return std::string(fields::controllerNames[each.index]);
                         });

TEST(SavedRun, KeepsItsInputsStartAndGoal) {
    User user;
    newLevel(user, "¾ top-down");
    ObjectId goal{};
    user.session().document().edit("Goal", [&](Level& level) {
        goal = level.addObject(level.layers.back().id,
                               {.className = "goal", .position = {96, 32}, .size = {32, 64}});
    });
    user.hover({50, 60});
    user.press("F6");
    const std::vector<Pose> walk = user.hold({Qt::Key_Right}, 60);
    user.press("Esc");
    user.answerNext([&](QDialog&) {
        user.press("Ctrl+A");
        user.type("dash");
        user.press("Return");
    });
    user.window().actionSet()["save-run"]->trigger();
    const SavedRun run = savedRuns(user.level()).value().at(0);
    EXPECT_EQ(run.name, "dash");
    EXPECT_EQ(run.goal, goal);

    user.answerWith("OK");
    user.window().actionSet()["saved-runs"]->trigger();
    user.settle();
    EXPECT_TRUE(user.hold({}, 60) == walk);
}

TEST(Keys, TwoTogetherFollowAnIsometricAxis) {
    User user;
    newLevel(user, "Isometric");
    user.press("F5");
    const Vec2 start = user.player().feet;
    const Vec2 end = user.hold({Qt::Key_Right, Qt::Key_Up}, 40).back().feet;
    const Vec2 tiles = user.level().grid.tilesToPixels().inverse().linear(end - start);
    EXPECT_NEAR(tiles.x, 0, 1e-6);
    EXPECT_LT(tiles.y, -1);
}

TEST(JumpProbe, LandsWhereThePlayerDoes) {
    User user;
    newLevel(user, "Side");
    user.press("Shift+J");
    user.hover({200, 200});
    const std::vector<Ghost> jumps = ghostsOf(user).jumps;
    ASSERT_EQ(jumps.size(), 4U);
    const auto reach = [&](int index) {
        return jumps[index].poses.back().feet - jumps[index].poses.front().feet;
    };
    EXPECT_NEAR(reach(0).x, -reach(1).x, 1e-6);
    EXPECT_GT(reach(3).x, reach(1).x);

    user.press("F5");
    const Vec2 takeOff = user.hold({Qt::Key_Right}, 60).back().feet;
    const std::vector<Pose> flight = user.hold({Qt::Key_Right, Qt::Key_Space}, 90);
    const auto landing =
        std::ranges::find_if(flight, [](const Pose& pose) { return pose.grounded; });
    EXPECT_NEAR(landing->feet.x - takeOff.x, reach(3).x, 0.01);
}

TEST(Gamepad, AHalfTiltedStickWalksAtHalfSpeed) {
    User user;
    newLevel(user, "¾ top-down");
    user.press("F5");
    user.hold({}, 1);
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(index, 0) << SDL_GetError();
    // Halfway from the edge of the dead zone to the rim.
    SDL_JoystickSetVirtualAxis(SDL_JoystickOpen(index), SDL_CONTROLLER_AXIS_LEFTX, -19660);
    EXPECT_NEAR(user.hold({}, 60).back().velocity.x, -fields::speed.defaultIn(user.level()) / 2,
                0.01);
    SDL_JoystickDetachVirtual(index);
}

} // namespace
} // namespace stile::test
