#include "tests/core/play/session.h"

namespace stile::test {
namespace {

FOR_BOTH_CONTROLLERS(Slopes);

/// A hill of 45° from x = 320 to 544, whose top is at y = 256.
void addHill(Playground& ground) {
    ground.paint({10, 8}, {R"( /###\ )", R"(/#####\)"});
}

double hillAt(double x) {
    return 320 - std::clamp(std::min(x - 320, 544 - x), 0.0, 64.0);
}

TEST_P(Slopes, RunningOverAHillIsGroundedAndAdvancingOnEveryTick) {
    for (const double speed : {30, 120, 500, 2000}) {
        for (int start = 0; start < 20; ++start) {
            Playground ground = floored();
            addHill(ground);
            ground.set({{"speed", speed}});
            ground.spawn({280 + start * 1.7, 320});
            Session play(ground);
            for (const double goal : {600, 280}) {
                double last = play.hold(idle, 30).back().feet.x;
                const double side = goal > last ? 1 : -1;
                for (const Pose& pose : play.walkToX(goal)) {
                    ASSERT_TRUE(pose.grounded);
                    ASSERT_NEAR(pose.feet.y, hillAt(pose.feet.x), 1e-6);
                    ASSERT_GT((pose.feet.x - std::exchange(last, pose.feet.x)) * side, 0);
                }
            }
        }
    }
}

TEST_P(Slopes, KinematicKeepsItsHorizontalSpeedAndRigidItsSpeedAlongTheGround) {
    Playground ground = floored();
    addHill(ground);
    ground.spawn({200, 320});
    Session play(ground);
    for (const double x : {350, 510}) {
        play.walkToX(x);
        const Vec2 velocity = play.player().velocity;
        EXPECT_NEAR(rigid() ? length(velocity) : velocity.x, 120, 1e-6);
        EXPECT_NEAR(play.player().groundNormal.x, (x < 400 ? -1 : 1) * std::sqrt(0.5), 1e-9);
    }
}

TEST_P(Slopes, ReachesTopSpeedWithinHalfASecondAndFollowsAnAnalogStick) {
    Playground ground = floored();
    ground.spawn({100, 320});
    Session play(ground);
    const double gain = 1 - std::exp(-24.0 / 60);
    EXPECT_NEAR(play.hold(right, 1)[0].velocity.x, 120 * gain, 1e-6);
    EXPECT_NEAR(play.hold(right, 29).back().velocity.x, 120, 1e-6);
    EXPECT_NEAR(play.hold({{0.1, 0}}, 30).back().velocity.x, 12, 1e-6);
}

TEST_P(Slopes, TheStiffestDriveIsStable) {
    Playground ground = floored();
    ground.set({{"acceleration", 1000}, {"damping", 1000}});
    ground.spawn({100, 320});
    for (const Pose& pose : Session(ground).hold(right, 10))
        EXPECT_NEAR(pose.velocity.x, 120, 1e-6);
}

TEST_P(Slopes, EasingToAStopOnARampNeverSlipsBack) {
    Playground ground = floored();
    addHill(ground);
    ground.spawn({325, 315});
    Session play(ground);
    double last = 325;
    for (int tick = 0; tick < 200; ++tick) {
        play.hold({{std::max(0.0, 1 - tick / 30.0), 0}}, 1);
        ASSERT_GE(play.feet().x, last);
        last = play.feet().x;
    }
    EXPECT_LT(last, 384);
    EXPECT_EQ(play.feet(), play.poses[60].feet);
}

TEST_P(Slopes, ALandingAtAnySpeedIsOnTheSurfaceAndDoesNotSlide) {
    for (int drop = 0; drop < 40; ++drop) {
        Playground ground = side({40, 400});
        ground.paint({10, 390}, {"/"});
        ground.spawn({321.0 + drop % 30, 390 * 32 - 10 - drop * 301.3});
        Session play(ground);
        const double x = play.feet().x;
        play.holdUntil(idle, [](const Pose& pose) { return pose.grounded; });
        play.hold(idle, 30);
        EXPECT_EQ(play.feet().x, x);
        EXPECT_NEAR(play.feet().y, 391 * 32 - (x - 320), 1e-6);
    }
}

TEST_P(Slopes, AFloatingSlopeHasAnUnderside) {
    Playground ground = floored();
    ground.paint({10, 7}, {"/"});
    ground.spawn({336, 320});
    Session play(ground);
    EXPECT_NEAR(highest(play.hold(jump, 60)), 256 + 24, 1e-3);
    EXPECT_EQ(play.feet(), (Vec2{336, 320}));
}

TEST_P(Slopes, SlopesThatTouchOnlyAtTheirCornersAreOneRamp) {
    Playground ground = floored();
    ground.paint({10, 6}, {"   /####", "  /", " /", "/"});
    ground.spawn({280, 320});
    Session play(ground);
    EXPECT_EQ(airborne(play.walkToX(500)), 0);
    EXPECT_NEAR(play.feet().y, 192, 1e-6);
    EXPECT_EQ(airborne(play.walkToX(280)), 0);
}

TEST_P(Slopes, ASlopeCatchesAJumpThatIsStillRising) {
    Playground ground = floored();
    addHill(ground);
    ground.set({{"speed", 2000}});
    ground.spawn({40, 320});
    Session play(ground);
    play.walkToX(280);
    for (const Pose& pose : play.hold({{1, 0}, true}, 10))
        EXPECT_LE(pose.feet.y, hillAt(pose.feet.x) + 1e-6);
    EXPECT_GT(play.feet().x, 500);
}

TEST_P(Slopes, ACeilingSlopeStopsTheHeadWithoutPushingItSideways) {
    Playground ground = floored();
    ground.paint({10, 7}, {"7F"});
    for (const double x : {330, 374}) {
        ground.spawn({x, 320});
        Session play(ground);
        EXPECT_NEAR(highest(play.hold(jump, 60)), 224 + 18 + 24, 1e-3);
        EXPECT_EQ(play.feet().x, x);
    }
}

TEST_P(Slopes, MaxSlopeSeparatesGroundFromWalls) {
    for (const double degrees : {49.0, 50.0, 51.0, 60.0, 89.0}) {
        Playground ground = floored();
        const double run = 100 / std::tan(Degrees{degrees}.radians());
        ground.polygon("wall", {{300, 320}, {300 + run, 220}, {900, 220}, {900, 320}});
        ground.spawn({250, 320});
        Session play(ground);
        EXPECT_EQ(airborne(play.hold(right, 200)), 0) << degrees;
        EXPECT_NEAR(highest(play.poses), degrees <= 50 ? 220 : 320, 1e-6) << degrees;
        if (degrees <= 50)
            continue;
        for (int tries = 0; tries < 5; ++tries) {
            play.hold({{1, 0}, true}, 30);
            play.hold(right, 5);
        }
        EXPECT_GE(highest(play.poses), 240 - 1e-6) << degrees;
    }
}

TEST_P(Slopes, OneCanJumpOutFromBetweenTwoSteepSlopes) {
    Playground ground = floored();
    ground.polygon("wall",
                   {{280, 260}, {300, 320}, {320, 260}, {400, 260}, {400, 330}, {280, 330}});
    ground.fill({{8, 10}, {12, 12}}, ' ');
    ground.spawn({301, 200});
    Session play(ground);
    const Pose rest = play.hold(idle, 60).back();
    EXPECT_TRUE(rest.grounded);
    EXPECT_NEAR(highest(play.hold(jump, 30)), rest.feet.y - 80, 0.5);
}

TEST_P(Slopes, FreePolylinesAndPolygonsAreGround) {
    Playground ground = floored();
    ground.polyline("wall", {{300, 320}, {400, 270}, {450, 280}, {520, 320}});
    ground.polygon("wall", {{600, 340}, {700, 280}, {730, 300}, {760, 280}, {860, 340}});
    ground.spawn({250, 320});
    Session play(ground);
    EXPECT_NEAR(highest(play.walkToX(560)), 270, 1.1);
    EXPECT_NEAR(highest(play.walkToX(900)), 280, 1.3);
    play.walkToX(250);
    EXPECT_EQ(airborne(play.poses), 0);
    play.walkToX(400);
    const double y = play.hold(idle, 30).back().feet.y;
    EXPECT_NEAR(highest(play.hold(jump, 60)), y - 80, 0.07);
}

TEST_P(Slopes, ShapesThatMissEachOtherByAPixelDoNotSnagOrTrip) {
    for (const double slop : {-1.0, 0.3, 1.0, 3.0}) {
        Playground ground = floored();
        addHill(ground);
        ground.put({10, 9}, ground.shaped({{0, 31}, {32, slop}, {32, 32}, {0, 32}}));
        ground.put({11, 8}, ground.shaped({{std::abs(slop), 32}, {31, slop}, {31, 32}}));
        ground.spawn({280, 320});
        Session play(ground);
        EXPECT_EQ(airborne(play.walkToX(600)), 0) << slop;
        EXPECT_EQ(airborne(play.walkToX(280)), 0) << slop;
    }
}

TEST_P(Slopes, ALowLipIsSteppedOverAndAHigherOneIsAWall) {
    for (const double height : {4, 5}) {
        Playground ground = floored();
        ground.box("wall", {{300, 320 - height}, {400, 320}});
        ground.spawn({250, 320});
        Session play(ground);
        EXPECT_EQ(airborne(play.hold(right, 120)), 0);
        EXPECT_NEAR(play.feet().x, height == 4 ? 486 : 292, height == 4 ? 1 : 1e-3);
    }
}

TEST_P(Slopes, TheBodyStopsAtWallsAndHangsOverLedges) {
    Playground ground = side();
    ground.paint({5, 8}, {"#", "#  /", "####"});
    ground.spawn({230, 320});
    Session play(ground);
    EXPECT_NEAR(play.hold(left, 40).back().feet.x, 200, 1e-3);
    EXPECT_EQ(airborne(play.walkToX(293)), 0);
    EXPECT_EQ(play.feet().y, 288);
    EXPECT_GT(airborne(play.walkToX(300)), 0);
}

TEST_P(Slopes, AGapOfExactlyTheBodysHeightLetsItThrough) {
    Playground ground = floored();
    ground.set({{"actor_height", 32}});
    ground.paint({10, 8}, {"###"});
    ground.spawn({250, 320});
    EXPECT_EQ(airborne(Session(ground).walkToX(500)), 0);
    ground.set({{"actor_height", 33}});
    EXPECT_NEAR(Session(ground).hold(right, 100).back().feet.x, 312, 1e-3);
}

TEST_P(Slopes, NothingSnagsOnTheSeamsOfAFloorOrAWall) {
    Playground ground = side({40, 40});
    const Cell square = ground.slope(32, 32);
    IntRect{{0, 30}, {40, 31}}.forEach([&](Point cell) { ground.put(cell, square); });
    IntRect{{30, 0}, {31, 30}}.forEach([&](Point cell) { ground.put(cell, square); });
    for (int run = 0; run < 40; ++run) {
        ground.spawn({20 + run * 0.83, 960});
        Session play(ground);
        play.hold(right, 30);
        for (const Pose& pose : play.walkToX(600))
            ASSERT_NEAR(pose.velocity.x, 120, 1e-6);
    }
    ground.spawn({952, 60});
    EXPECT_EQ(airborne(Session(ground).hold(right, 59)), 59);
}

TEST_P(Slopes, ATinyBodyCannotSlipBetweenTwoTiles) {
    Playground ground = floored();
    ground.paint({12, 8}, {" #", "#"});
    ground.set({{"actor_width", 0.01}, {"actor_height", 0.01}});
    ground.spawn({320, 100});
    Session play(ground);
    EXPECT_EQ(play.hold(idle, 60).back().feet, (Vec2{320, 320}));
    ground.spawn({390, 288});
    const Vec2 end = Session(ground).hold({{1, 1}}, 60).back().feet;
    EXPECT_NEAR(end.x, 416, 0.01);
    EXPECT_EQ(end.y, 288);
}

TEST_P(Slopes, StartingAtTheVeryFootOfARampClimbsIt) {
    for (const char* ramp : {"/", "r"}) {
        for (const double x : {319.999, 320.0, 320.001, 322.0}) {
            Playground ground = floored();
            ground.paint({10, 9}, {ramp});
            ground.spawn({x, 320});
            Session play(ground);
            play.walkToX(345);
            EXPECT_NEAR(play.feet().y, 640 - play.feet().x, 1e-6) << ramp << x;
        }
    }
}

TEST_P(Slopes, AOneWayRampCarriesThePlayerUpAndDownAndIsOpenFromBehind) {
    Playground ground = floored();
    ground.paint({10, 8}, {" r##", "r ##"});
    ground.spawn({280, 320});
    Session play(ground);
    for (const double goal : {420, 280})
        for (const Pose& pose : play.walkToX(goal))
            ASSERT_NEAR(pose.feet.y, std::clamp(640 - pose.feet.x, 256.0, 320.0), 1e-6);
    EXPECT_EQ(airborne(play.poses), 0);
    ground.spawn({370, 320});
    EXPECT_EQ(highest(Session(ground).walkToX(280)), 320);
}

TEST_P(Slopes, AOneWayTileLetsThePlayerInFromTheSideAndBelowAndOutByDropping) {
    Playground ground = floored();
    ground.paint({10, 8}, {"---", "---"});
    ground.spawn({280, 320});
    Session play(ground);
    EXPECT_EQ(highest(play.walkToX(360)), 320);
    EXPECT_EQ(play.hold(jump, 60).back().feet.y, 256);
    EXPECT_EQ(play.hold(down, 20).back().feet.y, 256);
    EXPECT_EQ(play.hold({{0, 1}, true}, 40).back().feet.y, 288);
}

} // namespace
} // namespace stile::test
