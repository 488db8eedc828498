#include "core/geometry/angle.h"
#include "core/geometry/convex.h"
#include "core/geometry/grid.h"
#include "core/geometry/spatial_index.h"

#include <gtest/gtest.h>

#include <random>

namespace stile {
namespace {

TEST(Angle, RightAnglesAreExactAndMirrorsMatch) {
    EXPECT_EQ(direction({0}), (Vec2{1, 0}));
    EXPECT_EQ(direction({90}), (Vec2{0, -1}));
    EXPECT_EQ(direction({-90}), (Vec2{0, 1}));
    for (int degrees = 0; degrees <= 90; ++degrees) {
        const Vec2 right = direction({1.0 * degrees});
        EXPECT_EQ(direction({180.0 - degrees}), (Vec2{-right.x, right.y}));
        EXPECT_NEAR(headingOf(right).value, degrees, 1e-9);
    }
}

TEST(Affine, InverseUndoes) {
    const Affine map =
        Affine::translation({3, -7}) * Affine::rotation({30}) * Affine::scaling({2, 5});
    EXPECT_NEAR(distance(map.inverse()(map({11, 13})), {11, 13}), 0, 1e-9);
    EXPECT_EQ(Affine::rotation({90})({1, 0}), (Vec2{0, 1}));
}

TEST(Polygon, ASeamBelongsToOneSide) {
    const Polygon left = toPolygon({{0, 0}, {8, 8}});
    const Polygon right = toPolygon({{8, 0}, {16, 8}});
    EXPECT_FALSE(contains(left, {8, 4}));
    EXPECT_TRUE(contains(right, {8, 4}));
    EXPECT_EQ(signedArea(left), 64);
}

TEST(Polygon, ConvexPiecesCoverItOnceAndAreFew) {
    Polygon lake;
    for (int i = 0; i < 500; ++i)
        lake.push_back(direction({i * 0.72}) * (100 + 40 * std::sin(i * 0.7)));
    const Polygon comb{{0, 0}, {90, 0}, {90, 20}, {20, 20}, {20, 40}, {90, 40}, {90, 60}, {0, 60}};
    for (const Polygon& whole : {lake, comb}) {
        const std::vector<Polygon> pieces = convexPieces(whole);
        EXPECT_LE(pieces.size(), 2 * whole.size());
        IntRect{{-35, -35}, {35, 35}}.forEach([&](Point at) {
            const Vec2 point = toVec(at) * 4.1 + Vec2{0.03, 0.07};
            ASSERT_EQ(std::ranges::count_if(
                          pieces, [&](const Polygon& piece) { return contains(piece, point); }),
                      contains(whole, point) ? 1 : 0);
        });
    }
}

TEST(Polygon, ALineCrossesAConcaveShapeTwice) {
    const Polygon u{{0, 0}, {2, 0}, {2, 4}, {4, 4}, {4, 0}, {6, 0}, {6, 6}, {0, 6}};
    EXPECT_EQ(clipLine(u, {0, 2}, {1, 0}),
              (std::vector<Segment>{{{0, 2}, {2, 2}}, {{4, 2}, {6, 2}}}));
    EXPECT_EQ(distanceToOutline(u, true, {3, 1}), 1);
}

TEST(Grid, IsometricMatchesTiled) {
    const Grid grid{Orientation::Isometric, {10, 6}, {64, 32}};
    EXPECT_EQ(grid.pixelBounds(grid.cells()), (Rect{{0, 0}, {512, 256}}));
    EXPECT_EQ(grid.tileOrigin({0, 0}), (Vec2{160, 32}));
    EXPECT_EQ(grid.objectsToPixels()({64, 32}), (Vec2{224, 48}));
}

TEST(Grid, EveryPixelLiesInItsCell) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> coordinate(-300, 300);
    for (const Grid& grid :
         {Grid{Orientation::Orthogonal, {9, 9}, {31, 17}},
          Grid{Orientation::Isometric, {9, 7}, {64, 32}},
          Grid{Orientation::Staggered, {9, 9}, {64, 32}},
          Grid{Orientation::Hexagonal, {9, 9}, {14, 12}, 6},
          Grid{Orientation::Hexagonal, {9, 9}, {60, 52}, 30, StaggerAxis::X, StaggerIndex::Even},
          Grid{.orientation = Orientation::Oblique,
               .size = {9, 9},
               .tileSize = {32, 32},
               .skew = {8, 0}}}) {
        for (int i = 0; i < 300; ++i) {
            const Vec2 pixel{coordinate(random), coordinate(random)};
            const Point cell = grid.cellAt(pixel);
            ASSERT_TRUE(contains(grid.cellOutline(cell), pixel));
            ASSERT_TRUE(grid.cellsTouching({pixel, pixel}).contains(cell));
        }
    }
}

TEST(SpatialIndex, FindsWhatAScanFinds) {
    std::mt19937 random(2);
    const auto anyRect = [&] {
        const Vec2 corner = toVec(Point{static_cast<int>(random() % 8000) - 4000,
                                        static_cast<int>(random() % 8000) - 4000});
        const double side = std::exp2(random() % 13);
        return Rect{corner, corner + Vec2{side, side / 3}};
    };
    SpatialIndex<int> index;
    std::vector<Rect> rects;
    for (int i = 0; i < 400; ++i)
        index.insert(rects.emplace_back(anyRect()), i);
    for (int i = 0; i < 400; i += 3)
        index.erase(rects[i], i);
    for (int query = 0; query < 100; ++query) {
        const Rect area = anyRect();
        std::vector<int> expected;
        for (int i = 0; i < 400; ++i)
            if (i % 3 != 0 && rects[i].touches(area))
                expected.push_back(i);
        std::vector<int> found;
        index.forEachTouching(area, [&](int value) { found.push_back(value); });
        std::ranges::sort(found);
        ASSERT_EQ(found, expected);
    }
}

} // namespace
} // namespace stile
