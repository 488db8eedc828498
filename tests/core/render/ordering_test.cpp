#include "core/level/drawing_lists.h"
#include "core/render/box_guess.h"
#include "tests/core/render/studio.h"
#include "tests/support/box_scene.h"

#include <random>

namespace stile::test {
namespace {

int wrongPixels(const BoxScene& boxes, const Frame& frame = {}) {
    const Image truth = boxes.truth();
    Scene scene({boxes.decoder()});
    scene.setLevel(boxes.level);
    scene.setFrame(frame);
    const Camera camera{{}, 1, truth.size};
    return countDifferences(viewed(scene, camera), truth) +
           countDifferences(exported(scene, camera), truth);
}

std::vector<ObjectId> stillOrder(const DrawList& list) {
    std::vector<ObjectId> order;
    for (const Batch& batch : list.passes.front().batches)
        batch.backToFront([&](const Sprite& sprite) {
            if (sprite.object != ObjectId::None)
                order.push_back(sprite.object);
        });
    return order;
}

TEST(Ordering, MatchesTheDepthOracleInIsometricScenes) {
    for (unsigned seed = 0; seed < 1000; ++seed)
        ASSERT_EQ(wrongPixels({Orientation::Isometric, randomBlocks(seed)}), 0) << seed;
}

TEST(Ordering, MatchesTheDepthOracleInTopDownScenes) {
    for (unsigned seed = 0; seed < 500; ++seed)
        ASSERT_EQ(wrongPixels({Orientation::Orthogonal, randomBlocks(seed)}), 0) << seed;
}

TEST(Ordering, MatchesTheDepthOracleWithMovingBoxes) {
    for (unsigned seed = 1000; seed < 2000; ++seed) {
        BoxScene boxes(seed % 5 ? Orientation::Isometric : Orientation::Orthogonal,
                       randomBlocks(seed));
        const Frame frame{.poses = boxes.takePoses(2 + seed % 7)};
        ASSERT_EQ(wrongPixels(boxes, frame), 0) << seed;
    }
}

TEST(Ordering, SlicesACycleIntoFewPieces) {
    const BoxScene boxes(
        Orientation::Isometric,
        {{{40, 48, 0}, {48, 56, 32}}, {{48, 40, 0}, {56, 56, 16}}, {{40, 40, 16}, {56, 48, 32}}});
    Scene scene({boxes.decoder()});
    scene.setLevel(boxes.level);
    EXPECT_EQ(wrongPixels(boxes), 0);
    EXPECT_LE(stillOrder(scene.drawList({{}, 1, {256, 192}})).size(), 5U);
}

TEST(Ordering, PutsALongWallBehindWhatStandsAtItsFarEnd) {
    EXPECT_EQ(wrongPixels({Orientation::Isometric,
                           {{{24, 24, 0}, {72, 32, 32}}, {{24, 32, 0}, {32, 40, 32}}}}),
              0);
}

TEST(Ordering, APassingMoverNeverReordersStillThings) {
    BoxScene boxes(Orientation::Isometric, randomBlocks(4));
    Frame frame{.poses = boxes.takePoses(1000)};
    Scene scene({boxes.decoder()});
    scene.setLevel(boxes.level);
    scene.setFrame(frame);
    const Camera camera{{}, 1, {384, 192}};
    const std::vector<ObjectId> order = stillOrder(scene.drawList(camera));
    for (int x = 0; x < 384; x += 3) {
        frame.poses.front().feet = {static_cast<double>(x), 60 + x / 4.0};
        scene.setFrame(frame);
        ASSERT_EQ(stillOrder(scene.drawList(camera)), order) << x;
    }
}

TEST(Ordering, LeavingOutWhatACrowdHidesChangesNoPixel) {
    Studio studio;
    std::mt19937 random(1);
    std::vector<Cell> kinds;
    for (int kind = 0; kind < 12; ++kind) {
        kinds.push_back(studio.tile({9 + 5 * kind, 40 - 2 * kind}, 0xff000000 | random()));
        std::vector<std::uint32_t>& pixels =
            studio.images.at("/" + std::to_string(kind) + ".png").pixels;
        for (int hole = 0; hole < 3 * kind; ++hole)
            pixels[random() % pixels.size()] = 0;
    }
    const auto anywhere = [&] {
        return toVec(Point{static_cast<int>(random() % 1280), static_cast<int>(random() % 1280)}) /
               4;
    };
    const LayerId layer = studio.objectLayer("Props", sortedLayer);
    constexpr std::size_t crowd = 6000;
    for (std::size_t i = 0; i < crowd; ++i)
        studio.level.editObject(studio.prop(layer, kinds[random() % kinds.size()], anywhere()))
            ->opacity = i % 50 == 0 ? 0.5 : 1;
    Frame frame;
    for (std::uint32_t id = 1; id <= 200; ++id)
        frame.poses.push_back(
            {.id = ActorId{id}, .feet = anywhere() + Vec2{0, 0.125}, .size = {10, 24}});

    std::vector<Image> culled;
    constexpr std::array scales{0.6, 1.0, 1.37, 3.0};
    for (const double scale : scales)
        culled.push_back(studio.draw(frame, scale));
    EXPECT_LT(stillOrder(studio.scene.drawList(studio.wholeMap())).size(), crowd * 3 / 4);

    // A layer that is not sorted draws every prop, from the top of the map down.
    studio.level.findLayer(layer)->properties.clear();
    const Cell figure = studio.tile({24, 32}, actorColour);
    for (const Pose& pose : frame.poses)
        studio.prop(layer, figure, pose.feet);
    for (std::size_t i = 0; i < scales.size(); ++i)
        EXPECT_EQ(countDifferences(studio.draw({}, scales[i]), culled[i]), 0) << scales[i];
}

TEST(Ordering, SlicesSetByTheDesignerKeepItExact) {
    for (unsigned seed = 0; seed < 50; ++seed) {
        BoxScene boxes(seed % 5 ? Orientation::Isometric : Orientation::Orthogonal,
                       randomBlocks(seed));
        for (auto& tile : boxes.level.tilesets.front().tileset.edit().tiles)
            fields::slices.set(tile.second.properties, "7, 16 40");
        ASSERT_EQ(wrongPixels(boxes), 0) << seed;
    }
}

TEST(Ordering, AnArchOfSeveralBoxesHasThingsPassThroughIt) {
    const std::vector<Block> parts{
        {{32, 32, 0}, {40, 40, 24}}, {{32, 56, 0}, {40, 64, 24}}, {{32, 32, 24}, {40, 64, 32}}};
    const Block whole{{32, 32, 0}, {40, 64, 32}};
    const Block beam{{16, 44, 0}, {64, 52, 16}};
    std::vector<Block> apart = parts;
    apart.push_back(beam);
    const Image truth = BoxScene(Orientation::Isometric, apart).truth();

    BoxScene joined(Orientation::Isometric, {whole, beam});
    const Image arch = BoxScene(Orientation::Isometric, parts).truth();
    Image& image = joined.images["/0.png"];
    IntRect::at({}, image.size).forEach([&](Point p) {
        image.pixels[p.y * image.size.width + p.x] = arch.at(p + Point{128, 32});
    });
    std::replace(joined.images["/1.png"].pixels.begin(), joined.images["/1.png"].pixels.end(),
                 colourOfBlock(1), colourOfBlock(3));
    fields::boxes.set(joined.level.tilesets.front().tileset.edit().tiles[0].properties,
                      "0 0 0 1 1 24; 0 3 0 1 1 24; 0 0 24 1 4 8");
    Scene scene({joined.decoder()});
    scene.setLevel(joined.level);
    EXPECT_EQ(countDifferences(viewed(scene, {{}, 1, truth.size}), truth), 0);
}

TEST(Ordering, AttachmentsGoWithTheirParent) {
    Studio studio;
    const LayerId props = studio.objectLayer("Props", sortedLayer);
    studio.tile({8, 8}, green);
    const Cell wagon =
        studio.tile({16, 16}, red, {{"attachments", "0 4 -4; 0 -4 12 under #808080"}});
    studio.prop(props, wagon, {48, 48});
    studio.prop(props, wagon, {148, 48});
    studio.prop(props, studio.tile({16, 32}, blue), {148, 50});
    const Image image = studio.draw();
    EXPECT_EQ(image.at({48, 34}), green);
    EXPECT_EQ(image.at({41, 46}), red);
    EXPECT_EQ(image.at({38, 46}), 0xff008000);
    EXPECT_EQ(image.at({148, 30}), blue);
}

TEST(Ordering, FlagsOverrideBoxesUnlessTheThingStandsLower) {
    Studio studio;
    const LayerId props = studio.objectLayer("Props", sortedLayer);
    const Cell deck = studio.tile({16, 32}, red, {{"flags", "bridge, deck"}});
    const Cell train = studio.tile({16, 32}, blue, {{"draws_above", "Deck"}});
    studio.prop(props, deck, {48, 48});
    studio.prop(props, train, {48, 40});
    studio.prop(props, deck, {148, 48}, {{"elevation", 8.0}});
    studio.prop(props, train, {148, 40});
    const Image image = studio.draw();
    EXPECT_EQ(image.at({48, 30}), blue);
    EXPECT_EQ(image.at({148, 30}), red);
}

TEST(Ordering, PickingFollowsTheDrawnPixels) {
    const BoxScene boxes(Orientation::Isometric, randomBlocks(2));
    const Image truth = boxes.truth();
    Scene scene({boxes.decoder()});
    scene.setLevel(boxes.level);
    for (int y = 0; y < truth.size.height; y += 5) {
        for (int x = 0; x < truth.size.width; x += 7) {
            const std::uint32_t id = toNumber(scene.pick({{}, 1, truth.size}, {x + 0.5, y + 0.5}));
            ASSERT_EQ(id == 0 ? 0 : colourOfBlock(id - 1), truth.at({x, y})) << x << ", " << y;
        }
    }
}

TEST(BoxGuess, FindsTheBoxOfABlock) {
    const BoxScene boxes(Orientation::Isometric, {{{24, 24, 0}, {48, 32, 20}}});
    const Image& image = boxes.images.begin()->second;
    Properties guess;
    guessBox(boxes.level.grid, image, IntRect::at({}, image.size), guess);
    EXPECT_EQ(fields::boxX.find(guess), 3);
    EXPECT_EQ(fields::boxY.find(guess), 1);
    EXPECT_NEAR(*fields::boxZ.find(guess), 20, 1);
    EXPECT_EQ(fields::boxOffsetX.find(guess), 0);
}

TEST(BoxGuess, GivesATreeTheFootprintOfItsTrunk) {
    Image tree{{32, 48}, {}};
    IntRect::at({}, tree.size).forEach([&](Point p) {
        tree.pixels.push_back(p.y < 28 || (p.x >= 12 && p.x < 20 && p.y < 46) ? green : 0);
    });
    Properties guess;
    guessBox(Studio().level.grid, tree, IntRect::at({}, tree.size), guess);
    EXPECT_EQ(fields::boxX.find(guess), 0.5);
    EXPECT_EQ(fields::boxOffsetY.find(guess), -2);
}

TEST(DrawingLists, ReadWhatTheyWriteAndSkipNonsense) {
    const std::vector<Attachment> attachments{{3, {1.5, -2}, true, false, Colour::rgb(0x102030)},
                                              {7, {}, false, true}};
    EXPECT_EQ(attachmentsIn(toText(attachments) + "; wheels\n-1 0 0"), attachments);
    const std::vector<Box> boxes{{{{0, 0.5}, {2, 1}}, 4, 20}};
    EXPECT_EQ(boxesIn(toText(boxes) + "; 1 2 3; 0 0 0 1 -1 1"), boxes);
    EXPECT_EQ(numbersIn(" 1,2.5;x nan 1e99\n-3"), (std::vector{1.0, 2.5, -3.0}));
}

} // namespace
} // namespace stile::test
