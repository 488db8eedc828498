#include "core/level/changes.h"
#include "core/level/tile_cursor.h"

#include <gtest/gtest.h>

#include <random>

namespace stile {
namespace {

TEST(TileGrid, BehavesLikeAMapOfCells) {
    std::mt19937 random(3);
    TileGrid grid;
    std::map<Point, Cell> expected;
    for (int i = 0; i < 3000; ++i) {
        const Point at{static_cast<int>(random() % 1400) - 700,
                       static_cast<int>(random() % 80) - 40};
        const Cell cell{static_cast<std::uint32_t>(random() % 3)};
        grid.set(at, cell);
        expected[at] = cell;
    }
    std::erase_if(expected, [](const auto& entry) { return entry.second.empty(); });
    std::map<Point, Cell> found;
    IntRect bounds;
    grid.forEach([&](Point at, Cell cell) {
        found[at] = cell;
        bounds = bounds.united(IntRect::at(at, {1, 1}));
    });
    EXPECT_TRUE(found == expected);
    EXPECT_EQ(grid.bounds(), bounds);
}

TEST(TileGrid, RowsCrossChunks) {
    std::vector<Cell> row;
    for (std::uint32_t i = 1; i <= 100; ++i)
        row.push_back({i});
    TileGrid grid;
    grid.writeRow({-40, -1}, row);
    std::vector<Cell> read(100);
    grid.readRow({-40, -1}, read);
    EXPECT_EQ(read, row);
    EXPECT_EQ(grid.at({0, -1}).bits, 41U);
}

TEST(TileGrid, AnEditLeavesCopiesAloneAndSharesTheRest) {
    TileGrid before;
    before.set({1, 1}, {5});
    before.set({100, 1}, {6});
    TileGrid after = before;
    after.set({2, 3}, {7});
    EXPECT_TRUE(before.at({2, 3}).empty());
    EXPECT_EQ(after.chunk({3, 0}), before.chunk({3, 0}));
    EXPECT_EQ(after.differences(before), std::vector{IntRect::at({2, 3}, {1, 1})});
    after.set({2, 3}, {});
    EXPECT_TRUE(after == before);
}

Level levelWithObjects(int count) {
    Level level;
    Layer layer;
    layer.content = ObjectLayer{};
    const LayerId id = level.addLayer(layer);
    for (int i = 0; i < count; ++i)
        level.addObject(id, {.position = {1.0 * i, 0}});
    return level;
}

TEST(ObjectList, EqualityIgnoresTheGapsOfErasedObjects) {
    ObjectList gapped;
    ObjectList plain;
    for (const std::uint32_t id : {1, 2, 3})
        gapped.append({.id = ObjectId{id}});
    for (const std::uint32_t id : {1, 3})
        plain.append({.id = ObjectId{id}});
    EXPECT_FALSE(gapped == plain);
    gapped.erase(ObjectId{2});
    EXPECT_TRUE(gapped == plain);
    EXPECT_EQ(gapped.find(ObjectId{2}), nullptr);
}

TEST(Changes, ListExactlyWhatWasTouched) {
    const Level before = levelWithObjects(1000);
    Level after = before;
    EXPECT_TRUE(changesBetween(before, after).empty());
    after.editObject(ObjectId{700})->name = "moved";
    after.removeObject(ObjectId{3});
    after.addObject(LayerId{1}, {});
    const Changes changes = changesBetween(before, after);
    EXPECT_FALSE(changes.structural());
    ASSERT_EQ(changes.objects.size(), 3U);
    EXPECT_EQ(changes.objects[0].after, nullptr);
    EXPECT_EQ(changes.objects[1].after->name, "moved");
    EXPECT_EQ(changes.objects[2].after->id, ObjectId{1001});
    EXPECT_EQ(before.findObject(ObjectId{700})->name, "");
}

TEST(Changes, ALayerThatGoesListsItsContents) {
    const Changes changes = changesBetween(levelWithObjects(5), Level{});
    EXPECT_TRUE(changes.layers);
    EXPECT_EQ(changes.objects.size(), 5U);
}

TEST(Level, ANewTilesetStaysClearOfCellsWhoseTilesetIsMissing) {
    Level level = levelWithObjects(1);
    level.addTileset({.missing = true});
    level.editObject(ObjectId{1})->cell = {40 | Cell::flipX};
    EXPECT_EQ(level.addTileset({}), 41U);
}

TEST(TileGrid, FillsAndCursorsAgreeWithSingleCellsAndSpareCopies) {
    std::mt19937 random(5);
    const auto anywhere = [&] {
        return Point{static_cast<int>(random() % 160) - 80, static_cast<int>(random() % 160) - 80};
    };
    TileGrid plain;
    TileGrid quick;
    for (int round = 0; round < 60; ++round) {
        const TileGrid plainBefore = plain;
        const TileGrid before = quick;
        const IntRect area = IntRect::spanning(anywhere(), anywhere());
        const Cell value{static_cast<std::uint32_t>(random() % 3)};
        IntRect changed;
        area.forEach([&](Point cell) {
            if (plain.at(cell) != value)
                changed = changed.united(IntRect::at(cell, {1, 1}));
            plain.set(cell, value);
        });
        if (round % 2 == 0) {
            quick.fill(area, value);
        } else {
            TileWriter writer(quick);
            area.forEach([&](Point cell) { writer.set(cell, value); });
        }
        TileReader reader(quick);
        area.grown(40).forEach([&](Point cell) { ASSERT_EQ(reader.at(cell), plain.at(cell)); });
        EXPECT_TRUE(before == plainBefore);
        EXPECT_EQ(quick == before, changed.empty());
        IntRect found;
        for (const IntRect& part : quick.differences(before))
            found = found.united(part);
        EXPECT_EQ(found, changed);
    }
    EXPECT_FALSE(quick.empty());
    quick.fill(quick.bounds(), {});
    EXPECT_TRUE(quick.empty());
}

} // namespace
} // namespace stile
