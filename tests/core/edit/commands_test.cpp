#include "tests/core/edit/hand.h"

#include "core/edit/commands/fragment.h"
#include "core/edit/commands/layer_edits.h"
#include "core/edit/commands/level_edits.h"
#include "core/edit/commands/object_edits.h"
#include "core/edit/commands/setup_proposal.h"
#include "core/edit/commands/tileset_edits.h"
#include "core/io/level_file.h"
#include "core/level/marker_layers.h"
#include "core/level/placement.h"
#include "tests/support/folders.h"

#include <gtest/gtest.h>

namespace stile::test {
namespace {

std::string namesOf(const std::vector<Layer>& layers) {
    std::string names;
    for (const Layer& layer : layers)
        names +=
            layer.name +
            (layer.as<GroupLayer>() ? "(" + namesOf(layer.as<GroupLayer>()->layers) + ")" : "") +
            " ";
    return names;
}

TEST(Layers, MoveIntoGroupsButNotIntoThemselves) {
    Level level = starterLevel(View::TopDown);
    const LayerId ground = level.layers[0].id;
    const LayerId group = groupLayer(level, level.layers[1].id);
    moveLayer(level, ground, group, 1);
    EXPECT_EQ(namesOf(level.layers), "Group(Walls Ground ) Props Objects ");
    moveLayer(level, group, groupLayer(level, ground), 0);
    moveLayer(level, group, LayerId::None, 2);
    EXPECT_EQ(namesOf(level.layers), "Props Group(Walls Group 2(Ground ) ) Objects ");
}

TEST(Objects, CopiesReferToEachOther) {
    Level level = starterLevel(View::TopDown);
    const LayerId layer = level.layers.back().id;
    const ObjectId door = level.addObject(layer, {});
    const ObjectId lever =
        level.addObject(layer, {.properties = {{"opens", door, {}}, {"home", ObjectId{1}, {}}}});
    const Selection copies = duplicateObjects(level, Selection::of({door, lever}));
    EXPECT_EQ(level.findObject(copies.objects[1])->properties,
              (Properties{{"opens", copies.objects[0], {}}, {"home", ObjectId{1}, {}}}));
}

TEST(Fragment, CarriesItsTilesetsToAnotherLevel) {
    Level from = starterLevel(View::TopDown);
    const Cell tree{(from.tilesets[1].firstGid + 2) | Cell::flipX};
    const ObjectId prop = from.addObject(
        from.layers[2].id, {.shape = Shape::Tile, .cell = tree, .position = {100, 100}});
    const Level fragment =
        copyFragment(from, {{prop}, maskOf({{0, 0}, {3, 2}})}, {from.layers[0].id});

    Level to = starterLevel(View::Side);
    const Stamp stamp = adoptStamp(to, fragment);
    EXPECT_EQ(stamp.size, (Size{3, 2}));
    EXPECT_EQ(to.tileOf(stamp.at({1, 1})).tileset->name, from.tilesets[0].tileset->name);
    EXPECT_EQ(to.tileOf(stamp.at({1, 1})).id,
              from.tileOf(from.layers[0].as<TileLayer>()->cells.at({1, 1})).id);
    for (int time = 0; time < 2; ++time) {
        const Object pasted =
            *to.findObject(pasteObjects(to, fragment, {}, {300, 200}).objects.at(0));
        EXPECT_EQ(to.tileOf(pasted.cell).id, 2U);
        EXPECT_TRUE(pasted.cell.has(Cell::flipX));
        EXPECT_LE(distance(placeTileObject(to, pasted).bounds().centre(), {300, 200}), 12);
    }
    EXPECT_EQ(to.tilesets.size(), 4U);
}

TEST(Tilesets, TilesKeepTheirPicturesWhenTheSheetGrows) {
    Level level = makeLevel(View::TopDown, {4, 4}, {16, 16},
                            {{.name = "a",
                              .image = {"/a.png", {32, 32}},
                              .tileSize = {16, 16},
                              .tiles = {{3, {.className = "rock"}}}},
                             {.name = "b", .image = {"/b.png", {32, 32}}, .tileSize = {16, 16}}});
    const auto cells = [&]() -> TileGrid& { return level.layers[0].as<TileLayer>()->cells; };
    cells().set({0, 0}, {4 | Cell::flipY});
    cells().set({1, 0}, {6});
    editTileset(level, 0, [](Tileset& tileset) { tileset.image.size = {64, 48}; });
    const TileRef rock = level.tileOf(cells().at({0, 0}));
    EXPECT_EQ(rock.tileset->rectOf(rock.id), IntRect::at({16, 16}, {16, 16}));
    EXPECT_EQ(rock.tile()->className, "rock");
    EXPECT_TRUE(cells().at({0, 0}).has(Cell::flipY));
    EXPECT_EQ(level.tileOf(cells().at({1, 0})).tileset->name, "b");
    EXPECT_EQ(level.tileOf(cells().at({1, 0})).id, 1U);

    removeTileset(level, 0);
    EXPECT_TRUE(cells().at({0, 0}).empty());
    EXPECT_EQ(level.tileOf(cells().at({1, 0})).id, 1U);
}

TEST(Resize, KeepsObjectsOnTheirTiles) {
    for (const View view : {View::TopDown, View::Isometric}) {
        Level level = starterLevel(view);
        const auto spawnCell = [&] {
            return level.grid.cellAt(anchorOf(level, *level.findObject(ObjectId{1})));
        };
        const Point before = spawnCell();
        resizeLevel(level, {50, 18}, {4, -2});
        EXPECT_EQ(spawnCell(), (before + Point{4, -2}));
        EXPECT_EQ(level.layers[0].as<TileLayer>()->cells.bounds(), (IntRect{{4, 0}, {44, 18}}));
    }
}

TEST(Resize, ShrinkingAndGrowingAgainBringsNoCellBack) {
    Level level = starterLevel(View::TopDown);
    resizeLevel(level, {33, 7}, {});
    resizeLevel(level, {50, 50}, {});
    EXPECT_EQ(level.layers[0].as<TileLayer>()->cells.bounds(), (IntRect{{0, 0}, {33, 7}}));
}

TEST(Resize, MakingALevelFiniteLosesNoCell) {
    Level level = starterLevel(View::TopDown);
    setInfinite(level, true);
    level.layers[0].as<TileLayer>()->cells.set({-3, 30}, {1});
    setInfinite(level, false);
    EXPECT_EQ(level.grid.size, (Size{43, 31}));
    EXPECT_EQ(level.layers[0].as<TileLayer>()->cells.at({0, 30}).bits, 1U);
}

std::string proposalFor(const std::string& path) {
    const Level level = loadLevel(realLevelPath(path)).value().level;
    const Setup setup = proposeSetup(level);
    std::string text = std::array{"top-down", "side", "isometric"}[static_cast<int>(setup.view)];
    for (const Setup::LayerRole& role : setup.layers) {
        text += role.blocks ? " solid:" + level.findLayer(role.layer)->name : "";
        text += role.sorted ? " sorted:" + level.findLayer(role.layer)->name : "";
    }
    return text;
}

TEST(SetupProposal, PlaysAnLdtkPlatformerFromItsPlayerWithItsArtShowing) {
    SKIP_WITHOUT_REAL_LEVELS();
    Level level =
        loadLevel(realLevelPath("ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk"))
            .value()
            .level;
    const ObjectId spawn{level.nextObjectId};
    applySetup(level, proposeSetup(level));
    EXPECT_EQ(viewOf(level), View::Side);
    EXPECT_EQ(level.findObject(spawn)->className, "spawn");
    EXPECT_EQ(markerLayers(level), std::vector<LayerId>{});
}

TEST(SetupProposal, ReadsOtherPeoplesMaps) {
    SKIP_WITHOUT_REAL_LEVELS();
    EXPECT_EQ(proposalFor("sourceoftales/maps/goldenfields/casern_north.tmx"),
              "top-down sorted:Fringe solid:Collision");
    EXPECT_EQ(proposalFor("phaser-tilemap-posts/examples/post-5/assets/tilemaps/level.tmx"),
              "side solid:Ground solid:Lava");
    EXPECT_EQ(proposalFor("flare/tiled/frontier/frontier_outpost.tmx"),
              "isometric sorted:object solid:collision");
    EXPECT_EQ(proposalFor("tiled/examples/desert.tmx"), "top-down");
    EXPECT_EQ(
        markerLayers(loadLevel(realLevelPath("sourceoftales/maps/goldenfields/casern_north.tmx"))
                         .value()
                         .level)
            .size(),
        1U);
    EXPECT_TRUE(proposalFor("tiled/examples/forest/forest.tmx").starts_with("side"));
    EXPECT_TRUE(proposalFor("tiled/examples/rpg/island.tmx").starts_with("top-down"));
}

} // namespace
} // namespace stile::test
