#include "core/level/box.h"
#include "core/level/fields.h"
#include "core/level/flat_layers.h"
#include "core/level/property_rules.h"

#include <gtest/gtest.h>

namespace stile {
namespace {

Properties with(std::string name, PropertyValue value) {
    return {{std::move(name), std::move(value), {}}};
}

TEST(Field, ReadsValuesAsPeopleTypeThem) {
    EXPECT_EQ(fields::stairAngle.find(with("angle", std::string(" +45.5 "))), 45.5);
    EXPECT_EQ(fields::stairAngle.find(with("angle", std::int64_t{135})), 135);
    EXPECT_EQ(fields::solid.find(with("solid", std::string("True"))), true);
    EXPECT_EQ(fields::solid.find(with("solid", std::string("0"))), false);
    EXPECT_EQ(fields::view.find(with("view", std::string("Top Down"))), 0);
    EXPECT_EQ(fields::stairAngle.find(with("angle", std::string("45,5"))), std::nullopt);
}

TEST(Field, NamesAnUnusableValue) {
    EXPECT_EQ(checkField(&fields::stairAngle, with("angle", std::string("steep"))).error().message,
              "angle is \"steep\", but must be a number from -360 to 360");
    EXPECT_FALSE(checkField(&fields::stairAngle, with("angle", std::nan(""))));
    EXPECT_FALSE(checkField(&fields::view, with("view", std::string("3d"))));
    EXPECT_TRUE(checkField(&fields::stairAngle, Properties{}));
}

TEST(Field, DefaultsScaleWithTheTiles) {
    Level level;
    level.grid.tileSize = {64, 64};
    EXPECT_EQ(fields::actorHeight.get(level.properties, level), 96);
}

TEST(PropertyRule, SurvivesInTheLevelsProperties) {
    Level level;
    setRule(level, "mood", {{"calm", "angry"}, {}});
    setRule(level, "health", {{}, {{0, 12.5}}});
    EXPECT_EQ(ruleFor(level, "mood").choices, (std::vector<std::string>{"calm", "angry"}));
    EXPECT_EQ(ruleFor(level, "health").range, (std::pair{0.0, 12.5}));
    EXPECT_EQ(level.properties.size(), 2U);
}

TEST(FlatLayers, InheritFromGroups) {
    Layer inner;
    inner.name = "COLLISIONS";
    inner.opacity = 0.5;
    inner.offset = {1, 2};
    Layer group;
    group.opacity = 0.5;
    group.offset = {10, 20};
    group.properties = with("elevation", 32.0);
    group.content = GroupLayer{{inner}};
    Level level;
    level.addLayer(group);
    const FlatLayer flat = flatLayers(level).at(0);
    EXPECT_EQ(flat.opacity, 0.25);
    EXPECT_EQ(flat.offset, (Vec2{11, 22}));
    EXPECT_EQ(flat.elevation, 32);
    EXPECT_EQ(flat.solid, true);
}

Level withTallTiles(Orientation orientation) {
    Level level;
    level.grid = {orientation, {4, 4}, {32, 16}};
    level.addTileset({.image = {"/tall.png", {96, 128}}, .tileSize = {48, 64}});
    return level;
}

TEST(Placement, ATallTileStandsOnItsCellAlsoWhenTransposed) {
    const Level level = withTallTiles(Orientation::Orthogonal);
    EXPECT_EQ(placeCell(level, {1, 4}, {1}).bounds(), (Rect{{32, 16}, {80, 80}}));
    EXPECT_EQ(placeCell(level, {1, 4}, {1 | Cell::flipDiagonal}).bounds(),
              (Rect{{32, 32}, {96, 80}}));
    EXPECT_EQ(placeCell(level, {1, 4}, {1 | Cell::flipX}).toMap({0, 0}), (Vec2{80, 16}));
}

TEST(Box, IsCentredOnTheImageAndMirrorsWithIt) {
    const Level level = withTallTiles(Orientation::Isometric);
    Object prop{.shape = Shape::Tile, .cell = {1}, .position = {48, 48}};
    prop.properties = {{"box_x", 2.0, {}}, {"box_y", 1.0, {}}, {"box_z", 40.0, {}}};
    const Box box = boxOf(level.grid, placeTileObject(level, prop), prop.properties, 0);
    EXPECT_EQ(box, (Box{{{1.25, 1.75}, {3.25, 2.75}}, 0, 40}));
    prop.cell.bits |= Cell::flipX;
    EXPECT_EQ(boxOf(level.grid, placeTileObject(level, prop), prop.properties, 0).footprint.size(),
              (Vec2{1, 2}));
}

} // namespace
} // namespace stile
