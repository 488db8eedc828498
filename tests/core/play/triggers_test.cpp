#include "tests/core/play/session.h"

namespace stile::test {
namespace {

using enum Event::Type;

/// The same straight run, along y = 320, in each view and with each controller.
class Triggers : public testing::TestWithParam<std::string> {
protected:
    Playground ground = makeGround();

private:
    static Playground makeGround() {
        const bool side = GetParam() != "walker";
        Playground made(side ? View::Side : View::TopDown, {60, 20});
        if (side) {
            made.set({{"controller", GetParam().c_str()}});
            made.fill({{0, 10}, {60, 11}}, '#');
        }
        made.spawn({100, 320});
        return made;
    }
};
INSTANTIATE_TEST_SUITE_P(, Triggers, testing::Values("walker", "kinematic", "rigid"),
                         [](const auto& test) { return test.param; });

TEST_P(Triggers, ReportFromTheTickThatTheBodyEntersToTheOneThatItLeaves) {
    const ObjectId trigger = ground.box("trigger", {{200, 250}, {260, 330}});
    Session play(ground);
    for (bool was = false; play.feet().x < 300;) {
        play.hold(right, 1);
        const bool is = play.feet().x > 192 && play.feet().x < 268;
        // The list is already up to date while the exit is being read.
        ASSERT_EQ(play.simulation.inside(ActorId::Player).size(), is);
        ASSERT_EQ(play.simulation.events().size(), is != std::exchange(was, is));
    }
    EXPECT_TRUE(play.events == (std::vector<Event>{{Enter, ActorId::Player, trigger},
                                                   {Exit, ActorId::Player, trigger}}));
}

TEST_P(Triggers, ThinOnesOfAnyShapeAreNeverMissedAndComeInOrder) {
    ground.set({{"speed", 20000}, {"acceleration", 1000}, {"actor_width", 1}});
    const ObjectId ids[] = {
        ground.box("trigger", {{900, 200}, {900.01, 400}}),
        ground.polyline("trigger", {{880, 200}, {881, 400}}),
        ground.polygon("trigger", {{860, 400}, {861, 200}, {870, 200}, {870, 210}, {862, 210}})};
    const ObjectId arch = ground.polygon(
        "trigger", {{0, 200}, {1900, 200}, {1900, 400}, {1890, 400}, {1890, 210}, {0, 210}});
    Session play(ground);
    play.walkToX(1000);
    std::vector<Event> expected;
    for (const ObjectId id : ids)
        expected.insert(expected.end(),
                        {{Enter, ActorId::Player, id}, {Exit, ActorId::Player, id}});
    EXPECT_TRUE(play.events == expected);
    EXPECT_EQ(play.count(Enter, arch), 0);
}

TEST_P(Triggers, DeletingTheTriggerOrTheActorInsideItGivesOneExit) {
    const ObjectId first = ground.box("trigger", {{50, 250}, {150, 330}});
    const ObjectId second = ground.box("trigger", {{250, 250}, {350, 330}});
    const ObjectId npc = ground.point("npc", {300, 320});
    Session play(ground);
    play.hold(idle, 2);
    ground.level.removeObject(first);
    ground.level.removeObject(npc);
    play.edit(ground);
    ground.level.removeObject(second);
    play.edit(ground);
    play.hold(idle, 5);
    const ActorId actor{toNumber(npc)};
    EXPECT_TRUE(play.events == (std::vector<Event>{{Enter, ActorId::Player, first},
                                                   {Enter, actor, second},
                                                   {Exit, actor, second},
                                                   {Exit, ActorId::Player, first}}));
    EXPECT_EQ(play.simulation.poses().size(), 1U);
}

TEST_P(Triggers, AHazardSendsThePlayerToTheLastCheckpoint) {
    const ObjectId checkpoint = ground.point("checkpoint", {200, 320});
    const ObjectId hazard = ground.box("hazard", {{300, 300}, {340, 330}});
    Session play(ground);
    play.holdUntil(right, [&](const Pose&) { return play.count(Respawn, hazard) > 0; });
    EXPECT_EQ(play.feet(), (Vec2{200, 320}));
    EXPECT_TRUE(play.player().warped);
    EXPECT_EQ(play.count(Checkpoint, checkpoint), 1);
    EXPECT_EQ(play.count(Exit, hazard), 1);
}

TEST_P(Triggers, HazardTilesHurtAtAnySpeedWhetherSolidOrNot) {
    for (const bool solid : {false, true}) {
        for (const double speed : {120, 9000}) {
            ground.set({{"speed", speed}});
            ground.put({20, 9}, ground.plain({{"hazard", true}, {"solid", solid}}));
            Session play(ground);
            play.holdUntil(right, [&](const Pose&) { return !play.events.empty(); });
            EXPECT_EQ(play.count(Respawn, ObjectId::None), 1);
            EXPECT_EQ(play.feet(), (Vec2{100, 320}));
        }
    }
}

TEST_P(Triggers, TwoTeleportsMayLeadToEachOtherAndOneWithoutATargetDoesNothing) {
    ground.box("teleport", {{120, 300}, {140, 330}});
    const ObjectId far = ground.box("teleport", {{900, 310}, {920, 320}});
    const ObjectId near = ground.box("teleport", {{200, 310}, {220, 320}}, {{"target", far}});
    setProperty(ground.level.editObject(far)->properties, "target", near);
    const ObjectId goal = ground.box("goal", {{1000, 300}, {1020, 330}});
    Session play(ground);
    play.walkToX(1100);
    EXPECT_EQ(play.count(Teleport, near), 1);
    EXPECT_EQ(play.count(Teleport, far), 0);
    EXPECT_EQ(play.count(Goal, goal), 1);
    play.walkToX(500);
    EXPECT_EQ(play.count(Teleport, far), 1);
}

TEST_P(Triggers, NpcsPatrolAndFollowOverWhatIsInTheirWay) {
    ground.paint({12, 9}, {GetParam() == "walker" ? " " : "#"});
    const ObjectId guard = ground.point(
        "npc", {300, 320}, {{"path", ground.polyline("path", {{300, 320}, {500, 320}})}});
    const ObjectId friendly = ground.point("npc", {40, 320}, {{"behaviour", "follow"}});
    Session play(ground);
    double farthest = 0;
    bool back = false;
    for (int tick = 0; tick < 600; ++tick) {
        play.hold({{tick < 300 ? 1.0 : 0.0, 0}, tick > 120 && tick < 150}, 1);
        farthest = std::max(farthest, play.poseOf(guard).feet.x);
        back |= farthest > 490 && play.poseOf(guard).feet.x < 310;
    }
    EXPECT_NEAR(farthest, 500, 6);
    EXPECT_TRUE(back);
    EXPECT_GT(play.feet().x, 600);
    EXPECT_NEAR(distance(play.poseOf(friendly).feet, play.feet()), 40, 12);
}

TEST(TriggerHeights, OneWithAnElevationActsOnlyThere) {
    Playground ground(View::TopDown, {20, 20});
    const ObjectId high = ground.box("trigger", {{200, 300}, {220, 340}}, {{"elevation", 64}});
    const ObjectId any = ground.box("trigger", {{200, 300}, {220, 340}});
    ground.layer({{"elevation", 64}});
    ground.fill({{0, 9}, {20, 11}}, '.');
    for (const double elevation : {0, 64}) {
        ground.spawn({100, 320}, {{"elevation", elevation}});
        Session play(ground);
        play.walkToX(300);
        EXPECT_EQ(play.count(Enter, high), elevation == 64);
        EXPECT_EQ(play.count(Enter, any), 1);
    }
}

} // namespace
} // namespace stile::test
