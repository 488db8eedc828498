#include "tests/core/play/session.h"

namespace stile::test {
namespace {

FOR_BOTH_CONTROLLERS(Jumping);
FOR_BOTH_CONTROLLERS(Platforms);

bool landed(const Pose& pose) {
    return pose.grounded;
}

TEST_P(Jumping, AHeldJumpReachesItsHeightOnceStandingOrRunningOnAnyGround) {
    for (const double height : {20, 80, 150}) {
        for (const Vec2 start : {Vec2{100, 320}, Vec2{336, 304}}) {
            Playground ground = floored();
            ground.paint({10, 9}, {"/"});
            ground.set({{"jump_height", height}});
            ground.spawn(start);
            Session play(ground);
            EXPECT_NEAR(highest(play.hold({{-0.3, 0}, true}, 70)), start.y - height, 0.07);
            EXPECT_EQ(airborne(play.hold(jump, 60)), 0);
        }
    }
}

TEST_P(Jumping, LettingGoCutsTheJump) {
    Playground ground = floored();
    ground.spawn({100, 320});
    Session play(ground);
    const double risen = 320 - play.hold(jump, 3).back().feet.y;
    EXPECT_NEAR(320 - highest(play.hold(idle, 60)), risen + (80 - risen) / 4, 0.07);
}

TEST_P(Jumping, AFallFollowsGravityUpToItsLimit) {
    Playground ground = side({10, 400});
    ground.set({{"max_fall_speed", 1200}});
    ground.spawn({100, 50});
    Session play(ground);
    EXPECT_NEAR(play.hold(idle, 30).back().feet.y, 50 + 225, 1e-6);
    EXPECT_NEAR(play.hold(idle, 30).back().velocity.y, 1200, 1e-6);
}

TEST_P(Jumping, CoyoteTimeLastsSixTicks) {
    for (const int late : {5, 6}) {
        Playground ground = side();
        ground.paint({0, 10}, {"#####"});
        ground.spawn({100, 320});
        Session play(ground);
        play.holdUntil(right, [](const Pose& pose) { return !pose.grounded; });
        play.hold(right, late);
        EXPECT_EQ(play.hold(jump, 2).back().velocity.y < 0, late == 5);
    }
}

TEST_P(Jumping, APressIsBufferedForSixTicks) {
    Playground ground = floored();
    ground.spawn({100, 100});
    const auto fall = static_cast<int>(Session(ground).holdUntil(idle, landed).size());
    for (const int early : {6, 7}) {
        Session play(ground);
        play.hold(idle, fall - early);
        EXPECT_EQ(play.hold(jump, early + 2).back().grounded, early == 7);
    }
}

TEST_P(Jumping, FallingOutOfTheLevelRespawns) {
    for (const bool infinite : {false, true}) {
        Playground ground = side();
        ground.level.infinite = infinite;
        ground.paint({0, 10}, {"#####"});
        ground.spawn({100, 320});
        Session play(ground);
        play.hold(right, 1);
        play.holdUntil(right, [](const Pose& pose) { return pose.warped; });
        EXPECT_EQ(play.feet(), (Vec2{100, 320}));
        EXPECT_EQ(play.count(Event::Type::Respawn, ObjectId::None), 1);
        EXPECT_EQ(play.hold(left, 60).back().feet.x < 0, infinite);
    }
}

TEST_P(Jumping, ALadderLeadsUpOntoItsTopAndDownAgain) {
    for (const bool tiles : {true, false}) {
        Playground ground = floored();
        ground.paint({9, 6}, {"# #"});
        if (tiles)
            ground.fill({{10, 6}, {11, 10}}, 'H');
        else
            ground.box("ladder", {{320, 192}, {352, 320}});
        ground.spawn({336, 320});
        Session play(ground);
        EXPECT_NEAR(play.hold(up, 30).back().feet.y, 256, 1e-6);
        EXPECT_TRUE(play.hold(idle, 30).back().climbing);
        EXPECT_NEAR(play.feet().y, 256, 1e-6);
        EXPECT_EQ(play.hold(up, 60).back().feet.y, 192);
        EXPECT_TRUE(play.player().grounded);
        EXPECT_EQ(play.hold(down, 90).back().feet.y, 320);
        EXPECT_FALSE(play.player().climbing);
        play.hold(up, 10);
        EXPECT_FALSE(play.hold(jump, 2).back().climbing);
    }
}

/// A platform of 200 by 16 px whose top is at y = 200.
ObjectId addPlatform(Playground& ground, Vec2 travel, double speed, bool oneWay) {
    const Vec2 centre{400, 208};
    const ObjectId path = ground.polyline("path", {centre, centre + travel});
    return ground.box("platform", {{300, 200}, {500, 216}},
                      {{"path", path}, {"speed", speed}, {"one_way", oneWay}});
}

TEST_P(Platforms, CarryARiderWhoStandsStillWhicheverWayTheyGo) {
    for (const Vec2 travel : {Vec2{200, 0}, Vec2{0, -150}, Vec2{0, 300}, Vec2{-170, 130}}) {
        for (const double speed : {30, 200, 2000}) {
            for (const bool oneWay : {false, true}) {
                Playground ground = side();
                const ObjectId platform = addPlatform(ground, travel, speed, oneWay);
                ground.spawn({350, 200});
                Session play(ground);
                for (int tick = 0; tick < 200; ++tick) {
                    ASSERT_TRUE(play.hold(idle, 1)[0].grounded);
                    ASSERT_LT(distance(play.feet() - play.poseOf(platform).feet, {-50, -16}), 1e-6);
                }
                EXPECT_NE(play.poses[10].feet, play.poses[0].feet);
            }
        }
    }
}

TEST_P(Platforms, TheRiderOfALiftWalksAtNormalSpeed) {
    for (const double travel : {-150, 300}) {
        Playground ground = side();
        addPlatform(ground, {0, travel}, 100, true);
        ground.spawn({310, 200});
        Session play(ground);
        EXPECT_EQ(airborne(play.hold(right, 80)), 0);
        EXPECT_NEAR(play.player().velocity.x, 120, 1e-6);
        EXPECT_NEAR(play.feet().y, 200 + std::copysign(80 * 100 / 60.0, travel), 1e-6);
    }
}

TEST_P(Platforms, AJumpKeepsThePlatformsSpeedAndLandsOnIt) {
    Playground ground = side();
    const ObjectId platform = addPlatform(ground, {600, -100}, 200, false);
    ground.spawn({350, 200});
    Session play(ground);
    play.hold(idle, 5);
    EXPECT_GT(airborne(play.hold(jump, 60)), 20);
    EXPECT_LT(distance(play.feet() - play.poseOf(platform).feet, {-50, -16}), 4);
}

TEST_P(Platforms, ALiftPicksUpAndPutsDownSomeoneOnTheFloor) {
    Playground ground = floored();
    addPlatform(ground, {0, 150}, 300, true);
    ground.spawn({350, 320});
    Session play(ground);
    EXPECT_EQ(airborne(play.hold(idle, 90)), 0);
    EXPECT_NEAR(highest(play.poses), 200, 1e-6);
    EXPECT_EQ(play.feet().y, 320);
}

TEST_P(Platforms, ASolidOnePushesAndCrushes) {
    Playground ground = floored();
    ground.paint({14, 9}, {"#"});
    const ObjectId path = ground.polyline("path", {{200, 300}, {440, 300}});
    const ObjectId ram =
        ground.box("platform", {{180, 280}, {220, 320}}, {{"path", path}, {"speed", 120}});
    ground.spawn({300, 320});
    Session play(ground);
    EXPECT_EQ(airborne(play.hold(idle, 80)), 0);
    EXPECT_NEAR(play.feet().x, play.poseOf(ram).feet.x + 28, 1e-3);
    play.hold(idle, 35);
    EXPECT_EQ(play.count(Event::Type::Respawn, ObjectId::None), 1);
}

TEST_P(Platforms, OnlyTheRigidControllerPushesACrateButBothStandOnIt) {
    Playground ground = floored();
    const ObjectId crate = ground.box("crate", {{300, 288}, {332, 320}});
    ground.spawn({250, 320});
    Session play(ground);
    EXPECT_EQ(airborne(play.hold(right, 180)), 0);
    const Vec2 pushed = play.poseOf(crate).feet;
    EXPECT_NEAR(play.feet().x, pushed.x - 24, 0.5);
    EXPECT_NEAR(pushed.y, 320, 0.3);
    if (rigid())
        EXPECT_GT(pushed.x, 480);
    else
        EXPECT_NEAR(pushed.x, 316, 0.3);
    play.hold(idle, 30);
    play.hold(jump, 12);
    play.hold({{1, 0}, true}, 12);
    play.hold(idle, 60);
    EXPECT_NEAR(play.feet().y, 288, 0.3);
    EXPECT_EQ(play.hold(idle, 60).back().feet, play.feet());
    EXPECT_EQ(airborne(play.hold(idle, 60)), 0);
}

TEST_P(Platforms, ACrateAgainstAWallStopsThePlayer) {
    Playground ground = floored();
    ground.paint({12, 9}, {"#"});
    const ObjectId crate = ground.box("crate", {{352, 288}, {384, 320}});
    ground.spawn({250, 320});
    Session play(ground);
    play.hold(right, 300);
    EXPECT_NEAR(play.poseOf(crate).feet.x, 368, 0.3);
    EXPECT_NEAR(play.feet().x, 344, 0.3);
}

TEST_P(Platforms, ACrateComesToRestOnThePlayersHead) {
    Playground ground = floored();
    const ObjectId crate = ground.box("crate", {{240, 100}, {260, 120}});
    ground.spawn({250, 320});
    Session play(ground);
    play.hold(idle, 180);
    EXPECT_LT(distance(play.feet(), {250, 320}), 0.1);
    EXPECT_NEAR(play.poseOf(crate).feet.y, 296, 1);
}

TEST_P(Platforms, ABallRollsOverTileJoinsAsOverOneSlab) {
    const auto roll = [&](bool tiles) {
        Playground ground = side({60, 20});
        ground.polygon("wall", {{0, 220}, {200, 320}, {0, 320}});
        const Cell square = ground.slope(32, 32);
        if (tiles)
            IntRect{{0, 10}, {60, 11}}.forEach([&](Point cell) { ground.put(cell, square); });
        else
            ground.box("wall", {{0, 320}, {1920, 352}});
        const ObjectId ball = ground.box("ball", {{20, 200}, {40, 220}});
        ground.spawn({1900, 320});
        Session play(ground);
        play.hold(idle, 90);
        for (int tick = 0; tick < 200; ++tick) {
            play.hold(idle, 1);
            EXPECT_NEAR(play.poseOf(ball).feet.y, 320, 0.2);
        }
        return play.poseOf(ball).feet.x;
    };
    const double overTiles = roll(true);
    EXPECT_GT(overTiles, 600);
    EXPECT_NEAR(overTiles, roll(false), 0.01);
}

TEST_P(Platforms, CarryCratesAndACrateFallsWhenItsGroundIsErased) {
    Playground ground = floored();
    const ObjectId platform = addPlatform(ground, {300, 0}, 60, true);
    const ObjectId riding = ground.box("crate", {{390, 180}, {410, 200}});
    const ObjectId resting = ground.box("crate", {{100, 300}, {120, 320}});
    ground.spawn({20, 320});
    Session play(ground);
    play.hold(idle, 200);
    EXPECT_NEAR(play.poseOf(riding).feet.x, play.poseOf(platform).feet.x, 4);
    ground.paint({3, 10}, {" "});
    play.edit(ground);
    play.hold(idle, 60);
    EXPECT_NEAR(play.poseOf(resting).feet.y, 352, 0.3);
}

TEST(Rigid, PushesABallAndCanBeSwitchedToWhilePlaying) {
    Playground ground(View::Side, {40, 20});
    ground.fill({{0, 10}, {40, 11}}, '#');
    const ObjectId ball = ground.box("ball", {{300, 296}, {324, 320}});
    ground.spawn({250, 320});
    Session play(ground);
    play.hold(right, 60);
    EXPECT_LT(play.poseOf(ball).feet.x, 330);
    ground.set({{"controller", "rigid"}});
    play.edit(ground);
    play.hold(right, 120);
    EXPECT_GT(play.poseOf(ball).feet.x, 500);
    EXPECT_GT(play.poseOf(ball).rotation.value, 360);
    play.hold(right, 600);
    EXPECT_NEAR(play.poseOf(ball).feet.x, 1280 - 12, 0.5);
}

} // namespace
} // namespace stile::test
