#include "core/geometry/convex.h"
#include "core/motion/blockers.h"
#include "tests/core/play/session.h"

#include <set>

namespace stile::test {
namespace {

FOR_BOTH_CONTROLLERS(Generated);

constexpr unsigned seeds = 60;
constexpr int columns = 30;
constexpr double width = columns * Playground::tile;

Input mirrored(Input input, bool mirror) {
    input.stick.x *= mirror ? -1 : 1;
    return input;
}

void playAtRandom(Session& play, unsigned seed, bool mirror = false) {
    Dice dice(seed);
    for (int stretch = 0; stretch < 40; ++stretch) {
        const Input input = dice.input();
        play.hold(mirrored(input, mirror), dice.whole(1, 30));
    }
}

void expectMirrored(const Session& one, const Session& other) {
    for (std::size_t i = 0; i < one.poses.size(); ++i) {
        const Pose& pose = one.poses[i];
        ASSERT_LT(distance({width - pose.feet.x, pose.feet.y}, other.poses[i].feet), 1e-3)
            << "tick " << i << " at " << pose.feet.x << ", " << pose.feet.y;
        ASSERT_NEAR(pose.elevation, other.poses[i].elevation, 1e-3);
    }
}

/// Checks against the cells themselves that `core`, a shape about the feet, is never in a solid
/// one, and that the player stays in the ring of cells round the map.
void expectNeverBuried(const Playground& ground, const Session& play, const Polygon& core) {
    const FlatLayer layer = flatLayers(ground.level)[1];
    const Grid& grid = ground.level.grid;
    for (std::size_t i = 0; i < play.poses.size(); ++i) {
        const Vec2 feet = play.poses[i].feet;
        ASSERT_TRUE(grid.cells().grown(-1).contains(grid.cellAt(feet - Vec2{0, 0.01})));
        bool buried = false;
        grid.cellsTouching(boundsOf(core).moved(feet)).forEach([&](Point cell) {
            for (const Blocker& blocker : blockersOfCell(ground.level, layer, cell))
                buried |=
                    blocker.blocks && !blocker.oneWay && overlaps(core, feet, blocker.outline);
        });
        ASSERT_FALSE(buried) << "tick " << i << " at " << feet.x << ", " << feet.y;
    }
}

/// A closed room strewn with tiles of every kind, slope and flip.
void strew(Playground& ground, unsigned seed, bool mirror) {
    Dice dice(seed);
    ground.set({{"speed", dice.speed()}, {"jump_height", dice.real(40, 300)}});
    const IntRect all = ground.level.grid.cells();
    ground.fill(all, '#');
    ground.fill(all.grown(-1), ' ');
    const int crowding = dice.whole(2, 6);
    all.grown(-1).forEach([&](Point cell) {
        if (dice.whole(0, crowding) > 0 || IntRect{{13, 5}, {17, 9}}.contains(cell))
            return;
        const double heights[] = {8.0 * dice.whole(0, 4), 8.0 * dice.whole(1, 4)};
        Cell tile = dice.whole(0, 1) ? ground.cellFor("##/-rH"[dice.whole(0, 5)])
                                     : ground.slope(heights[0], heights[1]);
        tile.bits |= dice.whole(0, 1) ? static_cast<std::uint32_t>(dice.whole(0, 7)) << 29 : 0;
        tile.bits ^= mirror ? Cell::flipX : 0;
        ground.put({mirror ? columns - 1 - cell.x : cell.x, cell.y}, tile);
    });
}

TEST_P(Generated, WalkableGroundHasNoAirborneTickAndNoDrift) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Playground ground = side({columns, 40});
        ground.set({{"speed", dice.speed()}, {"actor_width", dice.real(2, 60)}});
        std::vector<double> surface{640};
        for (int x = 0; x < columns; ++x) {
            const double from = surface.back();
            const int row = static_cast<int>(from - dice.whole(0, 1)) / 32;
            surface.push_back(row * 32 + dice.whole(0, 8) * 4);
            const double bottom = row * 32 + 32;
            if (std::min(from, surface.back()) < bottom)
                ground.put({x, row}, ground.slope(bottom - from, bottom - surface.back()));
            ground.fill({{x, row + 1}, {x + 1, row + 1 + dice.whole(1, 3)}}, '#');
        }
        ground.spawn({480, surface[15]});
        Session play(ground);
        for (int stretch = 0; stretch < 30; ++stretch)
            play.hold({{dice.input().stick.x, 0}}, dice.whole(1, 60));
        for (const Pose& pose : play.poses) {
            const auto column = static_cast<std::size_t>(pose.feet.x / 32);
            ASSERT_TRUE(pose.grounded) << pose.feet.x;
            ASSERT_NEAR(pose.feet.y,
                        std::lerp(surface[column], surface[column + 1], pose.feet.x / 32 - column),
                        1e-6);
        }
        const Vec2 rest = play.hold(idle, 30).back().feet;
        ASSERT_EQ(play.hold(idle, 200).back().feet, rest);
        for (const double goal : {60.0, width - 60})
            ASSERT_EQ(airborne(play.walkToX(goal)), 0);
    }
}

TEST_P(Generated, NoTunnellingOrBurialAndMirroredAndRepeatedRunsAgree) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const auto run = [&](bool mirror) {
            Playground ground = side({columns, 16});
            strew(ground, seed, mirror);
            ground.spawn({480 + (mirror ? -1.3 : 1.3), 250});
            Session play(ground);
            playAtRandom(play, seed, mirror);
            // The body, less the lower corners that a slope passes through.
            expectNeverBuried(ground, play,
                              {{0, -0.01}, {-7.9, -14}, {-7.9, -23.9}, {7.9, -23.9}, {7.9, -14}});
            return play;
        };
        const Session play = run(false);
        expectMirrored(play, run(true));
        ASSERT_TRUE(play.poses == run(false).poses);
    }
}

TEST_P(Generated, RunsAmongCratesAndPlatformsRepeatBitForBit) {
    for (unsigned seed = 0; seed < seeds / 6; ++seed) {
        Playground ground = side({columns, 16});
        strew(ground, seed, false);
        ground.box("crate", {{420, 170}, {444, 194}});
        ground.box("ball", {{510, 170}, {534, 194}});
        ground.box(
            "platform", {{440, 270}, {520, 280}},
            {{"path", ground.polyline("path", {{480, 275}, {600, 200}})}, {"one_way", true}});
        ground.point("npc", {470, 250}, {{"behaviour", "follow"}});
        ground.spawn({481, 250});
        Session first(ground);
        Session second(ground);
        playAtRandom(first, seed);
        playAtRandom(second, seed);
        ASSERT_TRUE(first.poses == second.poses && first.events == second.events);
        const auto poses = first.simulation.poses();
        ASSERT_TRUE(std::equal(poses.begin(), poses.end(), second.simulation.poses().begin()));
        SCOPED_TRACE(seed);
        expectNeverBuried(ground, first, {{0, -0.01}, {-0.1, -23}, {0.1, -23}});
    }
}

TEST(GeneratedGround, NoWalkerTunnelsOrIsBuried) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const bool isometric = seed % 2;
        Playground ground(isometric ? View::Isometric : View::TopDown, {columns, 16});
        strew(ground, seed, false);
        ground.spawn(ground.level.grid.tilesToPixels()({15, 7}));
        Session play(ground);
        playAtRandom(play, seed);
        expectNeverBuried(ground, play,
                          isometric ? Polygon{{0, -3.99}, {7.99, 0}, {0, 3.99}, {-7.99, 0}}
                                    : toPolygon({{-7.99, -7.99}, {7.99, -0.01}}));
        if (isometric)
            continue;
        Playground mirror(View::TopDown, {columns, 16});
        strew(mirror, seed, true);
        mirror.spawn({480, 224});
        Session other(mirror);
        playAtRandom(other, seed, true);
        expectMirrored(play, other);
    }
}

TEST(GeneratedGround, AcrossAStairAndBackEndsAtTheSameYAndElevation) {
    for (unsigned seed = 0; seed < 4 * seeds; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Playground ground(View::TopDown, {60, 60}, {{"speed", dice.speed()}});
        const double side = dice.whole(0, 1) ? 1 : -1;
        const double pitch = dice.real(1, 80);
        const double run = dice.real(4, 100);
        const double climb = run * std::tan(Degrees{pitch}.radians());
        const double rise = dice.whole(0, 1) * climb;
        const Vec2 foot{960 - side * run, 1200};
        const Vec2 head{960, 1200 - climb};
        const Vec2 half{0, 20};
        const Playground::Values values{{"angle", 90 - side * (90 - pitch)}, {"rise", rise}};
        if (dice.whole(0, 1))
            ground.polygon("stair", {foot + half, foot - half, head - half, head + half}, values);
        else
            ground.box("stair", Rect::between(foot + half, head - half * dice.whole(0, 1)), values);
        ground.layer({{"elevation", rise}});
        ground.fill(side > 0 ? IntRect{{30, 0}, {60, 60}} : IntRect{{0, 0}, {30, 60}}, '.');
        const Vec2 start =
            foot + Vec2{-side * dice.real(0, 50), dice.real(std::max(-19.0, -climb), 19)};
        ground.spawn(start);
        Session play(ground);
        ASSERT_EQ(play.walkToX(960 + side * 20).back().elevation, rise);
        ASSERT_EQ(play.walkToX(start.x - side).back().elevation, 0);
        ASSERT_NEAR(play.feet().y, start.y, 0.05);
    }
}

/// A raised floor with stairs of several kinds round it, and stairs without a rise and triggers
/// strewn about.
Playground terraces(unsigned seed, bool mirror) {
    Dice dice(seed);
    Playground ground(View::TopDown, {columns, 16}, {{"speed", dice.speed()}});
    const auto flip = [&](Polygon points) {
        for (Vec2& point : points)
            point.x = mirror ? width - point.x : point.x;
        return points;
    };
    const auto stair = [&](const Polygon& area, double angle, double rise) {
        ground.polygon("stair", flip(area),
                       {{"angle", mirror ? 180 - angle : angle}, {"rise", rise}});
    };
    stair({{352, 192}, {416, 160}, {416, 224}, {352, 256}}, 26.565, 32);
    stair(toPolygon({{450, 256}, {500, 310}}), 90, 32);
    stair(toPolygon({{544, 170}, {600, 250}}), dice.real(110, 170), 32);
    ground.polyline("stair", flip({{520, 40}, {490, 70}, {480, 128}}),
                    {{"rise", 32}, {"width", 40}});
    for (int i = 0; i < 8; ++i) {
        const Vec2 corner{dice.real(200, 700), dice.real(50, 400)};
        const Polygon area{corner, corner + Vec2{dice.real(1, 90), dice.real(-20, 0)},
                           corner + Vec2{dice.real(1, 90), dice.real(1, 90)}};
        if (i % 2)
            ground.polygon("trigger", flip(area));
        else
            stair(area, dice.real(0, 360), 0);
    }
    ground.layer({{"elevation", 32}, {"filled", seed % 2 == 0}});
    ground.fill({{13, 4}, {17, 8}}, '.');
    ground.spawn(flip({{471.3, 201.7}})[0], {{"elevation", 32}});
    return ground;
}

TEST(GeneratedGround, NobodyIsStrandedEveryEnterHasOneExitAndMirroredRunsAgree) {
    int entries = 0;
    for (unsigned seed = 0; seed < 2 * seeds; ++seed) {
        SCOPED_TRACE(seed);
        const auto run = [&](bool mirror) {
            Session play(terraces(seed, mirror));
            playAtRandom(play, seed, mirror);
            return play;
        };
        const Session play = run(false);
        expectMirrored(play, run(true));
        ASSERT_TRUE(play.poses == run(false).poses);
        for (const Pose& pose : play.poses) {
            const bool onTop = Rect{{416, 128}, {544, 256}}.grown(9.1).contains(pose.feet);
            ASSERT_TRUE(pose.stair != ObjectId::None || pose.elevation == 0 ||
                        (onTop && pose.elevation == 32))
                << pose.feet.x << ", " << pose.feet.y << " at " << pose.elevation;
        }
        std::set<ObjectId> inside;
        for (const Event& event : play.events) {
            entries += event.type == Event::Type::Enter;
            ASSERT_TRUE(event.type == Event::Type::Enter ? inside.insert(event.object).second
                                                         : inside.erase(event.object) == 1);
        }
        const auto listed = play.simulation.inside(ActorId::Player);
        ASSERT_TRUE(std::equal(inside.begin(), inside.end(), listed.begin(), listed.end()));
    }
    EXPECT_GT(entries, 500);
}

} // namespace
} // namespace stile::test
