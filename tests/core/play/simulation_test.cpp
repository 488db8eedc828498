#include "core/play/playfield.h"
#include "core/play/trace.h"
#include "tests/core/play/session.h"

#include <sstream>

namespace stile::test {
namespace {

std::string refusal(const Playground& ground) {
    const auto result = Simulation::start(ground.level);
    return result ? "" : result.error().message;
}

#define EXPECT_MENTIONS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

TEST(BadInput, ABadVolumeIsRefusedByName) {
    const std::pair<Polygon, const char*> shapes[] = {
        {{{0, 0}, {50, 0}, {50, 0}, {0, 0}}, "no area"},
        {{{0, 0}, {10, 10}, {20, 20}}, "no area"},
        {{{0, 0}, {50, 50}, {50, 0}, {0, 70}}, "crosses itself"},
        {{{0, 0}, {NAN, 50}, {50, 0}}, "must be numbers"},
        {{{0, 0}, {1e300, 50}, {50, 0}}, "must be numbers"}};
    for (const char* kind : {"stair", "trigger", "goal", "wall", "hazard", "ledge"}) {
        for (const auto& shape : shapes) {
            Playground ground(View::TopDown, {20, 20});
            ground.level.editObject(ground.polygon(kind, shape.first))->name = "Odd one";
            EXPECT_MENTIONS(refusal(ground), std::string(kind) + " 1 \"Odd one\"");
            EXPECT_MENTIONS(refusal(ground), shape.second);
        }
    }
}

TEST(BadInput, ABadNumberIsRefusedByName) {
    Playground ground(View::TopDown, {20, 20});
    ground.box("stair", {{0, 0}, {50, 50}}, {{"angle", std::nan("")}});
    EXPECT_MENTIONS(refusal(ground), "stair 1 cannot be played: angle is nan");
    EXPECT_MENTIONS(refusal(Playground(View::Side, {9, 9}, {{"gravity", -1}})), "gravity is -1");
    EXPECT_MENTIONS(refusal(Playground(View::Side, {9, 9}, {{"controller", "soft"}})), "rigid");
    Playground hexagons(View::TopDown, {9, 9});
    hexagons.level.grid.orientation = Orientation::Hexagonal;
    EXPECT_MENTIONS(refusal(hexagons), "hexagonal and oblique grids");
}

TEST(BadInput, SliversAndSpecksDoNotAbortBox2D) {
    Playground ground(View::Side, {20, 20}, {{"controller", "rigid"}, {"actor_width", 0.01}});
    ground.fill({{0, 10}, {20, 11}}, '#');
    for (const char* kind : {"trigger", "wall", "crate", "ball", "platform"}) {
        ground.polygon(kind, {{100, 300}, {200, 300.00001}, {200, 300}});
        ground.box(kind, {{300, 319}, {300.001, 319.001}});
        ground.polyline(kind, {{400, 300}, {400, 300}, {400.001, 300}, {420, 300}});
    }
    ground.spawn({50, 320});
    EXPECT_EQ(Session(ground).hold(right, 60).back().feet.y, 320);
}

TEST(BadInput, OtherGamesClassesDoNoHarm) {
    Playground ground(View::TopDown, {20, 20});
    ground.fill({{0, 0}, {5, 5}}, '#');
    ground.box("SPAWN", {{0, 0}, {100, 100}}, {{"MAX_BEINGS", 3}});
    ground.box("NPC", {{300, 300}, {332, 332}}, {{"speed", "slow"}, {"path", "npcs/odo.lua"}});
    ground.box("TRIGGER", {{300, 300}, {300, 300}});
    Session play(ground);
    EXPECT_GT(std::max(play.feet().x, play.feet().y), 160);
    EXPECT_EQ(play.simulation.poses().size(), 1U);
}

TEST(Spawning, ASpawnDeepInAWallIsRefusedAndOneThatDipsInIsMovedOut) {
    for (const View view : {View::TopDown, View::Side}) {
        Playground ground(view, {20, 20});
        ground.fill({{5, 10}, {7, 12}}, '#');
        ground.spawn({192, 352});
        EXPECT_MENTIONS(refusal(ground), "spawn 1 at (192, 352) is inside a wall");
        EXPECT_EQ(Session(ground, {Vec2{500, 100}}).feet(), (Vec2{500, 100}));
        ground.spawn({192, 323});
        EXPECT_LT(distance(Session(ground).feet(), {192, 320}), 1e-5);
        EXPECT_TRUE(Session(ground).player().grounded);
    }
}

TEST(Spawning, WithoutASpawnANamedObjectOrARoomySpotNearTheMiddleServes) {
    Playground ground(View::TopDown, {41, 41});
    EXPECT_EQ(Session(ground).feet(), (Vec2{656, 656}));
    ground.paint({19, 19}, {"###", "# #", "###"});
    EXPECT_EQ(distance(Session(ground).feet(), {656, 656}), 64);
    ground.level.editObject(ground.point("", {70, 80}))->name = "Player Spawn";
    EXPECT_EQ(Session(ground).feet(), (Vec2{70, 80}));

    Playground side(View::Side, {41, 41});
    side.fill({{0, 30}, {41, 31}}, '#');
    EXPECT_EQ(Session(side).feet(), (Vec2{656, 960}));
    side.fill({{0, -2000}, {41, 41}}, '#');
    side.level.grid.size = {41, 5};
    fields::view.set(side.level.properties, View::TopDown);
    EXPECT_MENTIONS(refusal(side), "no free spot");
}

TEST(Solidity, FollowsLayersTilesAndShapes) {
    const auto stopsAt = [](const auto& prepare) {
        Playground ground(View::TopDown, {20, 20});
        prepare(ground);
        ground.spawn({100, 340});
        return Session(ground).hold(right, 400).back().feet.x;
    };
    const auto tile = [&](Playground::Values layer, Playground::Values own) {
        return stopsAt([&](Playground& ground) {
            ground.level.findLayer(ground.layer(layer))->visible = false;
            ground.put({10, 10}, ground.plain(own));
        });
    };
    EXPECT_DOUBLE_EQ(tile({}, {}), 632);
    EXPECT_DOUBLE_EQ(tile({}, {{"collides", true}}), 312);
    EXPECT_DOUBLE_EQ(tile({{"solid", true}}, {}), 312);
    EXPECT_DOUBLE_EQ(tile({{"solid", false}}, {{"solid", true}}), 632);
    for (const std::uint32_t flip : {0U, Cell::flipX})
        EXPECT_DOUBLE_EQ(stopsAt([&](Playground& ground) {
                             const Cell post = ground.shaped(toPolygon({{20, -64}, {30, 32}}));
                             ground.put({10, 12}, {post.bits | flip});
                         }),
                         flip ? 314 : 332);
}

TEST(Editing, SettingsCellsAndObjectsActOnTheNextTick) {
    for (const View view : {View::TopDown, View::Side}) {
        Playground ground(view, {40, 20});
        ground.fill({{0, 10}, {40, 11}}, '#');
        ground.spawn({100, 320});
        Session play(ground);
        play.hold(right, 30);
        ground.set({{"speed", 240}, {"acceleration", 1000}});
        ground.paint({10, 9}, {"#"});
        play.edit(ground);
        EXPECT_NEAR(play.hold(right, 1)[0].velocity.x, 240, 1e-6);
        EXPECT_NEAR(play.hold(right, 60).back().feet.x, 312, 1e-3);
        ground.paint({10, 9}, {" "});
        const ObjectId wall = ground.box("wall", {{400, 0}, {420, 320}});
        ground.set({{"actor_width", 30}});
        play.edit(ground);
        EXPECT_NEAR(play.hold(right, 60).back().feet.x, 385, 1e-3);
        ground.level.editObject(wall)->position.x = 600;
        ground.layer();
        play.edit(ground);
        EXPECT_NEAR(play.hold(right, 60).back().feet.x, 585, 1e-3);
    }
}

TEST(Editing, ABuriedActorIsMovedToTheNearestFreeSpot) {
    for (const View view : {View::TopDown, View::Side}) {
        Playground ground(view, {40, 20});
        ground.fill({{0, 10}, {40, 11}}, '#');
        ground.spawn({326, 320});
        Session play(ground);
        ground.fill({{10, 5}, {14, 10}}, '#');
        play.edit(ground);
        EXPECT_LT(distance(play.feet(), {312, 320}), 1e-3);
        EXPECT_TRUE(play.player().warped);
    }
}

TEST(Editing, AStairChangesUnderTheFeetAndABadEditChangesNothing) {
    Playground ground(View::TopDown, {40, 20});
    const ObjectId stair =
        ground.box("stair", {{300, 100}, {400, 400}}, {{"angle", 45}, {"rise", 50}});
    ground.spawn({350, 300});
    Session play(ground);
    EXPECT_NEAR(play.player().elevation, 25, 1e-9);
    setProperty(ground.level.editObject(stair)->properties, "rise", 100.0);
    play.edit(ground);
    EXPECT_NEAR(play.player().elevation, 50, 1e-9);
    Playground broken = ground;
    broken.set({{"speed", 1}});
    broken.level.editObject(stair)->size.x = 0;
    EXPECT_FALSE(play.simulation.setLevel(broken.level));
    ground.set({{"stair_side_up", 0.25}});
    play.edit(ground);
    EXPECT_NEAR(length(play.hold(right, 30).back().velocity), 30, 1e-6);
    ground.level.removeObject(stair);
    play.edit(ground);
    EXPECT_EQ(play.hold(idle, 1)[0].elevation, 0);
    EXPECT_EQ(play.count(Event::Type::Exit, stair), 1);
}

TEST(Editing, TheViewCanChangeWhilePlaying) {
    Playground ground(View::TopDown, {20, 20});
    ground.fill({{0, 10}, {20, 11}}, '#');
    ground.box("crate", {{300, 100}, {320, 120}});
    ground.spawn({100, 100});
    Session play(ground);
    for (const View view : {View::Side, View::TopDown}) {
        fields::view.set(ground.level.properties, view);
        play.edit(ground);
        EXPECT_EQ(play.hold(idle, 60).back().feet, (Vec2{100, 320}));
        EXPECT_EQ(play.simulation.poses().size(), view == View::Side ? 2U : 1U);
    }
}

TEST(Presets, ChangeTheFeelButNotTheJumpsHeight) {
    for (const MovementPreset& preset : movementPresets()) {
        Playground ground(View::Side, {20, 20}, {{"jump_height", 90}});
        ground.fill({{0, 10}, {20, 11}}, '#');
        ground.spawn({100, 320});
        applyPreset(ground.level, preset);
        Session play(ground);
        EXPECT_NEAR(airborne(play.hold(jump, 100)), preset.secondsToApex * 120, 1.5);
        EXPECT_NEAR(highest(play.poses), 230, 0.1);
        EXPECT_NEAR(play.hold(right, 30).back().velocity.x, 120, 1e-6) << preset.name;
    }
}

TEST(Motion, ACopyGoesOnExactlyAsTheOriginal) {
    Playground ground(View::Side, {20, 20});
    ground.paint({0, 9}, {R"(    /\  -- )", "###########"});
    Playfield field = *Playfield::build(ground.level);
    Motion motion = *field.put({{50, 320}});
    Wake wake;
    const auto run = [&](Motion state) {
        for (int tick = 0; tick < 90; ++tick)
            field.advance(state, {{1, 0}, tick % 40 > 20}, 120, {}, wake);
        return state;
    };
    motion = run(motion);
    EXPECT_GT(feetOf(motion).x, 200);
    EXPECT_TRUE(run(motion) == run(motion));
    static_assert(std::is_trivially_copyable_v<Motion> && sizeof(Motion) <= 144);
}

TEST(InputsFile, ReadsLinesAsPeopleTypeThem) {
    const auto read = parseInputs("# warm up\r\n\r\n 10\t+1  -.5 JUMP# hop\r0 0 0\n2.0 0 1e-1");
    ASSERT_TRUE(read);
    EXPECT_TRUE(*read == (std::vector<Stretch>{{10, {{1, -0.5}, true}}, {0, {}}, {2, {{0, 0.1}}}}));
}

TEST(InputsFile, NamesTheLineAndTheCause) {
    for (const auto& [line, cause] : {std::pair{"5 1", "expected TICKS X Y"},
                                      {"-5 1 0", "TICKS is \"-5\""},
                                      {"1.5 1 0", "whole number"},
                                      {"1e99 0 0", "TICKS"},
                                      {"5 2 0", "X is \"2\""},
                                      {"5 0 nan", "Y is \"nan\""},
                                      {"5 0,5 0", "X is \"0,5\""},
                                      {"5 1 0 hop", "\"hop\""},
                                      {"5 1 0 jump 3", "\"3\""},
                                      {"10000000 0 0", "limit"}}) {
        const auto read = parseInputs(std::string("1 0 0\r\n\n") + line);
        ASSERT_FALSE(read) << line;
        EXPECT_MENTIONS(read.error().message, "line 3: ");
        EXPECT_MENTIONS(read.error().message, cause);
    }
}

TEST(Trace, HasARowForEachTickAndOneBefore) {
    Playground ground(View::TopDown, {20, 20}, {{"acceleration", 1000}});
    ground.box("stair", {{0, 0}, {99, 200}});
    ground.spawn({100, 50.25});
    Session play(ground);
    std::ostringstream out;
    writeTrace(play.simulation, std::vector<Stretch>{{1, left}}, out);
    EXPECT_EQ(out.str(), "tick,x,y,elevation,grounded,stair,vx,vy,events\n"
                         "0,100.000000,50.250000,0.000000,1,,0.000000,0.000000,\n"
                         "1,98.000000,50.250000,0.000000,1,1,-120.000000,0.000000,enter:1\n");
}

} // namespace
} // namespace stile::test
