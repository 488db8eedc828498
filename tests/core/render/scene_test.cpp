#include "tests/core/render/studio.h"

#include <random>

namespace stile::test {
namespace {

TEST(Scene, EditsRedrawWhatTheyTouchAndSayWhere) {
    Studio studio(Orientation::Isometric);
    studio.level.grid.size = {32, 32};
    const std::array cells{studio.tile({32, 16}, grey),
                           studio.tile({20, 60}, red, {{"box_x", 2.0}}),
                           studio.tile({40, 30}, green), Cell{}};
    const LayerId ground = studio.tileLayer("Ground");
    const LayerId props = studio.objectLayer("Props", sortedLayer);
    studio.level.findLayer(props)->offset = {5, -9};
    std::mt19937 random(1);
    std::vector<ObjectId> placed;
    Image last = studio.draw();
    for (int edit = 0; edit < 60; ++edit) {
        const Point cell{static_cast<int>(random() % 32), static_cast<int>(random() % 32)};
        if (edit % 3 == 0)
            studio.fill(ground, IntRect::at(cell, {1, 1}), cells[random() % 4]);
        else if (edit % 5 == 4)
            studio.level.removeObject(placed[random() % placed.size()]);
        else
            placed.push_back(
                studio.prop(props, cells[random() % 3], studio.level.grid.tileOrigin(cell)));
        const Damage damage = studio.scene.setLevel(studio.level);
        ASSERT_FALSE(damage.everything);
        const DrawList list = studio.scene.drawList(studio.wholeMap());
        const Surface surface{last.pixels.data(), last.size.width, IntRect::at({}, last.size)};
        for (const Rect& area : damage.areas) {
            ASSERT_LT(area.width(), 200);
            rasterise(list, surface.part(IntRect::covering(area).intersected(surface.rect)));
        }
        ASSERT_EQ(countDifferences(last, studio.drawAfresh()), 0) << edit;
    }
}

TEST(Scene, ReductionsFollowEdits) {
    Studio studio;
    studio.level.grid.size = {512, 512};
    const Cell other = studio.tile({16, 16}, red);
    const LayerId ground = studio.tileLayer("Ground");
    studio.fill(ground, studio.level.grid.cells(), studio.tile({16, 16}, grey));
    constexpr double scale = 1.0 / 16;
    EXPECT_EQ(count(studio.draw({}, scale), grey), 512 * 512);
    EXPECT_EQ(studio.scene.drawList(studio.wholeMap(scale)).passes[0].batches[0].still->size(), 1U);
    studio.fill(ground, {{250, 250}, {260, 270}}, other);
    EXPECT_EQ(count(studio.draw({}, scale), red), 200);
    EXPECT_GT(count(studio.draw(playerAt({800, 800}), scale), actorColour), 0);
}

TEST(Scene, AnimationsRepaintOnlyWhenTheirFrameChanges) {
    Studio studio;
    const Cell first = studio.tile({16, 16}, red);
    studio.tile({16, 16}, green);
    studio.level.tilesets[0].tileset.edit().tiles[0].animation = {{0, 100}, {1, 300}};
    studio.fill(studio.tileLayer("Water"), {{0, 0}, {1, 1}}, first);
    EXPECT_EQ(studio.draw().at({1, 1}), red);
    EXPECT_TRUE(studio.scene.setFrame({.seconds = 0.05}).empty());
    EXPECT_FALSE(studio.scene.setFrame({.seconds = 0.15}).empty());
    EXPECT_EQ(studio.draw({.seconds = 0.15}).at({1, 1}), green);
    EXPECT_EQ(studio.draw({.seconds = 0.45}).at({1, 1}), red);
}

TEST(Scene, OpacityAndTintMultiply) {
    Studio studio;
    const LayerId layer = studio.objectLayer("Props");
    const ObjectId prop = studio.prop(layer, studio.tile({16, 16}, 0xffffffff), {8, 16});
    studio.level.editObject(prop)->opacity = 0.5;
    studio.level.findLayer(layer)->opacity = 0.5;
    studio.level.findLayer(layer)->tint = Colour::rgb(0xff0000);
    EXPECT_EQ(studio.draw().at({1, 1}), 0x40400000U);
}

TEST(Scene, ParallaxMovesALayerOnlyWhenAsked) {
    Studio studio;
    const LayerId far = studio.tileLayer("Far");
    studio.fill(far, {{0, 0}, {1, 1}}, studio.tile({16, 16}, red));
    studio.level.findLayer(far)->parallax = {0.5, 1};
    EXPECT_EQ(studio.draw().at({1, 1}), red);
    EXPECT_EQ(studio.draw({.parallax = true}).at({81, 1}), red);
}

TEST(Scene, AMissingImageIsAPlaceholderUntilItIsReloaded) {
    Studio studio;
    studio.fill(studio.tileLayer("Ground"), {{0, 0}, {1, 1}}, studio.tile({16, 16}, red));
    const auto image = studio.images.extract("/0.png");
    EXPECT_NE(studio.draw().at({0, 0}), 0U);
    EXPECT_EQ(studio.scene.problem()->message, "/0.png: no such image");
    studio.images["/0.png"] = image.mapped();
    EXPECT_TRUE(studio.scene.reloadImage("/0.png").everything);
    EXPECT_EQ(studio.draw().at({0, 0}), red);
    EXPECT_FALSE(studio.scene.problem());
}

TEST(Scene, PickingSkipsLockedLayers) {
    Studio studio;
    const Cell cell = studio.tile({16, 16}, red);
    const ObjectId lower = studio.prop(studio.objectLayer("Lower"), cell, {8, 16});
    const LayerId top = studio.objectLayer("Upper");
    const ObjectId upper = studio.prop(top, cell, {8, 16});
    studio.draw();
    EXPECT_EQ(studio.scene.pick(studio.wholeMap(), {0, 0}), upper);
    studio.level.findLayer(top)->locked = true;
    studio.draw();
    EXPECT_EQ(studio.scene.pick(studio.wholeMap(), {0, 0}), lower);
}

TEST(Scene, ANineSliceKeepsItsBordersAndRepeatsItsMiddle) {
    Studio studio;
    const Cell frame = studio.tile({5, 4}, red);
    Image& image = studio.images.at("/0.png");
    image.pixels[1 * 5 + 2] = green;
    image.pixels[1 * 5 + 3] = blue;
    const LayerId layer = studio.objectLayer("Props");
    const ObjectId id = studio.prop(layer, frame, {20, 30}, {{"nine_slice", "1 1 2 2"}});
    for (const int width : {20, 40}) {
        studio.level.editObject(id)->size = toVec(Point{width, 30});
        const Image picture = studio.draw();
        const int left = 20 - width / 2;
        IntRect::at({left, 0}, {width, 30}).forEach([&](Point p) {
            const int x = p.x - left;
            const bool border = x < 2 || x == width - 1 || p.y < 1 || p.y >= 28;
            ASSERT_EQ(picture.at(p), border ? red : x % 2 == 0 ? green : blue) << p.x << "," << p.y;
        });
    }
}

TEST(Actors, ThePlayerShowsThroughWhatHidesItOnlyWhenAsked) {
    Studio studio;
    const Cell roof = studio.tile({16, 16}, blue);
    studio.prop(studio.objectLayer("Props", sortedLayer), studio.tile({40, 8}, blue), {100, 104});
    studio.fill(studio.tileLayer("Roof"), {{0, 0}, {20, 5}}, roof);
    Frame frame = playerAt({100, 100});
    const Image plain = studio.draw(frame);
    frame.silhouette = true;
    const Image shown = studio.draw(frame);
    for (const Point hidden : {Point{100, 70}, Point{100, 98}}) {
        EXPECT_EQ(plain.at(hidden), blue);
        EXPECT_EQ(shown.at(hidden), 0xff80807fU);
    }
    // It hides 12 of the player's rows, and the prop 4. The others look as they did.
    EXPECT_EQ(countDifferences(plain, shown), 24 * (12 + 4));
    frame.poses.front().kind = ActorKind::Crate;
    EXPECT_EQ(count(studio.draw(frame), 0xff80807f), 0);
}

TEST(Actors, GoUnderOverlaysInALevelWithNoSortedLayer) {
    Studio studio;
    studio.fill(studio.tileLayer("Ground cover"), {{0, 0}, {9, 9}}, studio.tile({16, 16}, grey));
    studio.fill(studio.tileLayer("TreeOverlay"), {{0, 0}, {9, 2}}, studio.tile({16, 16}, green));
    const Image image = studio.draw(playerAt({48, 48}));
    EXPECT_EQ(image.at({48, 40}), actorColour);
    EXPECT_EQ(image.at({48, 24}), green);
}

TEST(Actors, PassBehindAndInFrontOfTilesWithoutBoxesWhichKeepTiledsOrder) {
    for (const Orientation orientation : {Orientation::Orthogonal, Orientation::Isometric}) {
        Studio studio(orientation);
        const LayerId layer = studio.tileLayer("Fringe");
        const std::array cells{studio.tile({48, 64}, red), studio.tile({20, 40}, green),
                               studio.tile({64, 16}, blue)};
        IntRect{{8, 8}, {12, 12}}.forEach([&](Point p) {
            studio.fill(layer, IntRect::at(p, {1, 1}), cells[(p.x * 5 + p.y) % 3]);
        });
        const Image asTiled = studio.draw();
        studio.level.findLayer(layer)->properties = sortedLayer;
        EXPECT_EQ(countDifferences(studio.draw(), asTiled), 0);
        const auto seen = [&](Vec2 tiles) {
            return count(studio.draw(playerAt(project(studio.level.grid, tiles, 0))), actorColour);
        };
        EXPECT_EQ(seen({11.9, 12.2}), 24 * 32);
        EXPECT_LT(seen({9, 7.8}), 24 * 16);
    }
}

TEST(Actors, CrossABridgeBetweenItsRailsOrPassBeneathIt) {
    Studio studio;
    const Properties upper{{"elevation", 16.0}, {"sorted", true}};
    studio.fill(studio.tileLayer("Deck", {{"elevation", 16.0}}), {{0, 4}, {20, 7}},
                studio.tile({16, 16}, grey));
    const LayerId rails = studio.objectLayer("Rails", upper);
    const Cell rail =
        studio.tile({160, 10}, red, {{"box_x", 10.0}, {"box_y", 0.125}, {"box_z", 8.0}});
    studio.prop(rails, rail, {80, 66});
    studio.prop(rails, rail, {80, 112});
    EXPECT_EQ(count(studio.draw(playerAt({80, 70}, 16)), actorColour), 24 * 32);
    EXPECT_EQ(count(studio.draw(playerAt({80, 108}, 16)), actorColour), 24 * 26);
    EXPECT_EQ(count(studio.draw(playerAt({80, 108}, 0)), actorColour), 0);
    EXPECT_EQ(count(studio.draw(playerAt({80, 132}, 0)), actorColour), 24 * 32);
}

TEST(Actors, AreDrawnAboveTheArtOfTheirStair) {
    Studio studio;
    const LayerId things = studio.objectLayer("Things", sortedLayer);
    studio.fill(studio.tileLayer("Steps", sortedLayer), {{2, 2}, {5, 6}},
                studio.tile({16, 24}, grey));
    const ObjectId painted =
        studio.shape(things, "stair", Shape::Polygon, toPolygon({{32, 32}, {80, 96}}));
    EXPECT_EQ(count(studio.draw(playerAt({56, 66}, 0, painted)), actorColour), 24 * 32);

    studio.prop(things,
                studio.tile({48, 64}, red, {{"box_x", 3.0}, {"box_y", 3.0}, {"box_z", 16.0}}),
                {200, 96});
    const ObjectId ramp =
        studio.shape(things, "stair", Shape::Polygon, toPolygon({{176, 32}, {224, 96}}));
    for (const double elevation : {0.0, 8.0, 15.0})
        EXPECT_EQ(count(studio.draw(playerAt({200, 60 - elevation}, elevation, ramp)), actorColour),
                  24 * 32);
}

} // namespace
} // namespace stile::test
