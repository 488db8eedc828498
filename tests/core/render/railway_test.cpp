#include "core/render/decorations.h"
#include "tests/core/render/studio.h"

namespace stile::test {
namespace {

Polygon drawnAt(const Grid& grid, const std::vector<TrackPoint>& points) {
    Polygon pixels;
    for (const TrackPoint& point : points)
        pixels.push_back(project(grid, point.ground, point.elevation));
    return pixels;
}

Properties vehicle(const std::string& name) {
    return {
        {"vehicle", name}, {"box_x", 1.5}, {"box_y", 0.5}, {"box_z", 12.0}, {"box_offset_y", 6.0}};
}

TEST(Track, RoundsItsCornersWithArcsAndLoops) {
    Studio studio;
    const LayerId layer = studio.objectLayer("Tracks");
    const ObjectId id = studio.shape(layer, "track", Shape::Polygon,
                                     toPolygon({{16, 16}, {176, 176}}), {{"corner_radius", 2.0}});
    const auto track =
        Track::of(studio.level, *flatLayer(studio.level, layer), *studio.level.findObject(id));
    EXPECT_NEAR(track->length(), 4 * 6 + 4 * std::numbers::pi, 0.01);
    EXPECT_NEAR(distance(track->at(1).ground, track->at(1 - track->length()).ground), 0, 1e-9);
}

TEST(Track, RampsBetweenItsElevationsAndTurnsTrainsBackAtItsEnds) {
    Studio studio;
    const LayerId layer = studio.objectLayer("Tracks");
    const ObjectId id = studio.shape(layer, "track", Shape::Polyline,
                                     {{0, 64}, {64, 32}, {160, 32}}, {{"elevations", "0 32"}});
    const auto track =
        Track::of(studio.level, *flatLayer(studio.level, layer), *studio.level.findObject(id));
    EXPECT_DOUBLE_EQ(track->length(), 10);
    EXPECT_DOUBLE_EQ(track->at(1).elevation, 8);
    EXPECT_DOUBLE_EQ(track->at(9).elevation, 32);
    EXPECT_DOUBLE_EQ(track->frontAfter(4, 8, 3), 8);
    EXPECT_DOUBLE_EQ(track->frontAfter(4, -2, 3), 4);
}

TEST(Trains, OneCrossesABridgeWhileAnotherPassesUnderIt) {
    Studio studio;
    const LayerId layer = studio.objectLayer("World", sortedLayer);
    const Grid& grid = studio.level.grid;
    studio.tile({24, 20}, red, vehicle("upper"));
    studio.tile({8, 20}, blue, vehicle("lower"));
    studio.prop(layer,
                studio.tile({320, 36}, grey, {{"box_x", 20.0}, {"box_y", 2.0}, {"box_z", 4.0}}),
                {160, 156}, {{"elevation", 20.0}});
    const Polygon over = drawnAt(grid, {{{0, 10}, 24}, {{20, 10}, 24}});
    const Polygon under = drawnAt(grid, {{{10, 0}, 0}, {{10, 20}, 0}});
    const ObjectId high =
        studio.shape(layer, "track", Shape::Polyline, over, {{"elevations", "24"}});
    const ObjectId low = studio.shape(layer, "track", Shape::Polyline, under);
    studio.shape(layer, "train", Shape::Point, {{80, 136}}, {{"track", high}, {"wagons", "upper"}});
    studio.shape(layer, "train", Shape::Point, {{160, 80}},
                 {{"track", low}, {"wagons", "lower lower"}});
    for (double seconds = 0; seconds < 6; seconds += 0.1) {
        const Image image = studio.draw({.playSeconds = seconds});
        ASSERT_EQ(count(image, red), 24 * 20) << seconds;
        ASSERT_GT(count(image, blue), 0) << seconds;
        for (int y = 120; y < 152; ++y)
            ASSERT_NE(image.at({160, y}), blue) << seconds;
    }
}

TEST(Trains, StayOnTopOfRampsInAllFourFacings) {
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        Studio studio(Orientation::Isometric);
        const LayerId layer = studio.objectLayer("World", sortedLayer);
        const Grid& grid = studio.level.grid;
        studio.tile({12, 12}, red, vehicle("wagon"));
        const Vec2 middle{10, 10};
        const Cell ramp = studio.tile({80, 56}, grey,
                                      {{"box_x", 1 + 3 * std::abs(way.x)},
                                       {"box_y", 1 + 3 * std::abs(way.y)},
                                       {"box_z", 16.0}});
        studio.prop(layer, ramp, project(grid, middle, 0) + Vec2{0, 20});
        studio.shape(layer, "track", Shape::Polyline,
                     drawnAt(grid, {{middle - way * 5, 0},
                                    {middle - way * 2, 0},
                                    {middle + way * 2, 16},
                                    {middle + way * 5, 16}}),
                     {{"elevations", "0 0 16"}});
        studio.shape(layer, "train", Shape::Point, {project(grid, middle - way * 1.8, 0.8)},
                     {{"train_speed", 1.0}});
        for (double seconds = 0.2; seconds < 4.5; seconds += 0.1)
            ASSERT_GE(count(studio.draw({.playSeconds = seconds}), red), 12 * 11)
                << way.x << way.y << " " << seconds;
    }
}

TEST(Usage, GrowsAtItsRateHoweverOftenItIsRead) {
    Usage often;
    Usage once;
    for (int frame = 0; frame < 600; ++frame)
        often.growthAt(frame * 0.5, 1000);
    EXPECT_EQ(often.growthAt(400, 1000), 102);
    EXPECT_EQ(once.growthAt(400, 1000), 102);
    once.trim(400);
    EXPECT_EQ(once.growthAt(400.5, 1000), 0);
    EXPECT_EQ(once.growthAt(5000, 1000), 255);
}

TEST(Trains, TrimTheWeedsThatTheyRunOver) {
    Studio studio;
    const LayerId layer = studio.objectLayer("World", sortedLayer);
    studio.tile({4, 4}, red, vehicle("wagon"));
    studio.shape(layer, "track", Shape::Polyline, {{0, 64}, {320, 64}}, {{"overgrowth", 1.0}});
    studio.shape(layer, "train", Shape::Point, {{32, 64}});
    const auto weeds = [&](double seconds) {
        return count(studio.draw({.playSeconds = seconds}), 0xff8fbf4f);
    };
    const int atStart = weeds(0);
    EXPECT_GT(atStart, 100);
    EXPECT_NEAR(weeds(4.5), atStart / 2.0, atStart / 8.0);
    EXPECT_EQ(weeds(20), 0);
    EXPECT_EQ(weeds(0), atStart);
}

TEST(Light, ShadowsThatOverlapDoNotDarkenTwice) {
    Studio studio;
    studio.fill(studio.tileLayer("Ground"), studio.level.grid.cells(),
                studio.tile({16, 16}, 0xffffffff));
    const LayerId props = studio.objectLayer("Props", sortedLayer);
    for (const double x : {230.0, 236.0})
        studio.prop(props, studio.tile({32, 64}, red, {{"box_x", x - 229}}), {x, 200});
    EXPECT_EQ(count(studio.draw(), 0xff7f7f7f), 0);
    fields::shadows.set(studio.level.properties, 0.5);
    const Image image = studio.draw();
    EXPECT_GT(count(image, 0xff7f7f7f), 500);
    EXPECT_EQ(count(image, 0xff7f7f7f) + count(image, red) + count(image, 0xffffffff), 320 * 320);
    studio.level.layers.front().visible = false;
    const Image bare = studio.draw();
    EXPECT_EQ(count(bare, 0) + count(bare, red), 320 * 320);
}

TEST(Light, NightDimsAllButWindowsAndWhatLampsReach) {
    Studio studio;
    studio.tile({4, 4}, green);
    studio.fill(studio.tileLayer("Ground"), studio.level.grid.cells(), studio.tile({16, 16}, grey));
    const LayerId props = studio.objectLayer("Props", sortedLayer);
    studio.prop(props, studio.tile({16, 16}, red, {{"attachments", "0 2 2 glow"}}), {8, 16});
    studio.shape(props, "light", Shape::Point, {{200, 200}});
    fields::dayLength.set(studio.level.properties, 24);
    const Image noon = studio.draw();
    EXPECT_EQ(noon.at({3, 3}), red);
    EXPECT_EQ(noon.at({200, 200}), grey);
    const Image midnight = studio.draw({.playSeconds = 12});
    EXPECT_EQ(midnight.at({3, 3}), green);
    EXPECT_LT(midnight.at({100, 100}) >> 16 & 255, 0x30U);
    EXPECT_GT(midnight.at({200, 200}) >> 16 & 255, 0x60U);
}

TEST(Decorations, KeepClearOfPropsAndTracksAndComeBack) {
    Studio studio;
    studio.tile({2, 2}, green);
    const Cell marker = studio.tile({16, 16}, blue, {{"density", 4.0}, {"scatter", "0"}});
    const Cell glass = studio.tile({160, 160}, 0, {{"box_x", 10.0}, {"box_y", 10.0}});
    studio.fill(studio.tileLayer("Plants", {{"decoration", true}}), studio.level.grid.cells(),
                marker);
    const LayerId props = studio.objectLayer("Props", sortedLayer);
    const Image wild = studio.draw();
    EXPECT_EQ(count(wild, blue), 0);
    EXPECT_NEAR(count(wild, green), 400 * 4 * 4, 400);

    const ObjectId house = studio.prop(props, glass, {80, 160});
    EXPECT_NEAR(count(studio.draw(), green), 300 * 4 * 4, 400);
    studio.level.removeObject(house);
    EXPECT_EQ(countDifferences(studio.draw(), wild), 0);

    studio.shape(props, "track", Shape::Polyline, {{0, 64}, {320, 64}}, {{"gauge", 1.0}});
    const Image tracked = studio.draw();
    IntRect{{0, 56}, {320, 72}}.forEach([&](Point p) { ASSERT_NE(tracked.at(p), green); });
}

TEST(Decorations, ThinOutGraduallyWhenZoomingOut) {
    EXPECT_EQ(plantDetailAt(2), 1);
    EXPECT_EQ(plantDetailAt(0.1), 0);
    for (double scale = 1; scale > 0.1; scale /= 1.1)
        EXPECT_NEAR(plantDetailAt(scale) - plantDetailAt(scale / 1.1), 0.04, 0.041);
}

} // namespace
} // namespace stile::test
