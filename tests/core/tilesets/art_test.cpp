// What is read from pixels: a sheet's grid, and each tile's collision.
#include "core/edit/tilesets/sheet_guess.h"
#include "core/edit/tilesets/tile_collision.h"
#include "core/level/movement_fields.h"
#include "core/level/placement.h"

#include <gtest/gtest.h>

#include <random>

namespace stile {
namespace {

using Base = Wedge::Base;

Image drawn(Size size, const std::function<std::uint32_t(Point)>& colourAt) {
    Image image{size, {}};
    IntRect::at({}, size).forEach([&](Point pixel) { image.pixels.push_back(colourAt(pixel)); });
    return image;
}

/// `opaque` takes the pixel's middle in a square from 0 to 1.
std::optional<Wedge> wedgeOf(int side, const std::function<bool(Vec2)>& opaque) {
    const Image image = drawn({side, side}, [&](Point pixel) {
        return opaque((toVec(pixel) + Vec2{0.5, 0.5}) / side) ? 0xff336633 : 0;
    });
    return wedgeIn(image, IntRect::at({}, image.size));
}

std::vector<Wedge> usualWedges() {
    std::vector<Wedge> wedges;
    for (const Base base : {Base::Bottom, Base::Top}) {
        wedges.push_back({{12, 12}, base});
        for (const int rise : {24, 12, 8, 6})
            for (int low = 0; low < stepsPerTile; low += rise)
                wedges.insert(wedges.end(), {{{low, low + rise}, base}, {{low + rise, low}, base}});
    }
    for (const Base base : {Base::Left, Base::Right})
        wedges.insert(wedges.end(), {{{0, 12}, base}, {{12, 24}, base}});
    return wedges;
}

TEST(CollisionFromArt, FindsEveryUsualSlopeAndCeilingAtAnySize) {
    for (const int side : {16, 24, 32, 70})
        for (const Wedge& wedge : usualWedges())
            EXPECT_EQ(wedgeOf(side, [&](Vec2 at) { return contains(wedge.outline({1, 1}), at); }),
                      wedge)
                << side << " px, " << wedge.profile.left << " to " << wedge.profile.right << " on "
                << static_cast<int>(wedge.base);
}

TEST(CollisionFromArt, SeesThroughTuftsAndOutlines) {
    constexpr int side = 32;
    for (const Profile profile : {Profile{0, 24}, {0, 12}, {12, 24}, {24, 12}, {6, 12}}) {
        const auto above = [&](Vec2 at) {
            return (1 - at.y - std::lerp(profile.left, profile.right, at.x) / stepsPerTile) * side;
        };
        const auto tufts = [&](Vec2 at) {
            return above(at) < (static_cast<int>(at.x * side) % 5 == 2 ? 5 : 0);
        };
        EXPECT_EQ(wedgeOf(side, tufts), Wedge{profile});
        EXPECT_EQ(wedgeOf(side, [&](Vec2 at) { return above(at) < 1; }), Wedge{profile});
    }
}

TEST(CollisionFromArt, RoughBlocksAreBlocks) {
    const auto roundCorner = [](Vec2 at) {
        return at.x > 0.5 || at.y > 0.5 || distance(at, {0.5, 0.5}) < 0.5;
    };
    const auto grassy = [](Vec2 at) { return at.y > 0.19 || static_cast<int>(at.x * 16) % 2 == 0; };
    const auto inset = [](Vec2 at) { return Rect{{}, {1, 1}}.grown(-0.06).contains(at); };
    EXPECT_EQ(wedgeOf(16, roundCorner), Wedge{});
    EXPECT_EQ(wedgeOf(16, grassy), Wedge{});
    EXPECT_EQ(wedgeOf(16, inset), Wedge{});
}

TEST(CollisionFromArt, LeavesDecorationsAlone) {
    const std::pair<const char*, std::function<bool(Vec2)>> decorations[] = {
        {"nothing", [](Vec2) { return false; }},
        {"coin", [](Vec2 at) { return distance(at, {0.5, 0.5}) < 0.35; }},
        {"bush", [](Vec2 at) { return distance(at, {0.5, 1}) < 0.5; }},
        {"post", [](Vec2 at) { return std::abs(at.x - 0.5) < 0.15; }},
        {"grass", [](Vec2 at) { return at.y > 0.6 && static_cast<int>(at.x * 32) % 3 == 0; }},
        {"spikes",
         [](Vec2 at) { return at.y > 0.4 + 0.8 * std::abs(std::remainder(at.x * 3, 1)); }},
        {"ladder",
         [](Vec2 at) { return std::abs(at.x - 0.5) > 0.35 || std::fmod(at.y, 0.5) < 0.15; }}};
    for (const auto& [name, opaque] : decorations)
        EXPECT_EQ(wedgeOf(32, opaque), std::nullopt) << name;
}

/// A block, the two halves of a 1:2 slope, a dot and a blank.
Result<Image> fiveTiles(const ImageRef&) {
    return drawn({80, 16}, [](Point p) {
        const bool opaque =
            p.x < 16 || (p.x < 48 && 2 * (16 - p.y) - 1 <= p.x - 16) || p == Point{56, 8};
        return opaque ? 0xff808080 : 0;
    });
}

Level levelOfFive() {
    Level level;
    level.grid = {Orientation::Orthogonal, {10, 10}, {16, 16}};
    level.addTileset({.image = {"five.png", {80, 16}}, .tileSize = {16, 16}});
    return level;
}

TEST(CollisionFromArt, GivesTheSlopeToolsWhatTheyNeed) {
    Level level = levelOfFive();
    const auto found = collisionFromArt(level, allTilesOf(level, 0), Existing::Keep, fiveTiles);
    EXPECT_EQ(found.value().blocks, 1);
    EXPECT_EQ(found->shapes, 2);
    EXPECT_EQ(found->decorations, 1);
    EXPECT_EQ(level.tilesets[0].tileset->tiles.size(), 3U);
    EXPECT_EQ(outlineInTile(level.tileOf({2}).tile()->shapes.at(0)),
              (Polygon{{0, 16}, {16, 8}, {16, 16}}));
    const SlopeSet set = findSlopeSet(level, {}, false, {}, {});
    for (const Profile profile : {Profile{}, {0, 12}, {12, 24}, {24, 12}, {12, 0}})
        EXPECT_NE(set.pieceFor(profile), nullptr);
}

TEST(CollisionFromArt, KeepsWhatTheDesignerSaidUnlessToldOtherwise) {
    Level level = levelOfFive();
    const TileChoice first{0, {0}};
    first.edit(level, [](Tile& tile, auto&, auto) { fields::solid.set(tile.properties, false); });
    EXPECT_EQ(collisionFromArt(level, first, Existing::Keep, fiveTiles).value().kept, 1);
    EXPECT_FALSE(profileOf(level, {1}));
    EXPECT_EQ(collisionFromArt(level, first, Existing::Replace, fiveTiles).value().blocks, 1);
    EXPECT_EQ(profileOf(level, {1}), Profile{});
}

TEST(CollisionFromArt, AnUnreadableImageChangesNothing) {
    Level level = levelOfFive();
    const auto found = collisionFromArt(level, allTilesOf(level, 0), Existing::Keep,
                                        [](auto&) { return Result<Image>(failure("gone")); });
    ASSERT_FALSE(found);
    EXPECT_EQ(found.error().message, "gone");
    EXPECT_TRUE(level == levelOfFive());
}

enum class Gutter { Clear, Black, Extruded };

/// Seven by five tiles, each a colour of its own with a grain.
Image sheetOf(const SheetGrid& grid, Gutter gutter) {
    const int side = grid.tileSize.width;
    const int pitch = side + grid.spacing;
    const auto extent = [&](int count) { return 2 * grid.margin + count * pitch - grid.spacing; };
    return drawn({extent(7), extent(5)}, [&](Point p) -> std::uint32_t {
        const int lead = gutter == Gutter::Extruded ? grid.spacing / 2 : 0;
        const Point from = p + Point{lead - grid.margin, lead - grid.margin};
        const Point in{from.x % pitch - lead, from.y % pitch - lead};
        if (gutter != Gutter::Extruded && !IntRect::at({}, grid.tileSize).contains(in))
            return gutter == Gutter::Black ? 0xff000000 : 0;
        std::mt19937 tile(from.x / pitch * 100 + from.y / pitch);
        const std::uint32_t grain =
            std::clamp(in.x, 0, side - 1) * 7 % 13 + std::clamp(in.y, 0, side - 1) * 5 % 11 * 256;
        return 0xff000000 | ((static_cast<std::uint32_t>(tile()) & 0xe0e0e0) + grain);
    });
}

TEST(SheetGuess, FindsTheGridWhateverTheLevelExpects) {
    const std::pair<SheetGrid, Gutter> sheets[] = {
        {{{16, 16}}, Gutter::Clear},         {{{32, 32}}, Gutter::Clear},
        {{{24, 24}}, Gutter::Clear},         {{{18, 18}, 0, 1}, Gutter::Clear},
        {{{32, 32}, 1, 1}, Gutter::Black},   {{{16, 16}, 2, 2}, Gutter::Clear},
        {{{32, 32}, 1, 2}, Gutter::Extruded}};
    for (const auto& [grid, gutter] : sheets)
        EXPECT_EQ(guessGrid(sheetOf(grid, gutter), {16, 16}), grid)
            << grid.tileSize.width << " " << grid.margin << " " << grid.spacing;
}

TEST(SheetGuess, APictureThatTellsNothingGetsTheLevelsSize) {
    const auto clear = [](Point) { return 0U; };
    EXPECT_EQ(guessGrid(drawn({96, 96}, clear), {32, 32}), (SheetGrid{{32, 32}}));
    EXPECT_EQ(guessGrid(drawn({1, 1}, clear), {32, 32}), (SheetGrid{{1, 1}}));
}

TEST(SheetGuess, MagentaIsAKeyOnlyWithoutTransparency) {
    const auto with = [](std::uint32_t other) {
        return drawn({8, 8}, [=](Point p) { return p.x < 4 ? 0xffff00ff : other; });
    };
    EXPECT_EQ(guessColourKey(with(0xff112233)), Colour::rgb(0xff00ff));
    EXPECT_EQ(guessColourKey(with(0)), std::nullopt);
}

} // namespace
} // namespace stile
