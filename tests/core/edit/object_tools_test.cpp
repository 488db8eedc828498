#include "tests/core/edit/hand.h"

#include "core/edit/commands/level_edits.h"
#include "core/edit/commands/object_edits.h"
#include "core/edit/gizmos/handles.h"
#include "core/edit/gizmos/level_marks.h"
#include "core/edit/gizmos/stair_gizmo.h"
#include "core/level/box.h"
#include "core/level/fields.h"
#include "core/level/movement_fields.h"
#include "core/level/vocabulary.h"

#include <gtest/gtest.h>

namespace stile::test {
namespace {

Vec2 handleOf(const Hand& hand, Handle::Role role, int index = 0) {
    for (const Handle& handle : handlesOf(hand.level(), hand.editor.selection(), 0.5))
        if (handle.role == role && handle.index == index)
            return handle.at;
    throw std::out_of_range("no such handle");
}

Rect boundsOfSelected(const Hand& hand) {
    return boundsOf(outlineOf(hand.level(), hand.selected()));
}

double angleOf(const Hand& hand) {
    return fields::stairAngle.find(hand.selected().properties).value();
}

TEST(StairAngle, SnapsToRatiosAndSteps) {
    const auto snap = [](double degrees, bool free = false) {
        return snapStairAngle({degrees}, free).value;
    };
    EXPECT_EQ(snap(43), 45);
    EXPECT_NEAR(snap(25), 26.565, 1e-3);
    EXPECT_NEAR(snap(161), 180 - 18.435, 1e-3);
    EXPECT_EQ(snap(299), 300);
    EXPECT_EQ(snap(43.27, true), 43.3);
    EXPECT_EQ(snap(81, true), 90);
    EXPECT_EQ(stairAngleText({}, {-0.0}), "0°");
    EXPECT_EQ(stairAngleText({}, {snap(25)}), "26.6°  1:2");
    const Grid isometric{Orientation::Isometric, {}, {32, 16}};
    EXPECT_EQ(stairAngleText(isometric, {45}), "45°  1:2");
    EXPECT_EQ(stairAngleText(isometric, headingOf({-16, -24})), "123.7°  1:1");
}

TEST(StairTool, DragsOutAVolumeThatItsHandlesTurnAndResize) {
    Hand hand(makeLevel(View::TopDown, {40, 20}, {16, 16}, {}));
    hand.editor.setTool(tools::stair);
    hand.drag({65, 130}, {127, 63});
    EXPECT_EQ(hand.selected().className, "stair");
    EXPECT_EQ(angleOf(hand), 45);
    const Rect made = boundsOfSelected(hand);
    EXPECT_EQ(made.min.x, 64);
    EXPECT_EQ(made.max.x, 128);

    hand.drag(handleOf(hand, Handle::Role::StairAngle), made.centre() + direction({152}) * 40);
    EXPECT_NEAR(angleOf(hand), 153.435, 1e-3);
    hand.keys.ctrl = true;
    hand.drag(handleOf(hand, Handle::Role::StairAngle), made.centre() + direction({37}) * 40);
    EXPECT_EQ(angleOf(hand), 37);
    hand.keys.ctrl = false;

    hand.drag(handleOf(hand, Handle::Role::Corner, 1), {161, 49});
    EXPECT_EQ(boundsOfSelected(hand), (Rect{{64, 48}, {160, 128}}));
}

TEST(StairTool, ABareVolumeIsAtLeastATileWide) {
    Hand hand(makeLevel(View::Isometric, {40, 20}, {64, 32}, {}));
    hand.editor.setTool(tools::stair);
    hand.drag(project(hand.level().grid, {8, 10}, 0), project(hand.level().grid, {8.5, 6}, 0));
    EXPECT_EQ(hand.selected().size, (Vec2{32, 128}));
}

TEST(StairTool, ShowsWalkersPathsAtTheStairsAngle) {
    Hand hand(starterLevel(View::TopDown));
    hand.editor.setTool(tools::stair);
    hand.drag({64, 128}, {128, 96});
    int paths = 0;
    for (const Marks::Line& line : marksOf(hand.editor, {{{0, 0}, {400, 400}}, 0.5}).lines) {
        if (line.dashed && line.colour == colours::stair) {
            EXPECT_NEAR(headingOf(line.points.back() - line.points.front()).value, 26.565, 0.01);
            ++paths;
        }
    }
    EXPECT_GE(paths, 3);
}

TEST(PropTool, ShowsAGhostThenStandsThePropOnThePointer) {
    Hand hand(starterLevel(View::Isometric));
    hand.editor.setOptions(
        [&](ToolOptions& options) { options.prop = {hand.level().tilesets[1].firstGid}; });
    hand.editor.setTool(tools::prop);
    const Vec2 place = project(hand.level().grid, {7.4, 9.1}, 0);
    hand.editor.move(hand.at(place));
    const ObjectId next{hand.level().nextObjectId};
    EXPECT_LT(hand.editor.shownLevel().findObject(next)->opacity, 1);
    EXPECT_EQ(hand.level().findObject(next), nullptr);

    hand.click(place);
    const Object& prop = hand.selected();
    EXPECT_EQ(prop.opacity, 1);
    EXPECT_TRUE(locate(hand.level(), prop.id)->layer.sorted);
    const Rect footprint = boxOf(hand.level().grid, placeTileObject(hand.level(), prop),
                                 propertiesOf(hand.level(), prop), 0)
                               .footprint;
    EXPECT_LE(distance(footprint.centre(), {7.4, 9.1}), 0.36);
    EXPECT_NEAR(std::remainder(footprint.max.x, 0.5), 0, 1e-9);
}

class Shapes : public testing::Test {
protected:
    ObjectId draw(Shape shape, Vec2 from, Vec2 to) {
        hand.editor.setOptions([&](ToolOptions& options) { options.shape = shape; });
        hand.editor.setTool(tools::object);
        hand.editor.document().select({});
        hand.drag(from, to);
        return hand.selected().id;
    }

    Hand hand{starterLevel(View::TopDown)};
};

TEST_F(Shapes, APolygonIsDrawnByClicksAndItsPointsAreEdited) {
    hand.editor.setOptions([](ToolOptions& options) { options.shape = Shape::Polygon; });
    hand.editor.setTool(tools::object);
    for (const Vec2 point : {Vec2{32, 32}, Vec2{96, 32}, Vec2{96, 96}, Vec2{32, 32}})
        hand.click(point);
    EXPECT_EQ(hand.selected().points, (Polygon{{0, 0}, {64, 0}, {64, 64}}));
    hand.drag(handleOf(hand, Handle::Role::NewVertex, 3), {32, 96});
    EXPECT_EQ(hand.selected().points, (Polygon{{0, 0}, {64, 0}, {64, 64}, {0, 64}}));
    hand.keys.button = Button::Right;
    hand.click({96, 32});
    EXPECT_EQ(hand.selected().points, (Polygon{{0, 0}, {64, 64}, {0, 64}}));
}

TEST_F(Shapes, ABoxSelectsAndADragMovesThemAll) {
    const ObjectId first = draw(Shape::Rectangle, {32, 32}, {64, 64});
    const ObjectId second = draw(Shape::Ellipse, {96, 32}, {128, 64});
    hand.editor.setTool(tools::select);
    hand.drag({8, 8}, {140, 80});
    EXPECT_EQ(hand.editor.selection().objects, (std::vector{first, second}));
    hand.drag({48, 48}, {65, 81});
    EXPECT_EQ(hand.level().findObject(second)->position, (Vec2{112, 64}));
    hand.keys.alt = true;
    hand.drag({64, 80}, {64, 144});
    EXPECT_EQ(hand.level().findObject(first)->position, (Vec2{48, 64}));
    EXPECT_EQ(hand.selected().position, (Vec2{48, 128}));
}

TEST_F(Shapes, RotatingKeepsTheMiddleAndResizingTheOppositeCorner) {
    draw(Shape::Rectangle, {32, 64}, {96, 96});
    hand.drag(handleOf(hand, Handle::Role::Rotate), {150, 82});
    EXPECT_EQ(hand.selected().rotation.value, 90);
    EXPECT_EQ(boundsOfSelected(hand), (Rect{{48, 48}, {80, 112}}));
    hand.drag(handleOf(hand, Handle::Role::Corner, 0), {96, 32});
    EXPECT_EQ(boundsOfSelected(hand), (Rect{{48, 32}, {96, 112}}));
}

TEST_F(Shapes, AClickTakesTheSmallestShapeAroundIt) {
    const ObjectId small = draw(Shape::Rectangle, {64, 64}, {96, 96});
    draw(Shape::Rectangle, {16, 16}, {200, 200});
    hand.editor.setTool(tools::select);
    hand.click({80, 80});
    EXPECT_EQ(hand.selected().id, small);
}

TEST_F(Shapes, WhatIsPutOnAPlatformStandsOnIt) {
    hand.editor.setTool(tools::platform);
    hand.drag({64, 64}, {192, 160});
    draw(Shape::Rectangle, {96, 96}, {128, 128});
    EXPECT_EQ(fields::elevation.find(hand.selected().properties), 32);
    hand.editor.setOptions(
        [&](ToolOptions& options) { options.prop = {hand.level().tilesets[1].firstGid}; });
    hand.editor.setTool(tools::prop);
    hand.click({160, 120});
    EXPECT_EQ(fields::elevation.find(hand.selected().properties), 32);
    hand.click({300, 120});
    EXPECT_EQ(fields::elevation.find(hand.selected().properties), std::nullopt);
}

TEST_F(Shapes, AnNpcTakesThePathThatItIsPutOn) {
    const auto choose = [&](std::string_view className) {
        hand.editor.setTool(tools::object);
        hand.editor.document().select({});
        hand.editor.setOptions([&](ToolOptions& options) {
            options.kind = findKind(className);
            options.shape = options.kind->shape;
        });
    };
    choose(classes::path);
    for (const Vec2 point : {Vec2{32, 32}, Vec2{160, 160}, Vec2{160, 160}})
        hand.click(point);
    const ObjectId path = hand.selected().id;
    choose(classes::npc);
    hand.click({96, 96});
    EXPECT_EQ(fields::route.get(hand.selected().properties), path);
    hand.click({144, 48});
    EXPECT_EQ(fields::route.get(hand.selected().properties), ObjectId::None);
}

TEST_F(Shapes, ARequestIsAnsweredByAClickOnItsClass) {
    const ObjectId box = draw(Shape::Rectangle, {64, 64}, {96, 96});
    std::vector<ObjectId> answers;
    const auto note = [&](ObjectId id) { answers.push_back(id); };
    hand.editor.askForObject({classes::spawn, note});
    hand.click({80, 80});
    EXPECT_TRUE(hand.editor.asking());
    hand.click(hand.level().findObject(ObjectId{1})->position);
    EXPECT_EQ(answers, std::vector{ObjectId{1}});
    EXPECT_EQ(hand.selected().id, box);

    hand.editor.askForObject({{}, note});
    hand.editor.document().select({});
    hand.click({80, 80});
    EXPECT_EQ(answers.size(), 1U);
}

TEST_F(Shapes, MirroringAStairMirrorsItsAngle) {
    hand.editor.setTool(tools::stair);
    hand.drag({64, 128}, {128, 64});
    const Rect before = boundsOfSelected(hand);
    hand.editor.document().edit("Flip", [](Level& level, Selection& selection) {
        turnObjects(level, selection, Turn::FlipX);
    });
    EXPECT_EQ(angleOf(hand), 135);
    EXPECT_EQ(boundsOfSelected(hand), before);
}

} // namespace
} // namespace stile::test
