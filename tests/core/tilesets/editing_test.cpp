#include "core/edit/commands/level_edits.h"
#include "core/edit/commands/tileset_edits.h"
#include "core/edit/tilesets/prop_bench.h"
#include "core/edit/tilesets/shape_bench.h"
#include "core/edit/tilesets/tile_collision.h"
#include "core/edit/tilesets/wang_edits.h"
#include "core/level/drawing_fields.h"

#include <gtest/gtest.h>

namespace stile {
namespace {

/// A sheet of 4 by 2 tiles from a file, and a collection of a house and a lamp.
Level levelIn(View view) {
    Tileset props;
    addImages(props, std::vector<ImageRef>{{"house.png", {64, 80}}, {"lamp.png", {8, 8}}});
    return makeLevel(
        view, {10, 10}, {view == View::Isometric ? 32 : 16, 16},
        {{.source = "/art/a.tsx", .image = {"a.png", {64, 32}}, .tileSize = {16, 16}}, props});
}

Pointer at(Vec2 place) {
    return {place, 0.1};
}

void drag(Bench& bench, Vec2 from, Vec2 to) {
    bench.move(at(from));
    bench.press(at(from));
    bench.move(at(lerp(from, to, 0.5)));
    bench.release(at(to));
    bench.show(TileChoice(bench.choice()));
}

TEST(TileEdits, AnEditedTilesetRemembersItsFileAndANoOpLeavesItLinked) {
    Level level = levelIn(View::Side);
    const TileChoice tile{0, {3}};
    tile.edit(level, [](Tile&, auto&, auto) {});
    EXPECT_TRUE(level == levelIn(View::Side));
    tile.edit(level, [](Tile& each, auto&, auto) { each.className = "lava"; });
    EXPECT_EQ(level.tilesets[0].tileset->source, "");
    EXPECT_EQ(originOf(*level.tilesets[0].tileset), "/art/a.tsx");
    tile.edit(level, [](Tile& each, auto&, auto) { each.className = ""; });
    EXPECT_TRUE(level.tilesets[0].tileset->tiles.empty());
}

TEST(TileEdits, FieldsThatNameTilesFollowWhenTheSheetGrows) {
    Level level = levelIn(View::Side);
    TileChoice{0, {4}}.edit(level, [](Tile& tile, auto&, auto) {
        fields::beneath.set(tile.properties, 5);
        fields::attachments.set(tile.properties, "6 1 2 glow");
        fields::scatter.set(tile.properties, "1 7");
    });
    TileChoice{}.editSet(level, [](Tileset& set) { set.image.size.width = 96; });
    const Properties& moved = level.tilesets[0].tileset->tiles.at(6).properties;
    EXPECT_EQ(fields::beneath.find(moved), 7);
    EXPECT_EQ(fields::attachments.get(moved), "8 1 2 glow");
    EXPECT_EQ(fields::scatter.get(moved), "1 9");
}

TEST(TileEdits, ARemovedImageTakesItsPropsAndAttachmentsAlong) {
    Level level = levelIn(View::TopDown);
    const std::uint32_t first = level.tilesets[1].firstGid;
    const LayerId layer = level.layers.back().id;
    const ObjectId house = level.addObject(layer, {.shape = Shape::Tile, .cell = {first}});
    const ObjectId lamp = level.addObject(layer, {.shape = Shape::Tile, .cell = {first + 1}});
    TileChoice{1, {0}}.edit(
        level, [](Tile& tile, auto&, auto) { fields::attachments.set(tile.properties, "1 0 0"); });
    removeImages(level, {1, {1}});
    EXPECT_NE(level.findObject(house), nullptr);
    EXPECT_EQ(level.findObject(lamp), nullptr);
    EXPECT_FALSE(level.tileOf({first + 1}).exists());
    EXPECT_EQ(fields::attachments.get(level.tileOf({first}).tile()->properties), "");
}

TEST(TileEdits, TheSpawnStaysInItsCellWhenCellsChangeSize) {
    for (const View view : {View::Side, View::Isometric}) {
        Level level = levelIn(view);
        const auto spawnCell = [&] {
            return unproject(level.grid, anchorOf(level, *level.findObject(ObjectId{1})), 0);
        };
        const Vec2 before = spawnCell();
        ASSERT_TRUE(isUnpainted(level));
        setCellSize(level, cellSizeFor(level, {.tileSize = {64, 64}}));
        EXPECT_EQ(level.grid.tileSize, (Size{64, view == View::Side ? 64 : 32}));
        EXPECT_LT(distance(spawnCell(), before), 1e-9);
    }
}

TEST(TileEdits, MirroringMirrorsEveryOutline) {
    Tile tile{.shapes = {{.position = {1, 2}, .size = {4, 6}, .rotation = {30}},
                         {.shape = Shape::Polygon,
                          .position = {3, 1},
                          .rotation = {45},
                          .points = {{}, {5, 0}, {2, 7}}}}};
    for (const bool leftToRight : {true, false}) {
        Tile mirrored = tile;
        mirrorCollision(mirrored, {16, 20}, leftToRight);
        for (std::size_t i = 0; i < tile.shapes.size(); ++i)
            for (const Vec2 p : outlineInTile(tile.shapes[i]))
                EXPECT_LT(
                    distanceToOutline(outlineInTile(mirrored.shapes[i]), true,
                                      leftToRight ? Vec2{16 - p.x, p.y} : Vec2{p.x, 20 - p.y}),
                    1e-9);
    }
}

TEST(WangEdits, APointPaintsTheCornerOrEdgeThatItIsIn) {
    using Type = WangSet::Type;
    const auto painted = [](Type type, std::optional<Vec2> within) {
        WangSet set{.type = type};
        paintWang(set, 0, within, 1);
        return set.tiles.empty() ? WangId{} : set.tiles.at(0);
    };
    EXPECT_EQ(painted(Type::Corner, Vec2{0.9, 0.1}), (WangId{0, 1}));
    EXPECT_EQ(painted(Type::Corner, Vec2{0.4, 0.6}), (WangId{0, 0, 0, 0, 0, 1}));
    EXPECT_EQ(painted(Type::Edge, Vec2{0.9, 0.4}), (WangId{0, 0, 1}));
    EXPECT_EQ(painted(Type::Mixed, Vec2{0.5, 0.9}), (WangId{0, 0, 0, 0, 1}));
    EXPECT_EQ(painted(Type::Mixed, Vec2{0.1, 0.1}), (WangId{0, 0, 0, 0, 0, 0, 0, 1}));
    EXPECT_EQ(painted(Type::Mixed, Vec2{0.5, 0.5}), WangId{});
    EXPECT_EQ(painted(Type::Edge, std::nullopt), (WangId{1, 0, 1, 0, 1, 0, 1, 0}));
}

TEST(WangEdits, OnAnIsometricGridTheCornersAreTheDiamonds) {
    Level level = levelIn(View::Isometric);
    const Cell tall{level.addTileset({.image = {"tall.png", {32, 32}}, .tileSize = {32, 32}})};
    const Affine toPicture = wangToPicture(level, tall);
    EXPECT_LT(distance(toPicture({0, 0}), {0.5, 0.5}), 1e-9);
    EXPECT_LT(distance(toPicture({1, 0}), {1, 0.75}), 1e-9);
    EXPECT_LT(distance(toPicture({1, 1}), {0.5, 1}), 1e-9);
}

TEST(WangEdits, MarksFollowTheirColoursAndType) {
    WangSet set{.type = WangSet::Type::Mixed};
    for (const char* name : {"grass", "sand", "water"})
        addWangColour(set, name);
    EXPECT_NE(set.colours[0].colour, set.colours[1].colour);
    set.tiles = {{0, {1, 2, 3, 3}}, {1, {2}}};
    removeWangColour(set, 2);
    EXPECT_EQ(set.colours[1].name, "water");
    EXPECT_EQ(set.tiles, (std::map<TileId, WangId>{{0, {1, 0, 2, 2}}}));
    setWangType(set, WangSet::Type::Corner);
    EXPECT_EQ(set.tiles.at(0), (WangId{0, 0, 0, 2}));
}

TEST(ShapeBench, DrawsSnapsMovesAndDeletesInStepsOfTheDocument) {
    Document document(levelIn(View::Side));
    ShapeBench bench(document);
    bench.show({0, {1, 2}});
    const auto shapesOf = [&](std::uint32_t id) {
        return entryOf(document.level().tileOf({id + 1})).shapes;
    };
    bench.setDrawing(Shape::Rectangle);
    drag(bench, {0.3, 7.7}, {15.8, 16.4});
    ASSERT_EQ(shapesOf(2).size(), 1U);
    EXPECT_EQ(boundsOf(outlineInTile(shapesOf(1).at(0))), (Rect{{0, 8}, {16, 16}}));
    drag(bench, {0, 8}, {0.2, 3.8});
    EXPECT_EQ(shapesOf(1).at(0).size, (Vec2{16, 12}));
    bench.erase();
    EXPECT_TRUE(shapesOf(1).empty());
    for (int step = 0; step < 3; ++step)
        document.undo();
    EXPECT_TRUE(document.level() == levelIn(View::Side));
}

TEST(ShapeBench, AddsAPointToASlopeAndFollowsUndo) {
    Document document(levelIn(View::Side));
    const TileChoice tile{0, {0}};
    document.edit("Slope", [&](Level& level) {
        tile.edit(level, [](Tile& each, auto&, auto) { setCollision(each, {16, 16}, {{0, 24}}); });
    });
    ShapeBench bench(document);
    bench.show(tile);
    drag(bench, {8, 8}, {4.2, 4.1});
    EXPECT_EQ(outlineInTile(entryOf(bench.tile()).shapes.at(0)),
              (Polygon{{0, 16}, {4, 4}, {16, 0}, {16, 16}}));
    document.undo();
    bench.show(tile);
    EXPECT_EQ(bench.marks(0.1).lines.back().points.size(), 3U);
}

class PropBenchIn : public testing::TestWithParam<View> {
protected:
    PropBenchIn() { bench.show({1, {0}}); }

    Vec2 handle(Handle::Role role, int index = 0) const {
        for (const Handle& each : bench.marks(0.1).handles)
            if (each.role == role && each.index == index)
                return each.at;
        ADD_FAILURE() << "no such handle";
        return {};
    }
    Vec2 along(Vec2 tiles) const { return document.level().grid.tilesToPixels().linear(tiles); }
    const Properties& said() const { return entryOf(bench.tile()).properties; }

    Document document{levelIn(GetParam())};
    PropBench bench{document};
};

TEST_P(PropBenchIn, ACornerFollowsThePointerAndTheOppositeOneStays) {
    using Role = Handle::Role;
    const Vec2 fixed = handle(Role::Corner, 2);
    const Vec2 to = handle(Role::Corner, 0) + along({-1, -0.5});
    drag(bench, handle(Role::Corner, 0), to + Vec2{0.2, 0.1});
    EXPECT_EQ(fields::boxX.find(said()), 2);
    EXPECT_EQ(fields::boxY.find(said()), 1.5);
    EXPECT_LT(distance(handle(Role::Corner, 0), to), 1e-3);
    EXPECT_LT(distance(handle(Role::Corner, 2), fixed), 1e-3);
    drag(bench, handle(Role::StairAngle), handle(Role::StairAngle) + Vec2{3, 24});
    EXPECT_EQ(fields::boxZ.find(said()), 40);
    document.undo();
    document.undo();
    EXPECT_TRUE(document.level() == levelIn(GetParam()));
}

TEST_P(PropBenchIn, FurtherBoxesStayWhenTheMainOneMoves) {
    bench.addBox();
    drag(bench, handle(Handle::Role::NewVertex), handle(Handle::Role::NewVertex) - Vec2{0, 10});
    const Box lifted = bench.parts().boxes.at(0);
    EXPECT_EQ(lifted.bottom, 10);
    bench.take({});
    drag(bench, handle(Handle::Role::Rotate), handle(Handle::Role::Rotate) + Vec2{4, -6});
    EXPECT_EQ(fields::boxOffsetX.find(said()), 4);
    EXPECT_EQ(fields::boxOffsetY.find(said()), -6);
    EXPECT_LT(distance(bench.parts().boxes.at(0).footprint.min, lifted.footprint.min), 1e-3);
}

TEST_P(PropBenchIn, SlicesAndAttachmentsMoveByWholePixels) {
    bench.addSlice();
    drag(bench, {32, 0}, {20.3, 5});
    EXPECT_EQ(fields::slices.get(said()), "20");
    bench.addAttachment(1);
    drag(bench, {32, 40}, {42.2, 10});
    EXPECT_EQ(fields::attachments.get(said()), "1 38 6");
    bench.erase();
    EXPECT_EQ(findProperty(said(), "attachments"), nullptr);
    EXPECT_FALSE(declaresBox(said()));
}

TEST_P(PropBenchIn, NeitherTheFigureNorACancelledDragIsAnEdit) {
    drag(bench, {-30, 20}, {-10, 50});
    EXPECT_EQ(bench.poses().at(0).feet, (Vec2{-10, 50}));
    bench.press(at(handle(Handle::Role::Corner, 1)));
    bench.move(at({200, 0}));
    EXPECT_TRUE(declaresBox(said()));
    EXPECT_TRUE(bench.cancel());
    EXPECT_TRUE(document.level() == levelIn(GetParam()));
    EXPECT_FALSE(document.modified());
}

TEST_P(PropBenchIn, ThePictureHasTheTileAtTheOrigin) {
    const Level picture = bench.picture();
    EXPECT_EQ(placeTileObject(picture, *picture.findObject(ObjectId{1})).bounds(),
              (Rect{{}, {64, 80}}));
}

INSTANTIATE_TEST_SUITE_P(GroundViews, PropBenchIn, testing::Values(View::TopDown, View::Isometric));

} // namespace
} // namespace stile
