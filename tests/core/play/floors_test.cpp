#include "tests/core/play/session.h"

namespace stile::test {
namespace {

/// A deck 64 px up, drawn from (384, 256) to (704, 320), with a side stair at each end.
Playground bridge(bool filled = false) {
    Playground ground(View::TopDown, {40, 40});
    ground.polygon("stair", {{320, 320}, {384, 256}, {384, 320}, {320, 384}},
                   {{"angle", 45}, {"rise", 64}});
    ground.polygon("stair", {{768, 320}, {704, 256}, {704, 320}, {768, 384}},
                   {{"angle", 135}, {"rise", 64}});
    ground.layer({{"elevation", 64}, {"filled", filled}});
    ground.fill({{12, 8}, {22, 10}}, '.');
    ground.spawn({280, 352});
    return ground;
}

TEST(Floors, ElevationFollowsTheFeetOverABridge) {
    for (const bool filled : {false, true}) {
        Session play(bridge(filled));
        for (const Pose& pose : play.walkToX(800)) {
            const double height =
                std::clamp(std::min(pose.feet.x - 320, 768 - pose.feet.x), 0.0, 64.0);
            ASSERT_NEAR(pose.elevation, height, 1e-4);
            ASSERT_NEAR(pose.feet.y, 352 - height, 1e-4);
        }
    }
}

TEST(Floors, EdgesBlockAndOnePassesBeneathABridgeButNotAPlateau) {
    Session above(bridge());
    above.walkToX(500);
    EXPECT_NEAR(above.hold(up, 60).back().feet.y, 256, 1e-4);
    EXPECT_NEAR(above.hold({{1, 1}}, 60).back().feet.y, 320, 1e-4);
    EXPECT_NEAR(above.player().velocity.x, 120 * std::sqrt(0.5), 1e-3);
    EXPECT_EQ(above.player().elevation, 64);
    for (const bool filled : {false, true}) {
        Playground ground = bridge(filled);
        ground.spawn({500, 450});
        const Pose end = Session(ground).hold(up, 300).back();
        EXPECT_NEAR(end.feet.y, filled ? 392 : 8, 1e-6);
        EXPECT_EQ(end.elevation, 0);
    }
}

TEST(Floors, WaterDoesNotBlockTheDeckNorRailsThePathBeneath) {
    Playground ground = bridge();
    ground.layer({{"elevation", 0}, {"solid", true}});
    ground.fill({{14, 0}, {16, 40}}, '.');
    ground.layer({{"elevation", 64}, {"solid", true}});
    ground.fill({{12, 7}, {22, 8}}, '.');
    Session above(ground);
    above.walkToX(600);
    EXPECT_NEAR(above.hold(up, 60).back().feet.y, 264, 1e-6);
    ground.spawn({600, 450});
    Session below(ground);
    below.walkToY(100);
    EXPECT_NEAR(below.hold(left, 100).back().feet.x, 520, 1e-6);
}

TEST(Floors, ASolidLayerWithoutAnElevationBlocksAtEveryHeight) {
    Playground ground = bridge();
    ground.layer({{"solid", true}});
    ground.fill({{16, 0}, {17, 40}}, '.');
    EXPECT_NEAR(Session(ground).hold(right, 400).back().feet.x, 504, 1e-6);
}

TEST(Floors, APropBlocksOverTheHeightOfItsBox) {
    for (const double height : {64, 100}) {
        Playground ground = bridge();
        const Cell post = ground.plain({{"solid", true}, {"box_z", height}});
        ground.prop(post, {500, 368});
        EXPECT_EQ(Session(ground).hold(right, 400).back().feet.x < 500, height > 64);
        ground.spawn({516, 450});
        EXPECT_NEAR(Session(ground).hold(up, 100).back().feet.y, 376, 1e-6);
    }
    Playground ground = bridge();
    ground.prop(ground.cellFor('#'), {500, 304}, {{"elevation", 64}, {"box_z", 20}});
    ground.prop(ground.cellFor('#'), {500, 200}, {{"solid", false}});
    EXPECT_NEAR(Session(ground).hold(right, 400).back().feet.x, 492, 1e-6);
    ground.spawn({516, 450});
    EXPECT_LT(Session(ground).hold(up, 200).back().feet.y, 100);
}

TEST(Floors, TurningBackHalfwayReturnsToTheLowerFloor) {
    Session play(bridge());
    EXPECT_NEAR(play.walkToX(352).back().elevation, 32, 1);
    EXPECT_EQ(play.walkToX(280).back().elevation, 0);
    EXPECT_NEAR(play.feet().y, 352, 1e-4);
}

TEST(Floors, AStairsHighSidesBlockFromOutsideAndInside) {
    Playground ground = bridge();
    for (const double y : {200, 450}) {
        ground.spawn({370, y});
        Session play(ground);
        for (const Pose& pose : play.hold({{0, y < 300 ? 1.0 : -1.0}}, 40)) {
            ASSERT_EQ(pose.elevation, 0);
            ASSERT_EQ(pose.stair, ObjectId::None);
        }
        EXPECT_EQ(play.hold({{0, y < 300 ? -1.0 : 1.0}}, 100).back().elevation, 0);
        EXPECT_GT(std::abs(play.feet().y - 320), 130);
    }
    ground.spawn({370, 450});
    EXPECT_NEAR(Session(ground).hold(up, 200).back().feet.y, 384, 1e-4);
    ground.spawn({370, 300});
    Session inside(ground);
    const Pose pose = inside.hold(down, 30).back();
    EXPECT_GT(pose.elevation, 30);
    EXPECT_NEAR(pose.feet.y, 384 - pose.elevation, 1e-4);
}

TEST(Floors, AnIsometricRampBlocksWhereItStandsAndNotWhereItIsDrawn) {
    Playground ground(View::Isometric, {20, 20});
    const auto at = [&](double x, double y, double height = 0) {
        return ground.level.grid.tilesToPixels()({x, y}) - Vec2{0, height};
    };
    ground.polygon("stair", {at(10, 12), at(12, 12), at(12, 10, 64), at(10, 10, 64)},
                   {{"angle", headingOf(at(10, 10, 64) - at(10, 12)).value}, {"rise", 64}});
    const auto walk = [&](Vec2 from, Vec2 to) {
        ground.spawn(from);
        const Pose end = Session(ground).hold({normalised(to - from)}, 150).back();
        EXPECT_EQ(end.elevation, 0);
        return ground.level.grid.tilesToPixels().inverse()(end.feet);
    };
    EXPECT_GT(walk(at(6, 9.5), at(14, 9.5)).x, 13);
    EXPECT_LT(walk(at(6, 10.5), at(14, 10.5)).x, 10.01);
    EXPECT_GT(walk(at(16, 10.5), at(6, 10.5)).x, 11.99);
}

TEST(Floors, AFewPixelsOfGapOrOverlapAtTheHeadAreForgiven) {
    for (const bool filled : {false, true}) {
        for (const double gap : {-6.0, -0.5, 0.0, 0.5, 6.0}) {
            Playground ground(View::TopDown, {40, 40});
            ground.box("stair", {{400, 320 + gap}, {464, 384}}, {{"rise", 64}});
            ground.layer({{"elevation", 64}, {"filled", filled}});
            ground.fill({{10, 5}, {20, 10}}, '.');
            ground.spawn({432, 450});
            Session play(ground);
            EXPECT_EQ(play.walkToY(250).back().elevation, 64) << gap;
            EXPECT_EQ(play.walkToY(450).back().elevation, 0) << gap;
        }
    }
}

TEST(Floors, TwoStairsJoinWithOrWithoutAFloorBetween) {
    for (const double gap : {-4, 0, 4}) {
        Playground ground(View::TopDown, {40, 40});
        ground.box("stair", {{400, 384}, {464, 448}}, {{"rise", 32}});
        ground.box("stair", {{400, 320}, {464, 384 - gap}}, {{"rise", 32}, {"elevation", 32}});
        ground.layer({{"elevation", 64}});
        ground.fill({{10, 5}, {20, 10}}, '.');
        ground.spawn({432, 500});
        Session play(ground);
        EXPECT_EQ(play.walkToY(250).back().elevation, 64) << gap;
        EXPECT_EQ(play.walkToY(500).back().elevation, 0) << gap;
    }
}

TEST(Floors, AStairThatLeadsNowhereEndsAtItsHead) {
    Playground ground(View::TopDown, {40, 40});
    const ObjectId stair = ground.box("stair", {{400, 320}, {464, 384}}, {{"rise", 32}});
    ground.spawn({432, 384});
    Session play(ground);
    const Pose top = play.hold(up, 200).back();
    EXPECT_NEAR(top.feet.y, 320, 1e-4);
    EXPECT_NEAR(top.elevation, 32, 1e-4);
    EXPECT_EQ(top.stair, stair);
    EXPECT_EQ(play.walkToY(450).back().elevation, 0);
}

TEST(Floors, ALedgeLetsOneDropButNotClimbBack) {
    Playground ground = bridge(true);
    ground.box("ledge", {{480, 310}, {540, 330}});
    Session play(ground);
    play.walkToX(500);
    EXPECT_EQ(airborne(play.walkToY(450)), 17);
    EXPECT_EQ(play.player().elevation, 0);
    EXPECT_NEAR(play.hold(up, 100).back().feet.y, 392, 1e-6);

    ground.layer({{"elevation", 0}, {"solid", true}});
    ground.fill({{12, 12}, {22, 14}}, '.');
    Session overWater(ground);
    overWater.walkToX(500);
    EXPECT_EQ(overWater.hold(down, 100).back().elevation, 64);
}

TEST(Floors, AFollowerRetracesTheStairAndKeepsItsOwnFloor) {
    Playground ground = bridge();
    const ObjectId friendly =
        ground.point("npc", {200, 420}, {{"behaviour", "follow"}, {"speed", 60}});
    Session play(ground);
    play.walkToX(440);
    EXPECT_EQ(play.player().elevation, 64);
    EXPECT_LT(play.poseOf(friendly).elevation, 32);
    play.walkToX(600);
    play.hold(idle, 400);
    EXPECT_EQ(play.poseOf(friendly).elevation, 64);
    EXPECT_LT(distance(play.poseOf(friendly).feet, play.feet()), 64);
    play.walkToX(850);
    play.walkToY(450);
    play.walkToX(550);
    play.walkToY(290);
    play.hold(idle, 900);
    EXPECT_EQ(play.poseOf(friendly).elevation, 0);
    EXPECT_LT(distance(play.poseOf(friendly).feet, play.feet()), 64);
}

TEST(Floors, OneNpcCrossesTheBridgeWhileAnotherPassesBeneath) {
    Playground ground = bridge();
    const ObjectId over = ground.point(
        "npc", {290, 352},
        {{"path",
          ground.polyline(
              "path", {{290, 352}, {320, 352}, {384, 288}, {704, 288}, {768, 352}, {800, 352}})}});
    const ObjectId under = ground.point(
        "npc", {540, 450}, {{"path", ground.polyline("path", {{540, 450}, {540, 200}})}});
    Session play(ground);
    Rect overRange{{290, 352}, {290, 352}};
    double underTop = 450;
    int returns = 0;
    for (int tick = 0; tick < 1200; ++tick) {
        play.hold(idle, 1);
        const Pose pose = play.poseOf(over);
        ASSERT_NEAR(pose.elevation,
                    std::clamp(std::min(pose.feet.x - 320, 768 - pose.feet.x), 0.0, 64.0), 1e-4);
        ASSERT_EQ(play.poseOf(under).elevation, 0);
        overRange = overRange.united({pose.feet, pose.feet});
        returns += overRange.max.x > 790 && pose.feet.x < 300;
        underTop = std::min(underTop, play.poseOf(under).feet.y);
    }
    EXPECT_GT(returns, 0);
    EXPECT_NEAR(underTop, 200, 5);
}

TEST(Walls, SlideTheWalkerAlongWithoutCatchingOnSeams) {
    Playground ground(View::TopDown, {40, 40});
    const Cell square = ground.slope(32, 32);
    IntRect{{0, 5}, {40, 6}}.forEach([&](Point cell) { ground.put(cell, square); });
    ground.spawn({40, 200});
    Session play(ground);
    play.hold({{1, -1}}, 30);
    for (const Pose& pose : play.hold({{1, -1}}, 600))
        ASSERT_LT(distance(pose.velocity, {120 * std::sqrt(0.5), 0}), 1e-6);
}

TEST(Walls, CornersAreForgivingUpToTheSetSlip) {
    for (const double overlap : {1.0, 7.9, 8.1}) {
        Playground ground(View::TopDown, {40, 40});
        ground.paint({5, 5}, {"### ###"});
        ground.spawn({256 + 8 - overlap, 250});
        const Vec2 end = Session(ground).hold(up, 80).back().feet;
        EXPECT_EQ(end.y < 160, overlap < 8);
        EXPECT_NEAR(end.x, overlap < 8 ? 264 : 264 - overlap, 1e-4);
    }
}

TEST(Walls, TheIsometricViewHasTheSameSpeedEveryWayAndEndsAtTheMapsEdge) {
    Playground ground(View::Isometric, {10, 10});
    ground.spawn({320, 160});
    for (int heading = 0; heading < 360; heading += 30) {
        Session play(ground);
        const Vec2 way = direction({1.0 * heading});
        EXPECT_LT(distance(play.hold({way}, 30).back().velocity, way * 120), 1e-6);
        const Vec2 end = play.hold({way}, 600).back().feet - Vec2{320, 160};
        EXPECT_NEAR(std::abs(end.x) + 2 * std::abs(end.y), 312, 1e-4);
    }
}

/// Rails and fences come a cell at a time, and seldom line up to the last bit.
TEST(Floors, AWalkerPressedAgainstARowOfPiecesGetsToItsEnd) {
    for (unsigned seed = 0; seed < 400; ++seed) {
        Dice dice(seed);
        Playground ground(seed % 4 ? View::Isometric : View::TopDown, {24, 24});
        const Affine axes = ground.level.grid.tilesToPixels();
        const bool alongX = dice.whole(0, 1);
        const Vec2 mirror{dice.whole(0, 1) * 2.0 - 1, dice.whole(0, 1) * 2.0 - 1};
        const auto way = [&](double along, double across) {
            const Vec2 tiles{along * mirror.x, across * mirror.y};
            return axes.linear(alongX ? tiles : Vec2{tiles.y, tiles.x});
        };
        const auto at = [&](double along, double across) {
            return axes({12, 12}) + way(along, across);
        };
        const double roughness = std::array{0.0, 1e-9, 1e-6, 1e-3, 0.02}[dice.whole(0, 4)];
        for (int along = -8; along < 8; ++along) {
            const double face = dice.real(-roughness, roughness);
            ground.polygon("wall", {at(along, face), at(along + 1, face), at(along + 1, 0.125),
                                    at(along, 0.125)});
        }
        ground.spawn(at(dice.real(-7, -6), -1));
        Session play(ground);
        play.hold({normalised(way(0, 1))}, 40);
        const double lean = std::array{0.0, 0.05, 0.3, 1.0, 1.5}[dice.whole(0, 4)];
        play.hold({normalised(way(1, lean))}, 900);
        const Affine frame{way(1, 0), way(0, 1), at(0, 0)};
        EXPECT_GT(frame.inverse()(play.feet()).x, 8)
            << "seed " << seed << ", roughness " << roughness << ", lean " << lean;
    }
}

} // namespace
} // namespace stile::test
