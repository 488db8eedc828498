#include "core/check/problems.h"

#include "core/play/saved_runs.h"
#include "tests/core/play/session.h"

namespace stile::test {
namespace {

using Codes = std::vector<std::string_view>;

Codes codesIn(const Level& level, const CheckOptions& options = {}) {
    Codes codes;
    for (const Problem& problem : checkLevel(level, options).problems)
        codes.push_back(problem.code);
    return codes;
}

/// Expects one problem of this code, and that its fix leaves none. Returns the problem.
Problem expectMended(Level level, std::string_view code) {
    EXPECT_EQ(codesIn(level), Codes{code});
    Problem problem = checkLevel(level).problems.at(0);
    problem.fix.value().apply(level);
    EXPECT_EQ(codesIn(level), Codes{});
    return problem;
}

Playground floored() {
    Playground ground(View::Side, {20, 12});
    ground.fill({{0, 10}, {20, 12}}, '#');
    ground.spawn({20, 320});
    return ground;
}

TEST(Problems, AnUnreachableGoalIsAnErrorAtTheGoal) {
    Playground ground = floored();
    const ObjectId goal = ground.box("goal", {{100, 0}, {120, 20}});
    const Report report = checkLevel(ground.level);
    ASSERT_EQ(report.problems.size(), 1U);
    EXPECT_TRUE(report.hasErrors());
    EXPECT_EQ(report.problems[0].code, "unreachable");
    EXPECT_EQ(report.problems[0].object, goal);
    EXPECT_EQ(report.problems[0].place, (Vec2{110, 10}));
    EXPECT_EQ(codesIn(ground.level, {{.budget = 10}}), Codes{"undecided"});
    EXPECT_FALSE(checkLevel(ground.level, {{.budget = 10}}).hasErrors());
}

TEST(Problems, ASpawnInAWallIsMovedOut) {
    for (const View view : {View::Side, View::TopDown, View::Isometric}) {
        Playground ground(view, {8, 8});
        ground.fill({{2, 2}, {6, 6}}, '#');
        ground.spawn(ground.level.grid.tilesToPixels()({3.5, 3}));
        expectMended(ground.level, "spawn-in-wall");
    }
}

TEST(Problems, AStairMustEndOnAFloor) {
    Playground ground(View::TopDown, {10, 10});
    ground.box("stair", {{200, 128}, {232, 192}}, {{"angle", 90}});
    EXPECT_EQ(codesIn(ground.level), Codes{}) << "one without a rise leads nowhere by design";
    ground.box("stair", {{64, 128}, {96, 192}}, {{"angle", 90}, {"rise", 48}});
    EXPECT_FALSE(checkLevel(ground.level).problems.at(0).fix);
    ground.layer({{"elevation", 32}});
    ground.fill({{1, 1}, {5, 4}}, '.');
    EXPECT_EQ(expectMended(ground.level, "stair-to-nowhere").place, (Vec2{80, 128}));
}

TEST(Problems, SlopesMustMeet) {
    Playground ground = floored();
    ground.paint({4, 8}, {R"( /#\   /\ )", R"(/###\ /##\)"});
    EXPECT_EQ(codesIn(ground.level), Codes{});
    ground.put({4, 9}, ground.slope(0, 26));
    ASSERT_EQ(codesIn(ground.level), Codes{"slope-step"});
    EXPECT_EQ(checkLevel(ground.level).problems[0].place, (Vec2{160, 291}));
    ground.put({4, 9}, ground.shaped({{0, 32}, {29, 0}, {29, 32}}));
    EXPECT_EQ(codesIn(ground.level), Codes{"slope-gap"});
}

TEST(Problems, ALongSteepSlopeIsOneProblem) {
    Playground ground = floored();
    ground.polygon("wall", {{200, 320}, {360, 20}, {360, 320}});
    EXPECT_EQ(expectMended(ground.level, "steep-slope").place, (Vec2{280, 170}));
}

TEST(Problems, PropsMayTouchOrStackButNotIntersect) {
    Playground ground(View::TopDown, {10, 10});
    const Cell block = ground.plain({{"box_x", 1}, {"box_y", 1}, {"box_z", 16}});
    ground.prop(block, {64, 64});
    ground.prop(block, {96, 64});
    ground.prop(block, {64, 48}, {{"elevation", 16}});
    EXPECT_EQ(codesIn(ground.level), Codes{});
    const ObjectId intruder = ground.prop(block, {110, 70});
    ASSERT_EQ(codesIn(ground.level), Codes{"props-intersect"});
    EXPECT_EQ(checkLevel(ground.level).problems[0].object, intruder);
    for (int i = 0; i < 150; ++i)
        ground.prop(block, {110, 70});
    EXPECT_EQ(checkLevel(ground.level).problems.back().message, "51 more of the same kind");
}

TEST(Problems, ReferencesMustLeadSomewhere) {
    Playground teleport = floored();
    teleport.box("teleport", {{64, 288}, {96, 320}}, {{"target", 77}});
    EXPECT_EQ(expectMended(teleport.level, "dangling-reference").severity, Severity::Error);
    Playground patrol = floored();
    patrol.point("npc", {90, 320}, {{"path", patrol.point("", {0, 0})}});
    expectMended(patrol.level, "dangling-reference");
    Playground custom = floored();
    custom.point("door", {90, 320}, {{"key", ObjectId{77}}});
    EXPECT_EQ(expectMended(custom.level, "dangling-reference").severity, Severity::Warning);
    Playground cells = floored();
    cells.put({3, 3}, Cell{900'000});
    EXPECT_EQ(codesIn(cells.level), Codes{"dangling-reference"});
}

TEST(Problems, AMissingTilesetLeavesGoalsUndecided) {
    Playground ground = floored();
    EXPECT_EQ(codesIn(ground.level, {.canRead = [](const std::string&) { return false; }}),
              Codes{"missing-file"});
    ground.box("goal", {{100, 0}, {120, 20}});
    ground.level.addTileset({.source = "/gone.tsx", .missing = true});
    EXPECT_EQ(codesIn(ground.level), (Codes{"missing-file", "undecided"}));
}

TEST(Problems, WhatCannotBePlayedIsNamed) {
    Playground ground = floored();
    const ObjectId knot = ground.polygon("goal", {{0, 0}, {40, 40}, {40, 0}, {0, 40}});
    ASSERT_EQ(codesIn(ground.level), Codes{"unplayable"});
    EXPECT_EQ(checkLevel(ground.level).problems[0].object, knot);
    ground.level.grid.orientation = Orientation::Hexagonal;
    EXPECT_EQ(codesIn(ground.level), Codes{"unplayable"});
    ground.level.removeObject(knot);
    EXPECT_EQ(codesIn(ground.level), Codes{});
}

TEST(Problems, ASavedRunBreaksWithTheTuning) {
    Playground ground = floored();
    const ObjectId goal = ground.box("goal", {{200, 288}, {232, 320}});
    storeRun(ground.level, {"dash", std::vector(100, right), {}, goal});
    storeRun(ground.level, {"late", std::vector(30, right), Vec2{180, 320}, goal});
    EXPECT_EQ(codesIn(ground.level), Codes{});
    ground.set({{"speed", 90}});
    ASSERT_EQ(codesIn(ground.level), Codes{"broken-run"});
    EXPECT_NE(checkLevel(ground.level).problems[0].message.find("\"dash\""), std::string::npos);
    ground.level.removeObject(goal);
    EXPECT_EQ(codesIn(ground.level), (Codes{"broken-run", "broken-run"}));
}

} // namespace
} // namespace stile::test
