#include "core/check/reach.h"

#include "tests/core/play/session.h"

#include <future>
#include <set>

namespace stile::test {
namespace {

Reach reachOf(const Playground& ground, const SearchOptions& options = {}) {
    Result<Reach> reach = findReach(ground.level, options);
    if (!reach)
        throw std::runtime_error(reach.error().message);
    return std::move(*reach);
}

/// That of the first goal. Its route is played here too.
Verdict verdictOf(const Playground& ground, const SearchOptions& options = {}) {
    const Reach::Goal goal = reachOf(ground, options).goals.at(0);
    Session session(ground);
    for (const Input& input : goal.route)
        session.hold(input, 1);
    EXPECT_EQ(session.count(Event::Type::Goal, goal.object) > 0,
              goal.verdict == Verdict::Reachable);
    return goal.verdict;
}

void goalAt(Playground& ground, Vec2 feet, Playground::Values properties = {}) {
    ground.box("goal", {feet - Vec2{12, 24}, feet + Vec2{12, 0}}, properties);
}

/// Rows of cells, in which S is the spawn and G a goal. A jump is 80 px high and 70 px long.
Playground drawn(std::initializer_list<std::string_view> rows, View view = View::Side) {
    Playground ground(view, {static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())},
                      {{"gravity", 1800}, {"jump_height", 80}});
    Point cell;
    for (const std::string_view row : rows) {
        for (cell.x = 0; cell.x < std::ssize(row); ++cell.x) {
            const Vec2 feet = ground.level.grid.tilesToPixels()(
                toVec(cell) + Vec2{0.5, view == View::Side ? 1 : 0.6});
            if (row[cell.x] == 'S')
                ground.spawn(feet);
            else if (row[cell.x] == 'G')
                ground.box("goal", {feet - Vec2{6, 8}, feet + Vec2{6, 0}});
            else
                ground.put(cell, ground.cellFor(row[cell.x]));
        }
        ++cell.y;
    }
    return ground;
}

/// A gap, or a ledge, that is `share` of what a jump can do by the laws of motion.
Playground jumpOf(Dice& dice, bool gap, double share) {
    const double speed = dice.real(100, 320);
    const double gravity = dice.real(900, 2400);
    const double height = dice.real(40, 130);
    const double width = dice.real(10, 28);
    const double coyote = dice.whole(0, 1) * 0.1;
    Playground ground(View::Side, {30, 12},
                      {{"speed", speed},
                       {"gravity", gravity},
                       {"jump_height", height},
                       {"actor_width", width},
                       {"coyote_time", coyote},
                       {"controller", dice.whole(0, 1) ? "rigid" : "kinematic"}});
    const double sunk = gravity * coyote * coyote / 2;
    const double seconds =
        coyote + std::sqrt(2 * height / gravity) + std::sqrt(2 * (height - sunk) / gravity);
    const double edge = dice.real(200, 260);
    const double far = edge + (gap ? share * (speed * seconds + width) : 0);
    const double top = 320 - (gap ? 0 : share * height);
    const double flip = dice.whole(0, 1) * 960;
    const auto at = [&](double x, double y) { return Vec2{std::abs(flip - x), y}; };
    ground.box("wall", Rect::between(at(0, 320), at(edge, 384)));
    ground.box("wall", Rect::between(at(far, top), at(960, 384)));
    ground.spawn(at(dice.real(30, 150), 320));
    goalAt(ground, at(far + 200, top));
    return ground;
}

/// A goal on a raised floor, with or without a stair up to it.
Playground floorOf(Dice& dice, View view, bool withStair) {
    Playground ground(view, {12, 12}, {{"speed", dice.real(60, 400)}});
    const double rise = 16 * dice.whole(1, 3);
    const Point corner{dice.whole(1, 6), dice.whole(2, 3)};
    ground.layer({{"elevation", rise}, {"filled", view == View::TopDown && dice.whole(0, 1) == 1}});
    ground.fill(IntRect::at(corner, {4, 3}), '.');
    const auto at = [&](double x, double y) {
        return ground.level.grid.tilesToPixels()(toVec(corner) + Vec2{x, y});
    };
    const double left = dice.whole(0, 3);
    const Vec2 run = at(0, 5) - at(0, 3) + Vec2{0, rise};
    if (withStair)
        ground.polygon("stair",
                       {at(left, 3), at(left + 1, 3), at(left + 1, 3) + run, at(left, 3) + run},
                       {{"angle", headingOf(-run).value}, {"rise", rise}});
    goalAt(ground, at(2, 1.5), {{"elevation", rise}});
    ground.spawn(ground.level.grid.tilesToPixels()({dice.real(1, 11), 11}));
    return ground;
}

class KnownAnswers : public testing::TestWithParam<unsigned> {};
INSTANTIATE_TEST_SUITE_P(, KnownAnswers, testing::Range(0U, 4U));

TEST_P(KnownAnswers, FiftySeededLevelsAreJudgedRightly) {
    for (unsigned seed = GetParam(); seed < 200; seed += 4) {
        Dice dice(seed);
        const bool possible = seed / 4 % 2 == 0;
        const Playground ground =
            GetParam() < 2
                ? jumpOf(dice, GetParam() == 0, possible ? 0.9 : 1.1)
                : floorOf(dice, GetParam() == 2 ? View::TopDown : View::Isometric, possible);
        EXPECT_EQ(verdictOf(ground), possible ? Verdict::Reachable : Verdict::Unreachable) << seed;
    }
}

TEST(Reach, ClimbsLaddersAndPassesOneWays) {
    const auto tower = [](std::string_view rung) {
        return drawn({"    G", "##H##", "  H  ", "  H  ", rung, rung, rung, "S    ", "#####"});
    };
    EXPECT_EQ(verdictOf(tower("  H  ")), Verdict::Reachable);
    EXPECT_EQ(verdictOf(tower("     ")), Verdict::Unreachable);
    EXPECT_EQ(verdictOf(drawn({"G  ", "---", "   ", "---", "  S", "###"})), Verdict::Reachable);
    EXPECT_EQ(verdictOf(drawn({"S  ", "#-#", "   ", "  G", "###"})), Verdict::Reachable);
}

TEST(Reach, SteersDownAWindingShaftOfHazards) {
    Playground ground =
        drawn({"S      ", "#      ", "       ", "       ", "^^  ^^^", "       ", "       ",
               "       ", "       ", "^  ^^^^", "       ", "       ", "       ", "       ",
               "       ", "^^  ^^^", "       ", "      G", "#######"});
    ground.set({{"max_fall_speed", 300}});
    EXPECT_EQ(verdictOf(ground), Verdict::Reachable);
}

TEST(Reach, HopsAlongNarrowPillars) {
    Playground ground = drawn({"            ", "S          G", "#          #", "            "});
    for (const double x : {85.0, 150.0, 200.0, 270.0})
        ground.box("wall", {{x, 64}, {x + 2, 70}});
    EXPECT_EQ(verdictOf(ground), Verdict::Reachable);
}

TEST(Reach, TakesARunUpOnIce) {
    Playground ground = drawn({"           S    G", "############  ###"});
    ground.set({{"acceleration", 0.8}, {"damping", 0}, {"jump_height", 30}, {"speed", 120}});
    EXPECT_EQ(verdictOf(ground), Verdict::Reachable);
}

TEST(Reach, WaitsForPlatformsAndRidesThem) {
    const auto ferry = [](double to, double speed) {
        Playground ground =
            drawn({"                    ", "S                  G", "###              ###"});
        const ObjectId path = ground.polyline("path", {{130, 70}, {to, 70}});
        ground.box("platform", {{260, 64}, {324, 76}}, {{"path", path}, {"speed", speed}});
        return ground;
    };
    EXPECT_EQ(verdictOf(ferry(500, 60)), Verdict::Reachable);
    EXPECT_EQ(verdictOf(ferry(320, 60)), Verdict::Unreachable);
    EXPECT_EQ(verdictOf(ferry(500, 0.01)), Verdict::Undecided);
}

TEST(Reach, ChangesFromOnePlatformToAnother) {
    Playground ground =
        drawn({"                        ", "S                      G", "###                  ###"});
    ground.box("platform", {{200, 64}, {264, 76}},
               {{"path", ground.polyline("path", {{130, 70}, {330, 70}})}, {"speed", 70}});
    ground.box("platform", {{500, 64}, {564, 76}},
               {{"path", ground.polyline("path", {{430, 70}, {630, 70}})}, {"speed", 45}});
    EXPECT_EQ(verdictOf(ground), Verdict::Reachable);
}

TEST(Reach, FollowsTeleportsAndAvoidsHazardsInEveryView) {
    for (const View view : {View::Side, View::TopDown, View::Isometric}) {
        Playground ground = drawn({"########", "S  ^   G", "########"}, view);
        EXPECT_EQ(verdictOf(ground), Verdict::Unreachable);
        const Affine toMap = ground.level.grid.tilesToPixels();
        ground.polygon("teleport", transformed(toPolygon({{1.5, 1}, {2, 2}}), toMap),
                       {{"target", ground.point("", toMap({5.5, 1.7}))}});
        EXPECT_EQ(verdictOf(ground), Verdict::Reachable);
    }
}

TEST(Reach, FindsAGapThatBarelyFitsAndNoneThatDoesNot) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        Playground ground(View::TopDown, {8, 6}, {{"speed", dice.speed()}});
        const double x = dice.real(40, 200);
        const bool fits = seed % 3 != 0;
        ground.polyline("wall", {{0, 99}, {x, 99}});
        ground.polyline("wall", {{x + (fits ? 17 : 15), 99}, {256, 99}});
        ground.spawn({20, 170});
        goalAt(ground, {128, 40});
        EXPECT_EQ(verdictOf(ground), fits ? Verdict::Reachable : Verdict::Unreachable) << seed;
    }
}

TEST(Reach, EndsOnAnEndlessGround) {
    Playground ground = drawn({"S ###", "  #G#", "  ###"}, View::TopDown);
    ground.level.infinite = true;
    EXPECT_EQ(verdictOf(ground), Verdict::Unreachable);
    ground.paint({4, 1}, {" "});
    EXPECT_EQ(verdictOf(ground), Verdict::Reachable);
}

TEST(Reach, ARouteEndsWithTheFeetInTheGoal) {
    const Playground ground = drawn({"S     G ", "########"});
    const Reach::Goal goal = reachOf(ground).goals.at(0);
    const Vec2 feet = replayTowards(ground.level, goal.route, goal.object)->feet;
    EXPECT_TRUE((Rect{{202, 24}, {214, 32.01}}).contains(feet)) << feet.x << ' ' << feet.y;
}

TEST(Reach, APitWithNoWayOutIsOneTrap) {
    const auto pit = [](std::string_view bottom) {
        return drawn(
            {"        ", "S     G ", "###  ###", "###  ###", "###  ###", bottom, "########"});
    };
    const Reach reach = reachOf(pit("###  ###"));
    ASSERT_EQ(reach.traps.size(), 1U);
    EXPECT_NEAR(reach.places[reach.traps[0]].feet.y, 192, 0.01);
    EXPECT_TRUE(reachOf(pit("###^ ###")).traps.empty()) << "respawning is a way out";
    EXPECT_TRUE(reachOf(drawn({"S    G", "##  ##", "##  ##", "######"})).traps.empty());
}

TEST(Reach, ADropFromALedgeCanBeATrap) {
    Playground ground(View::TopDown, {8, 8});
    ground.layer({{"elevation", 32}, {"filled", true}});
    ground.fill({{1, 1}, {6, 3}}, '.');
    ground.spawn({48, 64}, {{"elevation", 32}});
    goalAt(ground, {170, 64}, {{"elevation", 32}});
    EXPECT_TRUE(reachOf(ground).traps.empty());
    ground.box("ledge", {{64, 80}, {96, 112}});
    EXPECT_EQ(reachOf(ground).traps.size(), 1U);
}

TEST(Reach, StandsOnCratesButDoesNotJudgeWhatPushingCouldDo) {
    const auto yard = [](double crate, const char* controller) {
        Playground ground = drawn({"             G", "          ####", "          ####",
                                   "S         ####", "##############"});
        ground.set({{"controller", controller}});
        ground.box("crate", {{crate, 90}, {crate + 32, 122}});
        return ground;
    };
    EXPECT_EQ(verdictOf(yard(270, "kinematic")), Verdict::Reachable);
    EXPECT_EQ(verdictOf(yard(70, "kinematic")), Verdict::Unreachable);
    EXPECT_EQ(verdictOf(yard(70, "rigid")), Verdict::Undecided);

    Playground open = drawn({"              ", "S            G", "##############"});
    open.set({{"controller", "rigid"}});
    open.box("crate", {{150, 32}, {182, 64}});
    EXPECT_EQ(verdictOf(open), Verdict::Reachable);
}

TEST(Reach, ASearchThatIsCutShortDecidesNothing) {
    const Playground ground = drawn({"S       #G", "        ##"}, View::TopDown);
    EXPECT_EQ(verdictOf(ground), Verdict::Unreachable);
    EXPECT_EQ(verdictOf(ground, {.budget = 200}), Verdict::Undecided);
    const std::atomic<bool> cancelled = true;
    EXPECT_EQ(verdictOf(ground, {.cancelled = &cancelled}), Verdict::Undecided);
}

TEST(Reach, HeadsForTheGoalWhenTheBudgetCannotCoverTheLevel) {
    Playground ground(View::TopDown, {1000, 1000});
    ground.spawn({100, 100});
    goalAt(ground, {30000, 20000});
    EXPECT_EQ(verdictOf(ground, {.budget = 400'000}), Verdict::Reachable);
}

TEST(Reach, GivesARouteToAnyPlaceThatItFound) {
    const Playground ground = drawn({"        ", "   ## ##", "S  ## # ", "########"});
    const Reach reach = reachOf(ground, {.everywhere = true});
    const auto route = routeTo(ground.level, reach, {240, 25});
    ASSERT_TRUE(route);
    EXPECT_LT(distance(replayTowards(ground.level, *route, {})->feet, {240, 32}), 20);
    EXPECT_FALSE(routeTo(ground.level, reach, {240, 90}));
}

TEST(Reach, LeavesNoHolesInOpenGround) {
    for (const Vec2 spawn : {Vec2{160, 160}, Vec2{101, 77}}) {
        Playground ground(View::TopDown, {16, 16}, {{"speed", spawn.x}});
        ground.spawn(spawn);
        const Reach reach = reachOf(ground, {.everywhere = true});
        std::set<std::pair<int, int>> cells;
        for (const Reach::Place& place : reach.places) {
            const Point cell = cellOfFeet(place.feet, reach.spacing);
            cells.emplace(cell.x, cell.y);
        }
        EXPECT_EQ(cells.size(), 32U * 32);
    }
}

TEST(Reach, IsTheSameBesideOtherThreads) {
    Playground ground = drawn({"              ", "S            G", "##############"});
    ground.box("crate", {{150, 0}, {182, 32}});
    auto other = std::async(std::launch::async, [&] { return reachOf(ground); });
    EXPECT_EQ(reachOf(ground).goals.at(0).route, other.get().goals.at(0).route);
}

} // namespace
} // namespace stile::test
