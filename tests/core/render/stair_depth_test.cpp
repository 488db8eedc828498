#include "core/render/depth.h"

#include <gtest/gtest.h>

namespace stile {
namespace {

TEST(Depth, AWalkerNearAStairsHeadCoversTheFloorThere) {
    const Depth depth(Grid{.tileSize = {16, 16}});
    const Polygon stair = toPolygon({{0, 0}, {16, 64}});
    const Volume floor{.box = {{{0, 0}, {1, 1}}, 32, 32}};
    const Volume walker{.box = {{{0.25, 0.85}, {0.75, 1.35}}, 28, 51}, .stair = &stair};
    EXPECT_TRUE(depth.compare(floor, walker).firstBehind);
    EXPECT_FALSE(depth.compare(walker, floor).firstBehind);
}

} // namespace
} // namespace stile
