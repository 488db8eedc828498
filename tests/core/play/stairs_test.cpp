#include "core/motion/stair.h"
#include "tests/core/play/session.h"

namespace stile::test {
namespace {

constexpr StairFactors usual{0.6, 0.8, 0.6, 0.8};

Playground field() {
    return {View::TopDown, {40, 40}};
}

/// The steady velocity in the middle of a large stair.
Vec2 velocityOn(double angle, Vec2 stick, Playground::Values settings = {},
                Playground::Values own = {}) {
    Playground ground(View::TopDown, {40, 40}, settings);
    const ObjectId stair = ground.box("stair", {{100, 100}, {1100, 1100}}, own);
    setProperty(ground.level.editObject(stair)->properties, "angle", angle);
    ground.spawn({600, 600});
    return Session(ground).hold({stick}, 30).back().velocity;
}

#define EXPECT_VEC(actual, x, y) EXPECT_LT(distance((actual), {(x), (y)}), 1e-4)

TEST(Stairs, VerticalOnesScaleOnlyY) {
    const double diagonal = 120 * std::sqrt(0.5);
    for (const double angle : {90.0, 90.01, 81.0, 99.0}) {
        EXPECT_VEC(velocityOn(angle, {0, -1}), 0, -72);
        EXPECT_VEC(velocityOn(angle, {0, 1}), 0, 96);
        EXPECT_VEC(velocityOn(angle, {1, 0}), 120, 0);
        EXPECT_VEC(velocityOn(angle, {1, -1}), diagonal, -0.6 * diagonal);
    }
    EXPECT_VEC(velocityOn(270, {0, 1}), 0, 72);
    EXPECT_VEC(velocityOn(-90, {1, 0}), 120, 0);
}

TEST(Stairs, SideOnesLeadOneKeyAlongTheirPitch) {
    for (const double angle : {10.0, 26.565, 45.0, 80.0, 100.0, 135.0, 200.0, 330.0}) {
        const Vec2 uphill = direction({angle});
        const double key = uphill.x > 0 ? 1 : -1;
        EXPECT_VEC(velocityOn(angle, {key, 0}), uphill.x * 72, uphill.y * 72) << angle;
        EXPECT_VEC(velocityOn(angle, {-key, 0}), uphill.x * -96, uphill.y * -96) << angle;
        EXPECT_VEC(velocityOn(angle, {0, 1}), 0, 120) << angle;
    }
}

TEST(Stairs, ZeroPitchDoesNothing) {
    for (const double angle : {0, 180, 360}) {
        EXPECT_VEC(velocityOn(angle, {0.6, -0.8}), 72, -96);
        EXPECT_VEC(velocityOn(angle, {-1, 0}), -120, 0);
    }
}

TEST(Stairs, TakeTheirFactorsFromTheLevelUnlessTheyHaveTheirOwn) {
    EXPECT_NEAR(length(velocityOn(45, {1, 0}, {{"stair_side_up", 0.25}})), 30, 1e-6);
    EXPECT_NEAR(length(velocityOn(45, {-1, 0}, {{"stair_side_down", 0.5}})), 60, 1e-6);
    EXPECT_VEC(velocityOn(90, {0, -1}, {{"stair_vertical_up", 0.25}}, {{"stair_vertical_up", 1}}),
               0, -120);
    EXPECT_VEC(velocityOn(90, {0, 1}, {}, {{"stair_vertical_down", 0.1}}), 0, 12);
}

TEST(Stairs, LeftAndRightAreExactMirrorImages) {
    for (int angle = 0; angle <= 90; ++angle) {
        for (int heading = 0; heading < 360; heading += 15) {
            const Vec2 in = direction({1.0 * heading});
            const Vec2 out = alongStair(in, direction({1.0 * angle}), usual);
            ASSERT_EQ(alongStair({-in.x, in.y}, direction({180.0 - angle}), usual),
                      (Vec2{-out.x, out.y}));
        }
    }
}

TEST(Stairs, PushingAgainstTheDescentBlendsInUpToHalf) {
    const auto added = [](double y) {
        const Vec2 out = alongStair({-1, y}, direction({45}), {});
        return out.y / -out.x - y;
    };
    EXPECT_NEAR(added(0), 1, 1e-9);
    EXPECT_NEAR(added(-0.001), 0.9995, 1e-9);
    EXPECT_NEAR(added(-0.5), 0.75, 1e-9);
    EXPECT_NEAR(added(-1), 0.5, 1e-9);
    EXPECT_NEAR(added(-3), 0.5, 1e-9);
    EXPECT_NEAR(added(1), 1, 1e-9);
}

TEST(Stairs, TheHeightChangesExactlyWhereTheVolumeBeginsAndEnds) {
    for (const double speed : {30, 120, 777, 2000}) {
        Playground ground = field();
        ground.set({{"speed", speed}});
        const ObjectId stair = ground.box("stair", {{300, 200}, {332, 400}}, {{"angle", 45}});
        ground.spawn({251.3, 350});
        Session play(ground);
        play.walkToX(400);
        play.walkToX(250);
        for (const Pose& pose : play.poses) {
            ASSERT_NEAR(pose.feet.y, 350 - std::clamp(pose.feet.x - 300, 0.0, 32.0), 1e-4);
            ASSERT_EQ(pose.stair == stair, pose.feet.x > 300 && pose.feet.x < 332);
            ASSERT_EQ(pose.elevation, 0);
        }
        EXPECT_EQ(play.count(Event::Type::Enter, stair), 2);
        EXPECT_EQ(play.count(Event::Type::Exit, stair), 2);
    }
}

TEST(Stairs, TheActiveOneIsTheLatestEnteredThatHoldsTheFeet) {
    Playground ground = field();
    const ObjectId first = ground.box("stair", {{300, 200}, {340, 400}}, {{"angle", 45}});
    const ObjectId second = ground.box("stair", {{332, 200}, {364, 400}}, {{"angle", 135}});
    ground.spawn({250, 350});
    Session play(ground);
    for (const Pose& pose : play.walkToX(400))
        ASSERT_EQ(pose.stair, pose.feet.x < 300 || pose.feet.x > 364 ? ObjectId::None
                              : pose.feet.x < 332                    ? first
                                                                     : second);
    EXPECT_NEAR(play.feet().y, 350, 1e-4);
    EXPECT_EQ(play.walkToX(336).back().stair, first);
}

TEST(Stairs, OneInsideAnotherHandsBackToIt) {
    Playground ground = field();
    const ObjectId inner = ground.box("stair", {{320, 200}, {340, 400}}, {{"angle", 0}});
    const ObjectId outer = ground.box("stair", {{300, 200}, {360, 400}}, {{"angle", 45}});
    ground.spawn({250, 350});
    Session play(ground);
    EXPECT_EQ(play.walkToX(330).back().stair, inner);
    EXPECT_EQ(play.walkToX(350).back().stair, outer);
    EXPECT_NEAR(play.walkToX(400).back().feet.y, 310, 1e-4);
}

TEST(Stairs, AConcaveOneActsOnlyInsideItself) {
    Playground ground = field();
    ground.polygon("stair",
                   {{300, 200},
                    {320, 200},
                    {320, 380},
                    {360, 380},
                    {360, 200},
                    {380, 200},
                    {380, 400},
                    {300, 400}},
                   {{"angle", 45}});
    ground.spawn({250, 350});
    Session play(ground);
    EXPECT_EQ(play.walkToX(340).back().stair, ObjectId::None);
    EXPECT_NEAR(play.walkToX(400).back().feet.y, 310, 1e-4);
}

TEST(Stairs, ARectangleDrawnRoundTheArtLeadsBackTheWayItCame) {
    for (const double rise : {0, 64}) {
        for (const double y : {383.0, 360.0, 325.0}) {
            Playground ground = field();
            ground.box("stair", {{320, 320}, {384, 384}}, {{"angle", 45}, {"rise", rise}});
            ground.layer({{"elevation", rise}});
            ground.fill({{12, 9}, {20, 12}}, '.');
            ground.spawn({280, y});
            Session play(ground);
            EXPECT_EQ(play.walkToX(440).back().elevation, rise);
            EXPECT_NEAR(play.feet().y, 320, 1e-4);
            EXPECT_EQ(play.walkToX(280).back().elevation, 0);
            EXPECT_NEAR(play.feet().y, y, 1e-3) << rise;
        }
    }
}

TEST(Stairs, AWallAcrossASideOneStopsTheClimb) {
    Playground ground = field();
    ground.box("stair", {{300, 200}, {400, 400}}, {{"angle", 45}});
    ground.box("wall", {{348, 0}, {360, 500}});
    ground.spawn({250, 350});
    Session play(ground);
    EXPECT_VEC(play.hold(right, 200).back().feet, 340, 310);
    EXPECT_LT(play.hold({{1, -1}}, 30).back().feet.y, 290);
}

TEST(Stairs, OneSteeperThanItsVolumeNeverHoldsAWalkerAtItsSide) {
    for (const bool neighbour : {false, true}) {
        Playground ground = field();
        ground.polygon("stair", {{300, 400}, {400, 350}, {400, 380}, {300, 430}}, {{"angle", 60}});
        if (neighbour)
            ground.polygon("stair", {{300, 430}, {400, 380}, {400, 410}, {300, 460}},
                           {{"angle", 10}});
        ground.spawn({420, 370});
        Session play(ground);
        EXPECT_LT(play.walkToX(280).size(), 200U);
        EXPECT_NEAR(play.feet().y, 430, 0.01);
    }
}

TEST(Stairs, WithoutTheCorrectionTheyStillCarryUp) {
    Playground ground = field();
    ground.box("stair", {{300, 200}, {364, 400}}, {{"angle", 45}, {"rise", 64}});
    ground.spawn({250, 350});
    Session play(ground);
    play.simulation.setStairCorrection(false);
    const Pose pose = play.walkToX(340).back();
    EXPECT_VEC(pose.velocity, 120, 0);
    EXPECT_NEAR(pose.elevation, pose.feet.x - 300, 1e-6);
}

TEST(Stairs, ACurvedOneFollowsItsTangentAndComesBack) {
    Playground ground = field();
    const ObjectId id = ground.polyline("stair", {{300, 400}, {360, 385}, {410, 340}, {448, 320}},
                                        {{"width", 48}, {"rise", 40}});
    ground.layer({{"elevation", 40}});
    ground.fill({{14, 8}, {20, 12}}, '.');
    ground.spawn({260, 404});
    Session play(ground);
    double last = 0;
    for (const Pose& pose : play.walkToX(500)) {
        ASSERT_GE(pose.elevation, last);
        ASSERT_LT(pose.elevation - last, 1);
        last = pose.elevation;
    }
    EXPECT_EQ(last, 40);
    EXPECT_NEAR(play.feet().y, 324, 4);
    EXPECT_EQ(play.walkToX(260).back().elevation, 0);
    EXPECT_NEAR(play.feet().y, 404, 0.01);
    EXPECT_EQ(play.count(Event::Type::Enter, id), 2);
}

TEST(Stairs, TheSidesOfACurvedOneLeadTheWalkerRound) {
    for (int heading = 10; heading <= 80; heading += 5) {
        Playground ground = field();
        ground.polyline("stair", {{300, 400}, {350, 390}, {385, 355}, {395, 300}},
                        {{"width", 40}, {"rise", 40}});
        ground.spawn({350, 390});
        EXPECT_GT(Session(ground).hold({direction({1.0 * heading})}, 1500).back().elevation, 39)
            << heading;
    }
}

TEST(Stairs, TheDrawnPathsAreThoseOfAWalker) {
    Playground ground = field();
    const ObjectId ids[] = {
        ground.polygon("stair", {{300, 400}, {400, 350}, {400, 400}, {300, 450}},
                       {{"angle", 26.565051}}),
        ground.polyline("stair", {{300, 800}, {360, 785}, {410, 740}, {448, 720}})};
    for (const ObjectId id : ids) {
        const FlatLayer layer = flatLayers(ground.level).front();
        const Object stair = *ground.level.findObject(id);
        const Polygon area = stairArea(ground.level, layer, stair);
        const std::vector<Polygon> paths = stairPaths(ground.level, layer, stair, 3);
        ASSERT_EQ(paths.size(), 3U);
        for (const Polygon& path : paths) {
            ground.spawn(path.front() - Vec2{10, 0});
            for (const Pose& pose : Session(ground).walkToX(path.back().x)) {
                ASSERT_EQ(contains(area, pose.feet), pose.stair == id);
                ASSERT_TRUE(pose.stair != id || distanceToOutline(path, false, pose.feet) < 1e-3);
            }
        }
    }
}

TEST(Stairs, IsometricRampsClimbAlongBothAxesInBothDirections) {
    for (const Point axis : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        for (const double rise : {16, 32, 64}) {
            Playground ground(View::Isometric, {40, 40});
            const Affine toPixels = ground.level.grid.tilesToPixels();
            const Vec2 along = toVec(axis);
            const auto at = [&](double forward, double aside, double height) {
                return toPixels(Vec2{20, 20} + along * forward + perpendicular(along) * aside) -
                       Vec2{0, height};
            };
            const Vec2 uphill = at(3, 0, rise) - at(0, 0, 0);
            ground.polygon("stair", {at(0, -1, 0), at(0, 1, 0), at(3, 1, rise), at(3, -1, rise)},
                           {{"angle", headingOf(uphill).value}, {"rise", rise}});
            ground.level.findLayer(ground.layer({{"elevation", rise}}))->offset = {0, -rise};
            const Rect deck = Rect::between(along * 3 - perpendicular(along) * 3,
                                            along * 9 + perpendicular(along) * 3);
            ground.fill(IntRect::covering(deck.moved({20, 20})), '.');
            const Vec2 start = at(0, 0, 0) - Vec2{std::copysign(10, uphill.x), 0};
            ground.spawn(start);
            Session play(ground);
            for (const Pose& pose : play.walkToX(start.x + uphill.x * 1.3)) {
                const double share = std::clamp((pose.feet.x - at(0, 0, 0).x) / uphill.x, 0.0, 1.0);
                ASSERT_NEAR(pose.elevation, rise * share, 1e-3) << axis.x << axis.y << rise;
                ASSERT_NEAR(pose.feet.y, start.y + uphill.y * share, 1e-3);
            }
            EXPECT_EQ(play.walkToX(start.x).back().elevation, 0);

            // The map's axis, and the two keys nearest to it, keep to the ramp's middle too.
            const Vec2 way = toPixels.linear(along);
            ground.spawn(at(0, 0, 0) - normalised(way));
            for (const Vec2 stick :
                 {normalised(way), Vec2{std::copysign(1, way.x), std::copysign(1, way.y)}}) {
                const std::vector<Pose> climb = Session(ground).hold({stick}, 200);
                const auto top = std::ranges::find_if(
                    climb, [&](const Pose& pose) { return pose.elevation > 0.8 * rise; });
                ASSERT_NE(top, climb.end());
                EXPECT_NEAR(cross(normalised(uphill), top->feet - at(0, 0, 0)), 0, 1)
                    << axis.x << axis.y << rise;
            }
            EXPECT_NEAR(play.feet().y, start.y, 1e-3);
        }
    }
}

TEST(Stairs, OpenSolidCellsOnlyWhenToldToAndNeverWalls) {
    Playground ground = field();
    ground.fill({{5, 5}, {15, 10}}, '#');
    const ObjectId stair = ground.box("stair", {{318, 190}, {386, 322}});
    ground.spawn({352, 400});
    Session play(ground);
    EXPECT_NEAR(play.hold(up, 300).back().feet.y, 328, 1e-6);
    setProperty(ground.level.editObject(stair)->properties, "clears_tiles", true);
    play.edit(ground);
    EXPECT_NEAR(play.hold(up, 300).back().feet.y, 200, 1e-6);
    EXPECT_NEAR(play.hold(right, 60).back().feet.x, 376, 1e-6);
    ground.box("wall", {{300, 260}, {400, 270}});
    play.edit(ground);
    EXPECT_NEAR(play.hold(down, 300).back().feet.y, 260, 1e-6);
}

} // namespace
} // namespace stile::test
