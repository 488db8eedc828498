#include "tests/core/edit/hand.h"

#include "core/edit/cells.h"
#include "core/edit/ground/slope_set.h"
#include "core/edit/targets.h"
#include "core/io/level_file.h"
#include "core/level/fields.h"
#include "core/level/placement.h"
#include "tests/support/folders.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace stile::test {
namespace {

Vec2 middleOf(int x, int y) {
    return {x * 16 + 8.0, y * 16 + 8.0};
}

int countOf(const TileGrid& cells) {
    int count = 0;
    cells.forEach([&](Point, Cell) { ++count; });
    return count;
}

/// Paints on the empty "Walls" layer.
class Painting : public testing::Test {
protected:
    Painting() {
        hand.editor.setLayer(hand.level().layers[1].id);
        hold(Stamp::of({5}));
    }
    void hold(const Stamp& stamp) {
        hand.editor.setOptions([&](ToolOptions& options) { options.stamp = Shared(stamp); });
    }
    void use(const Tool& tool, Vec2 from, Vec2 to) {
        hand.editor.setTool(tool);
        hand.drag(from, to);
    }
    const TileGrid& cells() const { return hand.cells("Walls"); }

    Hand hand{starterLevel(View::TopDown)};
};

TEST_F(Painting, AHoverPreviewsWithoutChangingTheLevel) {
    hand.editor.setTool(tools::brush);
    hand.editor.move(hand.at(middleOf(3, 4)));
    EXPECT_EQ(hand.editor.shownLevel().layers[1].as<TileLayer>()->cells.at({3, 4}).bits, 5U);
    EXPECT_EQ(countOf(cells()), 0);
    hand.editor.leave();
    EXPECT_TRUE(hand.editor.shownLevel() == hand.level());
}

TEST_F(Painting, AFastStrokeHasNoGapsAndStopsAtTheMapsEdge) {
    use(tools::brush, middleOf(30, 2), middleOf(50, 2));
    EXPECT_EQ(cells().bounds(), (IntRect{{30, 2}, {40, 3}}));
    EXPECT_EQ(countOf(cells()), 10);
    hand.editor.document().undo();
    EXPECT_EQ(countOf(cells()), 0);
}

TEST_F(Painting, ALargeStampTilesInsteadOfSmearing) {
    hold({{2, 1}, {{5}, {6}}});
    use(tools::brush, middleOf(2, 2), middleOf(6, 2));
    for (int x = 2; x < 8; ++x)
        EXPECT_EQ(cells().at({x, 2}).bits, 5U + x % 2);
}

TEST_F(Painting, FillStopsAtAnOutline) {
    hand.keys.alt = true;
    use(tools::rectangle, middleOf(2, 2), middleOf(7, 6));
    EXPECT_EQ(countOf(cells()), 18);
    hand.keys.alt = false;
    hold(Stamp::of({9}));
    use(tools::fill, middleOf(4, 4), middleOf(4, 4));
    EXPECT_EQ(countOf(cells()), 30);
    EXPECT_EQ(cells().at({6, 5}).bits, 9U);
}

TEST_F(Painting, FillTakesTheVariantsOfOneTerrainAsOne) {
    hand.editor.setLayer(hand.level().layers[0].id);
    hold(Stamp::of({200}));
    use(tools::fill, middleOf(4, 4), middleOf(4, 4));
    hand.level().grid.cells().forEach(
        [&](Point cell) { ASSERT_EQ(hand.cells("Ground").at(cell).bits, 200U); });
}

TEST_F(Painting, AnEllipseLeavesItsCorners) {
    use(tools::ellipse, middleOf(0, 0), middleOf(4, 4));
    EXPECT_EQ(countOf(cells()), 21);
}

TEST_F(Painting, ALockedLayerSaysSo) {
    hand.editor.document().edit("Lock", [](Level& level) { level.layers[1].locked = true; });
    use(tools::brush, middleOf(1, 1), middleOf(2, 1));
    EXPECT_EQ(countOf(cells()), 0);
    EXPECT_EQ(hand.editor.hints().at(0).effect, "The layer is locked");
}

TEST_F(Painting, ASelectionMasksPaintingAndMoves) {
    use(tools::marquee, middleOf(2, 2), middleOf(3, 3));
    use(tools::rectangle, middleOf(0, 0), middleOf(9, 9));
    EXPECT_EQ(cells().bounds(), (IntRect{{2, 2}, {4, 4}}));
    use(tools::wand, middleOf(2, 2), middleOf(3, 7));
    EXPECT_EQ(cells().bounds(), (IntRect{{3, 7}, {5, 9}}));
    EXPECT_EQ(hand.editor.selection().cells.bounds(), cells().bounds());
}

TEST_F(Painting, TheRightButtonPicksAStamp) {
    use(tools::line, middleOf(2, 2), middleOf(3, 3));
    hand.keys.button = Button::Right;
    use(tools::brush, middleOf(2, 2), middleOf(3, 3));
    EXPECT_EQ(*hand.editor.options().stamp, (Stamp{{2, 2}, {{5}, {}, {}, {5}}}));
}

TEST_F(Painting, AnUpperFloorGetsItsOwnSortedLayer) {
    hand.editor.setFloor(nextFloor(hand.level(), 0, true));
    use(tools::brush, middleOf(2, 2), middleOf(3, 2));
    const FlatLayer floor = *flatLayer(hand.level(), hand.editor.options().layer);
    EXPECT_EQ(floor.elevation, 32);
    EXPECT_TRUE(floor.sorted);
    EXPECT_EQ(countOf(hand.cells("Floor 32")), 2);
    hand.editor.setFloor(nextFloor(hand.level(), 32, false));
    EXPECT_EQ(hand.level().findLayer(hand.editor.options().layer)->name, "Ground");
}

TEST_F(Painting, StampsAndMovedTilesKeepTheirShapeOnEveryRowOfAStaggeredGrid) {
    const Stamp stamp{{3, 3}, {{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}}};
    for (int sort = 0; sort < 8; ++sort) {
        const Grid grid{sort & 1 ? Orientation::Hexagonal : Orientation::Staggered,
                        {40, 20},
                        {32, 32},
                        16,
                        sort & 2 ? StaggerAxis::X : StaggerAxis::Y,
                        sort & 4 ? StaggerIndex::Even : StaggerIndex::Odd};
        hand.editor.document().edit("Grid", [&](Level& level) { level.grid = grid; });
        const auto centre = [&](Point cell) { return boundsOf(grid.cellOutline(cell)).centre(); };
        const auto expectStampAt = [&](Point middle) {
            EXPECT_EQ(countOf(cells()), 9);
            IntRect::at({}, stamp.size).forEach([&](Point place) {
                const Point cell = grid.cellAt(centre(middle) + centre(place) - centre({1, 1}));
                EXPECT_EQ(cells().at(cell), stamp.at(place)) << sort;
            });
        };
        hold(stamp);
        for (const Point middle : {Point{4, 4}, Point{5, 4}, Point{4, 5}, Point{5, 5}}) {
            use(tools::brush, centre(middle), centre(middle));
            expectStampAt(middle);
            hand.editor.document().select({{}, maskOf({{0, 0}, {10, 10}})});
            use(tools::marquee, centre(middle), centre({12, 11}));
            expectStampAt({12, 11});
            hand.editor.document().undo();
            hand.editor.document().undo();
        }
    }
}

TEST(Flood, ReachesTheCellsThatShareAnEdge) {
    std::mt19937 random(3);
    for (const Orientation orientation :
         {Orientation::Orthogonal, Orientation::Staggered, Orientation::Hexagonal}) {
        Level level;
        level.grid = {orientation, {40, 40}, {32, 32}, 16};
        TileGrid walls;
        level.grid.cells().forEach([&](Point cell) { walls.set(cell, {random() % 3 == 0}); });
        walls.fill({{19, 19}, {22, 22}}, {});
        TileGrid wanted;
        for (std::vector<Point> seeds{{20, 20}}; !seeds.empty();) {
            const Point cell = seeds.back();
            seeds.pop_back();
            if (!level.grid.cells().contains(cell) || !walls.at(cell).empty() ||
                !wanted.at(cell).empty())
                continue;
            wanted.set(cell, Selection::marked);
            const Polygon own = level.grid.cellOutline(cell);
            IntRect::at(cell, {1, 1}).grown(2).forEach([&](Point other) {
                const Polygon theirs = level.grid.cellOutline(other);
                const auto shared = [&](Vec2 corner) {
                    return std::ranges::count(own, corner) > 0;
                };
                if (std::ranges::count_if(theirs, shared) >= 2)
                    seeds.push_back(other);
            });
        }
        EXPECT_GT(countOf(wanted), 100);
        EXPECT_TRUE(floodFrom(level, walls, {20, 20}, level.grid.cells()) == wanted);
    }
}

TEST_F(Painting, UnderAHigherFloorIsPointedOut) {
    use(tools::platform, middleOf(4, 4), middleOf(12, 10));
    hand.editor.setTool(tools::brush);
    hand.editor.move(hand.at(middleOf(8, 7)));
    EXPECT_EQ(hand.editor.toolMarks().labels.size(), 1U);
    hand.editor.setFloor(32);
    EXPECT_TRUE(hand.editor.toolMarks().labels.empty());
}

TEST_F(Painting, TheWandOutlinesWhatAClickWouldSelect) {
    use(tools::rectangle, middleOf(3, 4), middleOf(9, 6));
    hand.editor.setTool(tools::wand);
    hand.editor.move(hand.at(middleOf(5, 5)));
    Polygon ends;
    for (const Marks::Line& line : hand.editor.toolMarks().lines)
        ends.insert(ends.end(), line.points.begin(), line.points.end());
    EXPECT_EQ(ends.size(), 8U);
    EXPECT_FALSE(hand.editor.selection().hasCells());
    hand.click(middleOf(5, 5));
    EXPECT_EQ(boundsOf(ends),
              hand.level().grid.pixelBounds(hand.editor.selection().cells.bounds()));
}

TEST_F(Painting, TheMarqueeShowsItsRowAndColumnAndThenItsSize) {
    hand.editor.setTool(tools::marquee);
    hand.editor.move(hand.at(middleOf(5, 6)));
    EXPECT_EQ(boundsOf(hand.editor.toolMarks().lines.at(0).points), (Rect{{0, 96}, {640, 112}}));
    EXPECT_EQ(boundsOf(hand.editor.toolMarks().lines.at(1).points), (Rect{{80, 0}, {96, 320}}));
    hand.editor.press(hand.at(middleOf(5, 6)));
    hand.editor.move(hand.at(middleOf(8, 7)));
    EXPECT_EQ(hand.editor.toolMarks().labels.at(0).text, "4 × 2");
}

TEST(Stamp, TurnsItsTilesAsItTurnsItself) {
    const Level level = starterLevel(View::TopDown);
    const Stamp stamp{{2, 1}, {{1}, {2}}};
    EXPECT_EQ(turned(stamp, Turn::Clockwise).at({0, 1}).gid(), 2U);
    EXPECT_EQ(turned(turned(stamp, Turn::Clockwise), Turn::CounterClockwise), stamp);
    for (std::uint32_t flags = 0; flags < 8; ++flags) {
        const Cell cell{1 | flags << 29};
        EXPECT_EQ(placeCell(level, {}, turned(cell, Turn::Clockwise)).toMap.xAxis,
                  perpendicular(placeCell(level, {}, cell).toMap.xAxis));
        EXPECT_EQ(placeCell(level, {}, turned(cell, Turn::Clockwise)).toMap.yAxis,
                  perpendicular(placeCell(level, {}, cell).toMap.yAxis));
    }
}

TEST(Terrain, EveryCornerAgreesWithItsNeighbours) {
    Hand hand(starterLevel(View::TopDown));
    hand.editor.setTool(tools::terrain);
    const WangSet set = hand.level().tilesets[0].tileset->wangSets.at(0);
    const auto terrainAt = [&](Point cell) {
        return set.tiles.at(hand.cells("Ground").at(cell).gid() - 1);
    };
    std::mt19937 random(5);
    for (int stroke = 0; stroke < 30; ++stroke) {
        const auto colour = static_cast<std::uint8_t>(1 + random() % set.colours.size());
        hand.editor.setOptions([&](ToolOptions& options) { options.terrain = {0, 0, colour}; });
        const Point corner{2 + static_cast<int>(random() % 10),
                           2 + static_cast<int>(random() % 10)};
        hand.drag(toVec(corner) * 16 + Vec2{40, 0}, toVec(corner) * 16);
        ASSERT_EQ(terrainAt(corner)[7], colour);
        IntRect::at({}, {19, 19}).forEach([&](Point cell) {
            ASSERT_EQ(terrainAt(cell)[3], terrainAt(cell + Point{1, 0})[5]) << stroke;
            ASSERT_EQ(terrainAt(cell)[3], terrainAt(cell + Point{0, 1})[1]) << stroke;
        });
    }
}

TEST(Terrain, TilesAgreeAtEveryTipOnStaggeredAndHexagonalGrids) {
    for (int sort = 0; sort < 8; ++sort) {
        SCOPED_TRACE(sort);
        Level level = starterLevel(View::TopDown);
        Grid& grid = level.grid;
        grid.orientation = sort & 1 ? Orientation::Hexagonal : Orientation::Staggered;
        grid.tileSize = {32, 16};
        grid.hexSide = 6;
        grid.staggerAxis = sort & 2 ? StaggerAxis::X : StaggerAxis::Y;
        grid.staggerIndex = sort & 4 ? StaggerIndex::Even : StaggerIndex::Odd;
        Hand hand(level);
        hand.editor.setTool(tools::terrain);
        const WangSet set = level.tilesets[0].tileset->wangSets.at(0);
        const auto middle = [&](Point cell) { return boundsOf(grid.cellOutline(cell)).centre(); };
        const auto terrainAt = [&](Vec2 pixel) {
            return set.tiles.at(hand.cells("Ground").at(grid.cellAt(pixel)).gid() - 1);
        };
        const Vec2 apart = middle(sort & 2 ? Point{1, 0} : Point{0, 1}) - middle({});
        const Vec2 downRight{std::abs(apart.x), std::abs(apart.y)};
        const Vec2 downLeft{-downRight.x, downRight.y};
        enum Tip { Right = 1, Bottom = 3, Left = 5, Top = 7 };
        std::mt19937 random(sort);
        for (int dab = 0; dab < 12; ++dab) {
            const auto colour = static_cast<std::uint8_t>(1 + random() % set.colours.size());
            hand.editor.setOptions([&](ToolOptions& options) { options.terrain = {0, 0, colour}; });
            const Vec2 at =
                middle({6 + static_cast<int>(random() % 6), 6 + static_cast<int>(random() % 6)});
            hand.click(at + Vec2{0, 5});
            ASSERT_EQ(terrainAt(at)[Bottom], colour);
            IntRect{{2, 2}, {16, 16}}.forEach([&](Point cell) {
                const int tip = terrainAt(middle(cell))[Bottom];
                ASSERT_EQ(tip, terrainAt(middle(cell) + downRight)[Left]);
                ASSERT_EQ(tip, terrainAt(middle(cell) + downLeft)[Right]);
                ASSERT_EQ(tip, terrainAt(middle(cell) + downLeft + downRight)[Top]);
            });
        }
    }
}

class Terrains : public testing::Test {
protected:
    void open(View view) {
        hand.emplace(starterLevel(view));
        hand->editor.setTool(tools::terrain);
        set = hand->level().tilesets[0].tileset->wangSets.at(0);
        // Water, or the side view's earth.
        colour = static_cast<std::uint8_t>(std::min<std::size_t>(5, set.colours.size()));
        hand->editor.setOptions([&](ToolOptions& options) { options.terrain = {0, 0, colour}; });
    }

    Vec2 corner(int x, int y) const {
        return hand->level().grid.tilesToPixels()(toVec(Point{x, y}));
    }

    std::set<Point> paintedCorners() const {
        std::set<Point> corners;
        hand->cells("Ground").forEach([&](Point at, Cell cell) {
            const auto found = set.tiles.find(cell.gid() - 1);
            if (found != set.tiles.end() && found->second[7] == colour)
                corners.insert(at);
        });
        return corners;
    }

    std::optional<Hand> hand;
    WangSet set;
    std::uint8_t colour = 0;
};

TEST_F(Terrains, AStrokeAcrossTheCornersIsUnbroken) {
    for (const View view : {View::TopDown, View::Isometric}) {
        open(view);
        hand->drag(corner(3, 3) + Vec2{0, 1}, corner(9, 9) + Vec2{0, 1} / 2);
        const std::set<Point> corners = paintedCorners();
        EXPECT_EQ(corners.size(), 13U);
        for (int i = 3; i < 9; ++i)
            EXPECT_TRUE(corners.contains({i, i}) &&
                        (corners.contains({i + 1, i}) || corners.contains({i, i + 1})));
    }
}

TEST_F(Terrains, ErasingLeavesTheGroundThatTheyLieIn) {
    for (const bool wholeCells : {false, true}) {
        open(View::TopDown);
        hand->drag(corner(3, 5), corner(9, 5));
        ASSERT_EQ(paintedCorners().size(), 7U);
        hand->keys = {.button = Button::Right, .shift = wholeCells};
        hand->drag(corner(3, 5), corner(9, 5));
        IntRect{{2, 4}, {11, 7}}.forEach([&](Point cell) {
            EXPECT_EQ(set.tiles.at(hand->cells("Ground").at(cell).gid() - 1),
                      (WangId{0, 1, 0, 1, 0, 1, 0, 1}));
        });

        hand->editor.setLayer(hand->level().layers.at(1).id);
        hand->drag(corner(3, 5), corner(9, 5));
        EXPECT_TRUE(hand->cells("Walls").bounds().empty());
    }
}

TEST_F(Terrains, ErasingOneThatHasEdgesLeavesNothing) {
    open(View::Side);
    hand->drag(corner(3, 5), corner(9, 5));
    ASSERT_FALSE(hand->cells("Ground").at({5, 5}).empty());
    hand->keys.button = Button::Right;
    hand->drag(corner(3, 5), corner(9, 5));
    EXPECT_TRUE(hand->cells("Ground").at({5, 5}).empty());
}

TEST(Terrain, StaysWhereItIsPaintedWhenItMeetsOneThatItCannotJoin) {
    Hand hand(starterLevel(View::TopDown));
    hand.editor.setTool(tools::terrain);
    const WangSet set = hand.level().tilesets[0].tileset->wangSets.at(0);
    const auto paint = [&](std::string_view name, Vec2 from, Vec2 to) {
        const auto found = std::ranges::find_if(
            set.colours, [&](const WangColour& colour) { return colour.name == name; });
        hand.editor.setOptions([&](ToolOptions& options) {
            options.terrain = {0, 0, static_cast<std::uint8_t>(found - set.colours.begin() + 1)};
        });
        hand.drag(from, to);
    };
    paint("Dirt", {32, 80}, {320, 80});
    paint("Water", {160, 32}, {160, 160});
    IntRect water;
    hand.cells("Ground").forEach([&](Point at, Cell cell) {
        if (set.tiles.at(cell.gid() - 1)[7] == hand.editor.options().terrain.colour)
            water = water.united(IntRect::at(at, {1, 1}));
    });
    EXPECT_EQ(water, (IntRect{{10, 2}, {11, 11}}));
}

/// The depth of the ground's surface at each edge between columns, in tiles. Fails the test where
/// two columns do not meet, or there is a hole under one.
std::vector<double> surfaceOf(const Hand& hand, int firstColumn, int lastColumn) {
    std::vector<double> depths;
    const auto profile = [&](int x, int y) {
        return profileOf(hand.level(), hand.cells("Ground").at({x, y}));
    };
    const int height = hand.level().grid.size.height;
    for (int x = firstColumn; x <= lastColumn; ++x) {
        int y = 0;
        while (y < height - 1 && !profile(x, y))
            ++y;
        const Profile top = profile(x, y).value();
        const double left = y + 1 - static_cast<double>(top.left) / stepsPerTile;
        if (depths.empty())
            depths.push_back(left);
        EXPECT_EQ(depths.back(), left) << "at column " << x;
        depths.push_back(y + 1 - static_cast<double>(top.right) / stepsPerTile);
        for (++y; y < height; ++y)
            EXPECT_TRUE(profile(x, y) == Profile{}) << "at " << x << ", " << y;
    }
    return depths;
}

TEST(Hill, FollowsTheOutlineWithBothSlopes) {
    Hand hand(starterLevel(View::Side));
    hand.editor.setTool(tools::hill);
    hand.drag({{160, 256}, {224, 224}, {256, 224}, {288, 256}});
    EXPECT_EQ(surfaceOf(hand, 9, 18),
              (std::vector<double>{16, 16, 15.5, 15, 14.5, 14, 14, 14, 15, 16, 16}));
}

TEST(Hill, IsDrawnByPointsAndJoinsTheGround) {
    Hand hand(starterLevel(View::Side));
    hand.editor.setTool(tools::hill);
    for (const Vec2 point : {Vec2{160, 224}, Vec2{224, 224}, Vec2{224, 224}})
        hand.click(point);
    EXPECT_FALSE(hand.editor.dragging());
    EXPECT_EQ(surfaceOf(hand, 7, 16),
              (std::vector<double>{16, 16, 15, 14, 14, 14, 14, 14, 15, 16, 16}));
}

TEST(Hill, AnyRedrawingLeavesUnbrokenGround) {
    Hand hand(starterLevel(View::Side));
    hand.editor.setTool(tools::hill);
    std::mt19937 random(6);
    for (int stroke = 0; stroke < 60 && !HasFailure(); ++stroke) {
        Polygon path{{static_cast<double>(random() % 500), 170.0 + random() % 100}};
        for (int i = 0; i < 3; ++i)
            path.push_back({path.back().x + 20 + random() % 40, 170.0 + random() % 100});
        hand.drag(path);
        SCOPED_TRACE(stroke);
        surfaceOf(hand, 1, 38);
    }
    EXPECT_NE(hand.editor.document().undoLabel(), "");
}

TEST(Hill, DrawnAgainIsRefilledDownToItsFoot) {
    Hand hand(starterLevel(View::Side));
    hand.editor.setTool(tools::hill);
    const Polygon outline{{160, 256}, {224, 192}, {288, 192}, {352, 256}};
    hand.drag(outline);
    TileGrid wanted = hand.cells("Ground");
    const IntRect cave{{14, 18}, {18, 19}};
    wanted.fill(cave, {});
    hand.editor.document().edit("Dig", [&](Level& level) {
        TileGrid& cells = level.findLayer(hand.editor.options().layer)->as<TileLayer>()->cells;
        cells.fill({{14, 13}, {18, 16}}, {});
        cells.fill(cave, {});
    });
    hand.drag(outline);
    hand.level().grid.cells().forEach([&](Point cell) {
        EXPECT_EQ(hand.cells("Ground").at(cell).empty(), wanted.at(cell).empty())
            << cell.x << ", " << cell.y;
    });
    const Level refilled = hand.level();
    hand.drag(outline);
    EXPECT_TRUE(hand.level() == refilled);
}

TEST(Slope, AClickPlacesOneTileAndADragLaysARamp) {
    Hand hand(starterLevel(View::Side));
    hand.editor.setTool(tools::slope);
    hand.click(middleOf(30, 15));
    EXPECT_TRUE(profileOf(hand.level(), hand.cells("Ground").at({30, 15})).value().isSlope());
    hand.drag({160, 256}, {208, 208});
    EXPECT_EQ(surfaceOf(hand, 9, 16), (std::vector<double>{16, 16, 15, 14, 13, 14, 15, 16, 16}));
}

TEST(Hill, LearnsAnotherGamesTilesFromItsMap) {
    SKIP_WITHOUT_REAL_LEVELS();
    Hand hand(
        loadLevel(realLevelPath("phaser-tilemap-posts/examples/post-5/assets/tilemaps/level.tmx"))
            .value()
            .level);
    hand.editor.setTool(tools::hill);
    hand.drag({{64, 384}, {128, 320}, {192, 320}, {256, 384}});
    const auto gids = [&](int y) {
        std::vector<std::uint32_t> row;
        for (int x = 0; x < 5; ++x)
            row.push_back(hand.cells("Ground").at({x, y}).bits);
        return row;
    };
    EXPECT_EQ(gids(5), (std::vector<std::uint32_t>{0, 156, 135, 157, 0}));
    EXPECT_EQ(gids(6), (std::vector<std::uint32_t>{135, 178, 133, 179, 135}));
}

} // namespace
} // namespace stile::test
