#include "tests/core/edit/hand.h"

#include "core/edit/commands/fragment.h"
#include "core/edit/commands/layer_edits.h"
#include "core/edit/commands/level_edits.h"
#include "core/edit/commands/object_edits.h"
#include "core/edit/ground/slope_set.h"
#include "core/edit/kits/site.h"
#include "core/edit/targets.h"
#include "core/level/building_fields.h"
#include "core/level/drawing_fields.h"
#include "core/play/simulation.h"

#include <gtest/gtest.h>

namespace stile::test {
namespace {

/// Works in tiles of the ground.
class Site : public Hand {
public:
    explicit Site(Level level) : Hand(std::move(level)) {}
    explicit Site(View view) : Hand(starterLevel(view)) {}

    Vec2 drawn(Vec2 ground, double elevation = 0) const {
        return project(level().grid, ground, elevation);
    }

    void use(const Tool& tool, Vec2 from, Vec2 to, Button button = Button::Left) {
        editor.setTool(tool);
        editor.document().select({});
        keys.button = button;
        drag(from, to);
        keys.button = Button::Left;
    }
    void raise(const IntRect& area, double drawnAt = 32, Button button = Button::Left) {
        use(tools::platform, drawn(toVec(area.min) + Vec2{0.5, 0.5}, drawnAt),
            drawn(toVec(area.max) - Vec2{0.5, 0.5}, drawnAt), button);
    }
    void edit(const std::function<void(Level&, Selection&)>& change) {
        editor.document().edit("Edit", change);
    }
    void set(const NumberField& field, double value) {
        edit([&](Level& level, Selection&) {
            field.set(level.editObject(selected().id)->properties, value);
        });
    }
    double get(const NumberField& field) const { return field.get(selected().properties, level()); }
    Rect volume() const { return boundsOf(outlineOf(level(), selected())); }

    std::vector<Object> objectsOf(Holding what) const {
        std::vector<Object> objects;
        for (const FlatLayer& flat : flatLayers(level()))
            if (what == Holding::StairArt ? holdsStairArt(*flat.layer) : holds(*flat.layer, what))
                for (const Object& object : flat.layer->as<ObjectLayer>()->objects)
                    objects.push_back(object);
        return objects;
    }
    /// Round the selected stair's art.
    Rect art() const {
        Polygon corners;
        for (const Object& piece : objectsOf(Holding::StairArt))
            if (fields::artOf.get(piece.properties) == selected().id)
                for (const Vec2 corner : outlineOf(level(), piece))
                    corners.push_back(corner);
        return boundsOf(corners);
    }

    /// Starts on the ground and holds the stick along one of the map's axes.
    std::vector<Pose> walk(Vec2 ground, Vec2 way, int ticks) const {
        Simulation simulation = Simulation::start(level(), {drawn(ground)}).value();
        const Vec2 stick = normalised(level().grid.tilesToPixels().linear(way));
        std::vector<Pose> poses;
        while (std::ssize(poses) < ticks) {
            simulation.step({stick});
            poses.push_back(simulation.poses().front());
        }
        return poses;
    }
    Vec2 groundOf(const Pose& pose) const {
        return unproject(level().grid, pose.feet, pose.elevation);
    }
};

double highestOf(const std::vector<Pose>& poses) {
    return std::ranges::max_element(poses,
                                    [](auto& a, auto& b) { return a.elevation < b.elevation; })
        ->elevation;
}

constexpr Vec2 allWays[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

class Building : public testing::TestWithParam<View> {
protected:
    static Level roomyLevel() {
        Level level = starterLevel(GetParam());
        resizeLevel(level, {32, 32}, {});
        return level;
    }
    Site site{roomyLevel()};
};

TEST_P(Building, AStairDraggedOntoAPlatformIsClimbedFromEverySide) {
    site.raise({{12, 12}, {20, 20}});
    for (const Vec2 way : allWays) {
        const Vec2 middle{16, 16};
        site.use(tools::stair, site.drawn(middle - way * 8), site.drawn(middle - way * 3.5, 32));
        EXPECT_EQ(site.get(fields::stairRise), 32) << way.x << ' ' << way.y;
        EXPECT_TRUE(site.art().grown(0.01).contains(site.volume().min));
        EXPECT_TRUE(site.art().grown(0.01).contains(site.volume().max));
        const Pose end = site.walk(middle - way * 9, way, 200).back();
        EXPECT_EQ(end.elevation, 32) << way.x << ' ' << way.y;
        EXPECT_GT(dot(site.groundOf(end) - middle, way), -3);
        site.editor.document().undo();
        EXPECT_TRUE(site.objectsOf(Holding::StairArt).empty());
    }
}

TEST_P(Building, AStairsArtFollowsEveryEditInTheSameStep) {
    const TileGrid ground = site.cells("Ground");
    site.use(tools::stair, site.drawn({12, 12}), site.drawn({10, 12}));
    const Rect first = site.art();
    const std::size_t pieces = site.objectsOf(Holding::StairArt).size();
    ASSERT_GT(pieces, 0U);
    const Level made = site.level();

    site.drag(site.volume().centre(), site.volume().centre() + Vec2{64, 32});
    EXPECT_EQ(site.art(), first.moved({64, 32}));
    site.editor.document().undo();
    EXPECT_TRUE(site.level() == made);

    site.edit(
        [](Level& level, Selection& selection) { turnObjects(level, selection, Turn::FlipX); });
    EXPECT_LT(site.get(fields::stairAngle), 90);
    EXPECT_EQ(site.art().size(), first.size());
    site.edit(
        [](Level& level, Selection& selection) { selection = duplicateObjects(level, selection); });
    EXPECT_EQ(site.objectsOf(Holding::StairArt).size(), 2 * pieces);
    site.edit([&](Level& level, Selection& selection) {
        selection =
            pasteObjects(level, copyFragment(level, selection, {}), {}, site.drawn({20, 20}));
    });
    EXPECT_TRUE(site.art().contains(site.volume().centre()));
    site.edit([](Level& level, Selection& selection) {
        level.findLayer(level.layerOf(selection.objects[0])->id)->offset.x = 5;
    });
    EXPECT_TRUE(site.art().contains(site.volume().max + Vec2{5, 0}));
    site.edit([](Level& level, Selection& selection) {
        fields::stairArt.set(level.editObject(selection.objects[0])->properties, false);
    });
    EXPECT_EQ(site.objectsOf(Holding::StairArt).size(), 2 * pieces);
    site.edit(
        [](Level& level, Selection&) { eraseSelection(level, allObjects(level), LayerId::None); });
    EXPECT_TRUE(site.objectsOf(Holding::StairArt).empty());
    EXPECT_TRUE(site.cells("Ground") == ground);
}

TEST_P(Building, AStairJoinsAndLeavesTheFloorsAtItsEnds) {
    site.raise({{12, 12}, {20, 20}});
    site.use(tools::stair, site.drawn({16, 22}), site.drawn({16, 19.5}, 32));
    const ObjectId stair = site.selected().id;
    const auto rise = [&] {
        return fields::stairRise.get(site.level().findObject(stair)->properties, site.level());
    };
    const Vec2 away = site.drawn({0, 4}) - site.drawn({});
    for (const auto& [by, wanted] : {std::pair{away, 0}, std::pair{-away, 32}}) {
        site.edit(
            [by = by](Level& level, Selection& selection) { moveObjects(level, selection, by); });
        EXPECT_EQ(rise(), wanted);
    }
}

TEST_P(Building, AStairWhosePlatformIsCutKeepsItsRiseAndSaysSo) {
    site.raise({{12, 12}, {20, 20}});
    site.use(tools::stair, site.drawn({16, 22}), site.drawn({16, 19.5}, 32));
    const Object stair = site.selected();
    const TileGrid joined = site.cells("Platform 32");

    site.editor.setTool(tools::platform);
    site.keys.button = Button::Right;
    site.editor.press(site.at(site.drawn({12.5, 17.5}, 32)));
    site.editor.move(site.at(site.drawn({19.5, 19.5}, 32)));
    EXPECT_EQ(site.editor.hints().back().effect, "The red stair will lead nowhere");
    site.editor.finish();
    EXPECT_TRUE(*site.level().findObject(stair.id) == stair);

    site.raise({{12, 15}, {20, 20}});
    EXPECT_TRUE(*site.level().findObject(stair.id) == stair);
    EXPECT_TRUE(site.cells("Platform 32") == joined);
}

TEST_P(Building, APlatformBuiltAtAStairsHeadGivesItARise) {
    site.raise({{12, 12}, {20, 20}});
    site.use(tools::stair, site.drawn({16, 22}), site.drawn({16, 19.5}, 32));
    const ObjectId stair = site.selected().id;
    site.edit([&](Level& level, Selection& selection) {
        moveObjects(level, selection, site.drawn({0, 4}) - site.drawn({}));
    });
    ASSERT_EQ(site.get(fields::stairRise), 0);
    site.raise({{12, 18}, {20, 24}});
    EXPECT_EQ(fields::stairRise.find(site.level().findObject(stair)->properties), 32);
}

TEST_P(Building, EachStairKeepsItsOwnArtThroughUndoAndShrinking) {
    site.use(tools::stair, site.drawn({26, 26}), site.drawn({24, 26}));
    site.use(tools::stair, site.drawn({12, 12}), site.drawn({10, 12}));
    const std::size_t both = site.objectsOf(Holding::StairArt).size();
    const Rect art = site.art();
    site.edit([](Level& level, Selection& selection) { eraseSelection(level, selection, {}); });
    EXPECT_EQ(site.objectsOf(Holding::StairArt).size(), both / 2);
    site.editor.document().undo();
    site.edit([](Level& level, Selection& selection) { moveObjects(level, selection, {16, 0}); });
    EXPECT_EQ(site.art(), art.moved({16, 0}));
    EXPECT_EQ(site.objectsOf(Holding::StairArt).size(), both);

    site.edit([](Level& level, Selection&) {
        resizeLevel(level, {12, 32}, {});
        removeObjectsOutside(level);
    });
    EXPECT_EQ(site.art(), art.moved({16, 0}));
    EXPECT_EQ(site.objectsOf(Holding::StairArt).size(), both / 2);
    EXPECT_EQ(site.level().findObject(ObjectId{1}), nullptr);
}

TEST_P(Building, OverlappingPlatformsMergeAndAreCutCleanly) {
    Site whole(roomyLevel());
    whole.raise({{8, 8}, {18, 14}});
    site.raise({{8, 8}, {14, 14}});
    site.raise({{12, 8}, {18, 14}});
    site.raise({{10, 12}, {15, 19}});
    site.use(tools::platform, site.drawn({10.5, 14.5}, 32), site.drawn({14.5, 18.5}, 32),
             Button::Right);
    for (const char* layer : {"Platform 32", "Cliffs"})
        EXPECT_TRUE(site.cells(layer) == whole.cells(layer)) << layer;
    EXPECT_GT(site.groundOf(site.walk({12, 17}, {0, -1}, 60).back()).y, 14);
    site.raise({{8, 8}, {18, 14}}, 32, Button::Right);
    EXPECT_TRUE(site.cells("Platform 32").bounds().empty());
    EXPECT_TRUE(site.cells("Cliffs").bounds().empty());
}

TEST_P(Building, ADragOnAPlatformStacksAnother) {
    site.raise({{8, 8}, {22, 22}});
    site.raise({{12, 11}, {18, 15}});
    EXPECT_EQ(floorAt(site.level(), site.drawn({15, 13}, 64)), 64);
    site.use(tools::stair, site.drawn({15, 24}), site.drawn({15, 21.5}, 32));
    site.use(tools::stair, site.drawn({15, 17}, 32), site.drawn({15, 14.5}, 64));
    EXPECT_EQ(site.get(fields::elevation), 32);
    EXPECT_EQ(site.walk({15, 26}, {0, -1}, 300).back().elevation, 64);
}

TEST_P(Building, ABridgeIsWalkedOverBothWaysAndUnder) {
    for (const Vec2 way : allWays) {
        const Vec2 middle{16, 16};
        const Level before = site.level();
        site.use(tools::bridge, site.drawn(middle - way * 7.5), site.drawn(middle + way * 7.5));
        EXPECT_FALSE(site.objectsOf(Holding::Rails).empty());
        for (const Vec2 heading : {way, -way}) {
            const std::vector<Pose> over = site.walk(middle - heading * 9, heading, 500);
            EXPECT_EQ(highestOf(over), 32);
            EXPECT_EQ(over.back().elevation, 0);
            EXPECT_GT(dot(site.groundOf(over.back()) - middle, heading), 8)
                << heading.x << ' ' << heading.y;
        }
        const Vec2 across = perpendicular(way);
        const Vec2 gap = middle + Vec2{std::abs(way.x) * 1.5, -std::abs(way.y) * 1.5};
        const std::vector<Pose> under = site.walk(gap - across * 5, across, 140);
        EXPECT_EQ(highestOf(under), 0);
        EXPECT_GT(dot(site.groundOf(under.back()) - middle, across), 3) << way.x << ' ' << way.y;

        site.use(tools::bridge, site.drawn(middle, 32), site.drawn(middle, 32), Button::Right);
        EXPECT_EQ(allObjects(site.level()), allObjects(before));
        EXPECT_TRUE(site.cells("Bridge deck 32").bounds().empty());
    }
}

TEST_P(Building, ABridgeHasNoRampWhereItMeetsAFloor) {
    site.raise({{4, 10}, {10, 18}});
    site.raise({{18, 10}, {24, 18}});
    site.use(tools::bridge, site.drawn({8, 14}, 32), site.drawn({20, 14}, 32));
    EXPECT_TRUE(site.objectsOf(Holding::StairArt).empty());
    EXPECT_EQ(site.cells("Bridge deck 32").bounds().width(), 8);
    site.use(tools::bridge, site.drawn({21, 17}, 32), site.drawn({21, 26}));
    EXPECT_EQ(floorAt(site.level(), site.drawn({21, 18.5}, 32)), 32);
    EXPECT_EQ(site.walk({21, 29}, {0, -1}, 240).back().elevation, 32);
}

TEST_P(Building, ATrackClimbsByTheCurrentFloorAndKeepsItsElevations) {
    site.editor.setTool(tools::track);
    site.click(site.drawn({4, 10}));
    site.click(site.drawn({10, 10.4}));
    site.editor.setFloor(32);
    site.click(site.drawn({14, 10}, 32));
    site.click(site.drawn({15, 18}, 32));
    site.click(site.drawn({15, 18}, 32));
    const auto elevations = [&] {
        return std::string(fields::elevations.get(site.selected().properties));
    };
    EXPECT_FALSE(site.editor.dragging());
    EXPECT_EQ(elevations(), "0 0 32 32");
    EXPECT_EQ(outlineOf(site.level(), site.selected())[1], site.drawn({10, 10}));

    site.drag(site.drawn({12, 10}, 16), site.drawn({12, 11}, 16));
    EXPECT_EQ(elevations(), "0 0 16 32 32");
    site.keys.button = Button::Right;
    site.click(site.drawn({10, 10}));
    EXPECT_EQ(elevations(), "0 16 32 32");

    const ObjectId track = site.selected().id;
    Tileset vehicles{.name = "vehicles"};
    fields::vehicle.set(vehicles.tiles[0].properties, "coach");
    fields::vehicle.set(vehicles.tiles[1].properties, "locomotive");
    site.editor.viewport().starterVehicles = [&](View) { return Result<Tileset>(vehicles); };
    site.keys = {.shift = true};
    site.click(site.drawn({14, 15}, 32));
    EXPECT_EQ(fields::trainTrack.get(site.selected().properties), track);
    EXPECT_EQ(fields::wagons.get(site.selected().properties), "locomotive coach");
    EXPECT_EQ(site.level().tilesets.back().tileset->name, "vehicles");
}

INSTANTIATE_TEST_SUITE_P(Views, Building, testing::Values(View::TopDown, View::Isometric),
                         [](const auto& view) { return std::to_string(view.index); });

TEST(StairArt, ATurnedStairKeepsItsHeadAndRiseAndATypedRiseLeads) {
    Site site(View::TopDown);
    site.raise({{12, 8}, {20, 16}});
    site.use(tools::stair, site.drawn({10, 12}), site.drawn({12.5, 12}, 32));
    EXPECT_EQ(site.get(fields::stairAngle), 45);
    EXPECT_EQ(site.art(), (Rect{{160, 144}, {192, 208}}));
    site.set(fields::stairAngle, headingOf({2, -1}).value);
    EXPECT_EQ(site.art(), (Rect{{128, 144}, {192, 208}}));
    EXPECT_EQ(site.get(fields::stairRise), 32);
    site.set(fields::stairRise, 64);
    EXPECT_EQ(site.get(fields::stairAngle), 45);
    EXPECT_EQ(site.art(), (Rect{{128, 112}, {192, 208}}));
}

TEST(StairArt, ACornerLengthensAndWidensItByWholeTiles) {
    Site site(View::TopDown);
    site.use(tools::stair, {64, 192}, {96, 160});
    EXPECT_EQ(site.art(), (Rect{{64, 144}, {96, 208}}));
    site.drag({96, 144}, {130, 94});
    EXPECT_EQ(site.get(fields::stairAngle), 45);
    EXPECT_EQ(site.volume(), (Rect{{64, 96}, {128, 208}}));
    EXPECT_EQ(site.art(), site.volume());
}

TEST(StairArt, APlatformHasNoRimWhileAStairEndsAtIt) {
    Site site(View::TopDown);
    site.raise({{12, 8}, {20, 16}});
    const TileGrid rimmed = site.cells("Platform 32");
    site.use(tools::stair, site.drawn({10, 12}), site.drawn({12.5, 12}, 32));
    EXPECT_EQ(site.cells("Platform 32").differences(rimmed),
              (std::vector{IntRect{{12, 9}, {13, 11}}}));
    site.edit([](Level& level, Selection& selection) {
        eraseSelection(level, selection, LayerId::None);
    });
    EXPECT_TRUE(site.cells("Platform 32") == rimmed);
}

TEST(StairArt, ADragThatEndsOnACliffsFaceJoinsItsPlatform) {
    Site site(View::TopDown);
    site.raise({{12, 8}, {20, 14}});
    site.use(tools::stair, site.drawn({16, 16}), site.drawn({16, 13.5}));
    EXPECT_EQ(site.get(fields::stairRise), 32);
    EXPECT_EQ(site.walk({16, 17}, {0, -1}, 120).back().elevation, 32);
}

TEST(StairArt, AnAngleThatNoStepsShowIsKeptWithoutThem) {
    Site site(View::TopDown);
    site.use(tools::stair, {64, 192}, {96, 160});
    site.set(fields::stairAngle, 85);
    EXPECT_EQ(site.get(fields::stairAngle), 85);
    EXPECT_EQ(site.art(), site.volume());
    site.set(fields::stairAngle, 0);
    EXPECT_EQ(site.get(fields::stairAngle), 0);
    EXPECT_TRUE(site.objectsOf(Holding::StairArt).empty());
}

TEST(StairArt, ARotatedStairTakesTheNearestWayThatHasArt) {
    Site site(View::TopDown);
    site.use(tools::stair, {128, 160}, {128, 96});
    site.edit(
        [](Level& level, Selection& selection) { turnObjects(level, selection, Turn::Clockwise); });
    EXPECT_EQ(site.get(fields::stairAngle), 45);
    EXPECT_EQ(site.selected().rotation.value, 0);
    EXPECT_EQ(site.art(), site.volume());
}

TEST(StairArt, NoneIsDrawnOverArtOrWithoutParts) {
    Level painted = starterLevel(View::TopDown);
    const Stamp steps = Kit(painted)[KitPart::StairUp];
    TileLayer flight;
    IntRect::at({}, steps.size).forEach([&](Point at) {
        flight.cells.set(at + Point{6, 6}, steps.at(at));
    });
    painted.addLayer(makeLayer("Steps", std::move(flight)));
    for (const Level& level : {painted, makeLevel(View::TopDown, {20, 20}, {16, 16}, {})}) {
        Site site(level);
        site.use(tools::stair, {96, 160}, {144, 96});
        EXPECT_EQ(site.volume(), (Rect{{96, 96}, {144, 160}}));
        EXPECT_TRUE(site.objectsOf(Holding::StairArt).empty());
    }
}

TEST(Parts, AssignedPartsBuildAndMissingOnesAreLeftOut) {
    Tileset sheet{.name = "own", .image = {"own.png", {128, 128}}, .tileSize = {32, 32}};
    Site site(makeLevel(View::TopDown, {20, 20}, {32, 32}, {sheet}));
    site.raise({{4, 4}, {8, 8}});
    EXPECT_EQ(site.editor.hints().back().effect, "assign parts");
    site.edit([](Level& level, Selection&) {
        assignPart(level, KitPart::Top, Stamp::of({9}));
        assignPart(level, KitPart::Top, Stamp::of({1}));
        assignPart(level, KitPart::Cliff, {{3, 1}, {{2}, {3}, {4}}});
        assignPart(level, KitPart::DeckX, Stamp::of({1}));
        assignPart(level, KitPart::SteepRight, {{1, 2}, {{5}, {9}}});
    });
    EXPECT_EQ(fields::parts.get(site.level().tileOf({1}).tile()->properties),
              "platform_top 0 0; deck_x 0 0");
    EXPECT_EQ(Kit(site.level())[KitPart::SteepLeft].at({0, 1}), Cell{9 | Cell::flipX});

    site.raise({{4, 4}, {8, 8}});
    EXPECT_EQ(Stamp::from(site.cells("Cliffs"), site.cells("Cliffs").bounds()),
              (Stamp{{4, 1}, {{2}, {3}, {3}, {4}}}));
    site.use(tools::bridge, site.drawn({7, 6}, 32), site.drawn({15, 6}));
    EXPECT_TRUE(site.objectsOf(Holding::Rails).empty());
    EXPECT_FALSE(site.objectsOf(Holding::StairArt).empty());
    EXPECT_EQ(site.walk({17, 6}, {-1, 0}, 200).back().elevation, 32);
}

TEST(Parts, AHillsPartsAreThoseThatTheHillBrushReads) {
    Level level = starterLevel(View::Side);
    assignPart(level, KitPart::HillSlopes, {});
    assignPart(level, KitPart::HillSlopes, {{1, 2}, {{6}, {34}}});
    assignPart(level, KitPart::HillFill, {{2, 1}, {{35}, {36}}});
    EXPECT_EQ(Kit(level)[KitPart::HillSlopes], (Stamp{{1, 2}, {{6}, {34}}}));
    const SlopeSet set = findSlopeSet(level, {}, false, {}, {});
    EXPECT_EQ(set.fill, (std::vector<Cell>{{35}, {36}}));
    EXPECT_EQ(set.pieceFor({0, stepsPerTile})->beneath, std::vector<Cell>{{34}});
}

} // namespace
} // namespace stile::test
