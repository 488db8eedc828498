#include "tests/core/runtime/levels.h"

#include "core/io/image_file.h"
#include "stile/stile.h"
#include "tests/core/play/session.h"

#include <future>

namespace stile::test {
namespace {

using Events = std::vector<std::tuple<StileEventType, StileActorId, ObjectId>>;

/// Returns the events of these ticks.
Events hold(Game& game, StileActorId actor, StileInput input, int ticks) {
    EXPECT_TRUE(game.setInput(actor, input));
    Events events;
    for (int tick = 0; tick < ticks; ++tick) {
        game.step();
        for (const StileEvent& event : game.events())
            events.emplace_back(event.type, event.actor, ObjectId{event.object});
    }
    return events;
}

auto stateOf(const StilePose& pose) {
    return std::tuple(pose.x, pose.y, pose.elevation, pose.velocity_x, pose.velocity_y,
                      pose.grounded, pose.climbing, pose.stair);
}

auto stateOf(const Pose& pose) {
    return std::tuple(pose.feet.x, pose.feet.y, pose.elevation, pose.velocity.x, pose.velocity.y,
                      pose.grounded, pose.climbing, toNumber(pose.stair));
}

std::vector<StileStretch> routeOf(const std::string& sample) {
    std::string error;
    return readInputs(sourcePath("tests/app/play/" + sample + ".inputs"), error).value();
}

std::string traceOf(Game& game, const std::vector<StileStretch>& route) {
    std::string trace = game.traceRow();
    for (const StileStretch& stretch : route) {
        for (int tick = 0; tick < stretch.ticks; ++tick) {
            hold(game, STILE_PLAYER, stretch.input, 1);
            trace += game.traceRow();
        }
    }
    return trace;
}

void expectSameAsEditor(const std::string& path, unsigned seed) {
    SCOPED_TRACE(path);
    const auto level = loadLevel(path, {.measureImage = measureImageFile});
    auto simulation = Simulation::start(level.value().level);
    std::string error;
    std::optional<Game> game = Game::load(path, error);
    ASSERT_EQ(game.has_value(), simulation.has_value()) << error;
    Dice dice(seed);
    for (int stretch = 0; game && stretch < 30; ++stretch) {
        const Input input = dice.input();
        for (int tick = 0; tick < 20; ++tick) {
            simulation->step(input);
            hold(*game, STILE_PLAYER, {input.stick.x, input.stick.y, input.jump}, 1);
            ASSERT_EQ(game->poses().size(), simulation->poses().size());
            for (std::size_t i = 0; i < game->poses().size(); ++i)
                ASSERT_EQ(stateOf(game->poses()[i]), stateOf(simulation->poses()[i]));
        }
    }
}

TEST(Game, EveryActorMovesExactlyAsInTheEditor) {
    for (const char* name : sampleNames)
        expectSameAsEditor(samplePath(name), 1);
}

TEST(Game, OtherPeoplesMapsMoveExactlyAsInTheEditor) {
    SKIP_WITHOUT_REAL_LEVELS();
    expectSameAsEditor(realLevelPath("sourceoftales/maps/goldenfields/casern_north.tmx"), 2);
}

TEST(Game, ARestartPlaysTheSameAgain) {
    Game game = loaded(samplePath("side"));
    const std::string first = traceOf(game, routeOf("side"));
    EXPECT_NE(first.find("goal:"), std::string::npos);
    game.addActor(STILE_KIND_NPC, {100, 100});
    game.restart();
    EXPECT_EQ(game.poses().size(), loaded(samplePath("side")).poses().size());
    EXPECT_EQ(traceOf(game, routeOf("side")), first);
}

TEST(Game, GamesOnTwoThreadsDoNotAffectEachOther) {
    const auto play = [] {
        Game game = loaded(samplePath("side"));
        return traceOf(game, routeOf("side")) +
               std::to_string(game.drawList({400, 300, 1, 640, 360}).passes[0].sprite_count);
    };
    auto other = std::async(std::launch::async, play);
    const std::string here = play();
    EXPECT_EQ(other.get(), here);
}

TEST(Game, AnAddedPlayerMovesAsTheFirstDoes) {
    for (const char* name : {"top-down", "isometric"}) {
        Game game = loaded(samplePath(name));
        const StilePose start = game.poses().front();
        const StileActorId twin = game.addActor(STILE_KIND_PLAYER, {start.x, start.y}).value();
        int goals = 0;
        for (const StileStretch& stretch : routeOf(name)) {
            game.setInput(STILE_PLAYER, stretch.input);
            for (const auto& [type, actor, object] : hold(game, twin, stretch.input, stretch.ticks))
                goals += type == STILE_GOAL && actor == twin;
            ASSERT_EQ(stateOf(*game.pose(twin)), stateOf(*game.pose(STILE_PLAYER))) << name;
        }
        EXPECT_GT(goals, 0) << name;
    }
}

FOR_BOTH_CONTROLLERS(GameFromTheSide);

TEST_P(GameFromTheSide, AnAddedPlayerJumpsAndRidesAsTheFirstDoes) {
    Playground ground = floored();
    ground.paint({6, 8}, {R"( /#\ )", R"(/###\)"});
    ground.box("platform", {{32, 256}, {128, 272}},
               {{"path", ground.polyline("path", {{80, 264}, {600, 100}})}});
    ground.spawn({64, 256});
    Game game = gameOf(ground);
    const StileActorId twin = game.addActor(STILE_KIND_PLAYER, {64, 256}).value();
    Dice dice(3);
    for (int stretch = 0; stretch < 60; ++stretch) {
        const Input input = stretch < 3 ? idle : dice.input();
        game.setInput(STILE_PLAYER, {input.stick.x, input.stick.y, input.jump});
        hold(game, twin, {input.stick.x, input.stick.y, input.jump}, 25);
        ASSERT_EQ(stateOf(*game.pose(twin)), stateOf(*game.pose(STILE_PLAYER)));
    }
}

TEST(Game, TriggersActOnAddedPlayersAndOnlyReportAddedNpcs) {
    Playground ground(View::TopDown, {20, 20});
    ground.spawn({32, 600});
    const ObjectId flag = ground.box("checkpoint", {{96, 32}, {128, 96}});
    const ObjectId lava = ground.box("hazard", {{256, 32}, {288, 96}});
    Game game = gameOf(ground);

    const StileActorId npc = game.addActor(STILE_KIND_NPC, {32, 64}, 240).value();
    EXPECT_EQ(hold(game, npc, {1, 0}, 90), (Events{{STILE_ENTER, npc, flag},
                                                   {STILE_EXIT, npc, flag},
                                                   {STILE_ENTER, npc, lava},
                                                   {STILE_EXIT, npc, lava}}));
    EXPECT_EQ(game.pose(npc)->velocity_x, 240);

    const StileActorId second = game.addActor(STILE_KIND_PLAYER, {32, 64}).value();
    Events events;
    while (!game.pose(second)->warped || events.empty())
        for (const auto& event : hold(game, second, {1, 0}, 1))
            events.push_back(event);
    EXPECT_EQ(std::ranges::count(events, std::tuple(STILE_RESPAWN, second, lava)), 1);
    EXPECT_EQ(game.pose(second)->x, 112);
    EXPECT_EQ(game.pose(STILE_PLAYER)->y, 600);
}

TEST(Game, APlayerWhoJoinsOverAPitRespawnsWhereTheFirstWould) {
    Playground ground(View::Side, {20, 10});
    ground.fill({{0, 8}, {5, 10}}, '#');
    ground.spawn({64, 256});
    Game game = gameOf(ground);
    const StileActorId second = game.addActor(STILE_KIND_PLAYER, {400, 200}).value();
    EXPECT_EQ(hold(game, second, {}, 300), (Events{{STILE_RESPAWN, second, ObjectId::None}}));
    EXPECT_EQ(game.pose(second)->x, 64);

    EXPECT_TRUE(game.isSolid({64, 257}));
    EXPECT_FALSE(game.isSolid({64, 255}));
    EXPECT_FALSE(game.isSolid({400, 257}));
    EXPECT_TRUE(game.isSolid({-5, 100}));
}

TEST(Game, AnInputThatIsTooLongKeepsItsDirection) {
    Game game = gameOf(Playground(View::TopDown, {40, 40}));
    hold(game, STILE_PLAYER, {100, 10}, 60);
    EXPECT_NEAR(game.poses().front().velocity_x / game.poses().front().velocity_y, 10, 1e-6);
}

TEST(Game, MovingAndRemovingAnActorAreReportedWithTheNextStep) {
    Playground ground(View::TopDown, {20, 20});
    ground.spawn({32, 600});
    const ObjectId room = ground.box("trigger", {{200, 200}, {300, 300}});
    Game game = gameOf(ground);
    const StileActorId npc = game.addActor(STILE_KIND_NPC, {32, 64}).value();
    ASSERT_TRUE(game.moveActor(npc, {250, 250}));
    EXPECT_EQ(game.poses().back().x, 250);
    EXPECT_EQ(hold(game, npc, {}, 2), (Events{{STILE_ENTER, npc, room}}));
    ASSERT_TRUE(game.removeActor(npc));
    EXPECT_EQ(game.poses().size(), 1U);
    EXPECT_EQ(hold(game, STILE_PLAYER, {}, 2), (Events{{STILE_EXIT, npc, room}}));
    EXPECT_NE(game.addActor(STILE_KIND_NPC, {32, 64}), npc);
}

TEST(Game, AnActorIsPutOnTheFloorThatIsAskedFor) {
    Playground ground(View::TopDown, {20, 20});
    ground.layer({{"elevation", 64}});
    ground.fill({{4, 4}, {12, 12}}, '.');
    Game game = gameOf(ground);
    EXPECT_EQ(game.pose(*game.addActor(STILE_KIND_NPC, {250, 250, 64}))->elevation, 64);
    EXPECT_EQ(game.pose(*game.addActor(STILE_KIND_NPC, {250, 250}))->elevation, 0);
}

TEST(Game, ARemovedWallLetsThePlayerThroughUntilARestart) {
    Playground ground(View::TopDown, {20, 4});
    ground.spawn({32, 64});
    const auto door = toNumber(ground.box("wall", {{96, 0}, {128, 128}}));
    Game game = gameOf(ground);
    hold(game, STILE_PLAYER, {1, 0}, 120);
    EXPECT_NEAR(game.poses().front().x, 88, 0.1);
    EXPECT_TRUE(game.removeObject(door));
    EXPECT_FALSE(game.removeObject(door));
    hold(game, STILE_PLAYER, {1, 0}, 60);
    EXPECT_GT(game.poses().front().x, 150);
    EXPECT_STREQ(game.object(door)->class_name, "wall");
    game.restart();
    hold(game, STILE_PLAYER, {1, 0}, 120);
    EXPECT_NEAR(game.poses().front().x, 88, 0.1);
}

TEST(Game, WhatCannotBeDoneIsRefusedAndChangesNothing) {
    Game game = loaded(samplePath("top-down"));
    const std::string before = game.traceRow();
    const std::size_t actors = game.poses().size();
    const StileActorId villager = game.poses().back().actor;
    for (const StilePlace place : {StilePlace{NAN, 0}, {0, INFINITY}, {0, 0, NAN}, {1e300, 0}}) {
        EXPECT_FALSE(game.addActor(STILE_KIND_NPC, place));
        EXPECT_FALSE(game.moveActor(STILE_PLAYER, place));
    }
    for (const double speed : {-1.0, 1e9, double{NAN}})
        EXPECT_FALSE(game.addActor(STILE_KIND_NPC, {100, 100}, speed));
    EXPECT_FALSE(game.addActor(STILE_KIND_CRATE, {100, 100}));
    for (const StileActorId actor : {villager, 123456U}) {
        EXPECT_FALSE(game.setInput(actor, {1, 0}));
        EXPECT_FALSE(game.removeActor(actor));
    }
    EXPECT_FALSE(game.removeActor(STILE_PLAYER));
    EXPECT_FALSE(game.pose(123456));
    EXPECT_FALSE(game.object(123456));
    EXPECT_EQ(game.traceRow(), before);
    EXPECT_EQ(game.poses().size(), actors);
}

TEST(Game, ObjectsAndTheirPropertiesAreDescribed) {
    Playground ground(View::TopDown, {20, 10}, {{"music", "theme"}});
    const ObjectId key = ground.prop(ground.plain({{"weight", 2.5}}), {64, 96});
    const ObjectId chest =
        ground.box("chest", {{10, 20}, {40, 60}},
                   {{"locked", true}, {"key", key}, {"a.b", 7}, {"elevation", 8}});
    Object& object = *ground.level.editObject(chest);
    object.name = "Größe";
    setProperty(object.properties, "glow", std::optional(Colour{1, 2, 3, 4}));
    setProperty(object.properties, "loot",
                ListValue{{{"", ClassValue{{{"count", std::int64_t{3}}}}, "Item"}}});
    const Game game = gameOf(ground);

    EXPECT_EQ(game.level().bounds.width, 640);
    ASSERT_EQ(game.objects().size(), 2U);
    EXPECT_STREQ(game.objects()[0].class_name, "");
    EXPECT_EQ(std::tuple(game.objects()[0].place.x, game.objects()[0].place.y), std::tuple(80, 96));
    const StileObject found = game.objects()[1];
    EXPECT_EQ(std::tuple(found.id, std::string(found.name), std::string(found.class_name)),
              std::tuple(toNumber(chest), "Größe", "chest"));
    EXPECT_EQ(std::tuple(found.bounds.x, found.bounds.height, found.place.elevation),
              std::tuple(10, 40, 8));
    const auto valueOf = [&](ObjectId id, const char* name) {
        const StileValue value = game.property(toNumber(id), name);
        return std::tuple(value.type, value.number, std::string(value.text));
    };
    EXPECT_EQ(valueOf(ObjectId::None, "music"), std::tuple(STILE_TEXT, 0, "theme"));
    EXPECT_EQ(valueOf(key, "weight"), std::tuple(STILE_NUMBER, 2.5, ""));
    EXPECT_EQ(valueOf(chest, "locked"), std::tuple(STILE_FLAG, 1, ""));
    EXPECT_EQ(valueOf(chest, "key"), std::tuple(STILE_OBJECT, toNumber(key), ""));
    EXPECT_EQ(valueOf(chest, "glow"), std::tuple(STILE_COLOUR, 0x04010203, ""));
    EXPECT_EQ(valueOf(chest, "a.b"), std::tuple(STILE_NUMBER, 7, ""));
    EXPECT_EQ(valueOf(chest, "loot"), std::tuple(STILE_GROUP, 1, ""));
    EXPECT_EQ(valueOf(chest, "loot.0.count"), std::tuple(STILE_NUMBER, 3, ""));
    for (const char* name : {"loot.1", "loot.", "locked.0", "", "nothing"})
        EXPECT_EQ(valueOf(chest, name), std::tuple(STILE_ABSENT, 0, "")) << name;
}

TEST(Game, AFailureToLoadNamesTheFileAndTheCause) {
    const ScratchFolder folder;
    const auto errorOf = [](const std::string& path) {
        std::string error;
        EXPECT_FALSE(Game::load(path, error));
        EXPECT_TRUE(error.starts_with(path)) << error;
        return error;
    };
    EXPECT_NE(errorOf(folder.path("absent.tmx")).find("cannot be read"), std::string::npos);
    EXPECT_NE(errorOf(folder.write("alone.tmx", readFile(samplePath("side"))))
                  .find("cannot be played without its tileset"),
              std::string::npos);
    Playground ground(View::TopDown, {8, 8});
    ground.polygon("stair", {{0, 0}, {64, 64}, {64, 0}, {0, 64}});
    EXPECT_NE(errorOf(saved(ground.level, folder)).find("crosses itself"), std::string::npos);
}

TEST(Game, AnInputsFileMayStartWithAByteOrderMark) {
    const ScratchFolder folder;
    std::string error;
    const auto inputs = readInputs(folder.write("a", "\xEF\xBB\xBF"
                                                     "3 1 0 jump\r\n"),
                                   error);
    ASSERT_TRUE(inputs) << error;
    EXPECT_EQ(std::tuple(inputs->at(0).ticks, inputs->at(0).input.jump), std::tuple(3, true));
    EXPECT_FALSE(readInputs(folder.write("b", std::string("\xFF\xFE"
                                                          "3\0 \0",
                                                          6)),
                            error));
    EXPECT_EQ(error, folder.path("b") + ": it is not text in UTF-8");
}

TEST(CApi, EachFunctionGivesWhatItsMemberDoes) {
    Game game = loaded(samplePath("top-down"));
    StileGame* handle = stile_load(samplePath("top-down").c_str(), nullptr);
    ASSERT_NE(handle, nullptr) << stile_error();
    std::size_t count = 0;
    const StileObjectId last = stile_objects(handle, &count)[game.objects().size() - 1].id;
    EXPECT_EQ(count, game.objects().size());
    StileObject object{};
    ASSERT_TRUE(stile_object(handle, last, &object));
    EXPECT_STREQ(object.name, game.object(last)->name);
    EXPECT_STREQ(stile_property(handle, STILE_NO_OBJECT, "view").text, "top-down");
    EXPECT_EQ(stile_level(handle).bounds.width, game.level().bounds.width);
    EXPECT_EQ(stile_remove_object(handle, last), game.removeObject(last));

    StileActorId npc = 0;
    ASSERT_TRUE(stile_add_actor(handle, STILE_KIND_NPC, {100, 100}, 50, &npc));
    EXPECT_EQ(game.addActor(STILE_KIND_NPC, {100, 100}, 50), npc);
    EXPECT_EQ(stile_move_actor(handle, npc, {192, 310}), game.moveActor(npc, {192, 310}));
    EXPECT_TRUE(stile_set_input(handle, npc, {1, 0}));
    stile_step(handle);
    const Events events = hold(game, npc, {1, 0}, 1);
    stile_events(handle, &count);
    EXPECT_EQ(count, events.size());
    EXPECT_GT(count, 0U);
    EXPECT_EQ(stateOf(stile_poses(handle, &count)[game.poses().size() - 1]),
              stateOf(*game.pose(npc)));
    StilePose pose{};
    ASSERT_TRUE(stile_shown_pose(handle, npc, 0.5, &pose));
    EXPECT_EQ(pose.x, game.shownPose(npc, 0.5)->x);
    EXPECT_EQ(stile_trace_row(handle), game.traceRow());

    const StileCamera camera{200, 300, 2, 64, 64};
    const StileCostume costume{"../art/crate.png", 0, 0, 16, 16, 8, 16};
    EXPECT_EQ(stile_set_costume(handle, npc, &costume), game.setCostume(npc, &costume));
    const StileProp prop{{210, 305}, costume};
    EXPECT_EQ(stile_set_props(handle, &prop, 1), game.setProps({&prop, 1}));
    EXPECT_TRUE(stile_is_solid(handle, {-5, 5}));
    EXPECT_STREQ(stile_warnings(handle), "");
    const StileDrawList list = stile_draw_list(handle, camera, 1);
    EXPECT_EQ(list.passes[0].sprite_count, game.drawList(camera).passes[0].sprite_count);
    EXPECT_GT(stile_image(handle, list.passes[0].sprites[0].image).width, 0);
    std::vector<std::uint32_t> pictures[2] = {std::vector<std::uint32_t>(4096),
                                              std::vector<std::uint32_t>(4096)};
    EXPECT_TRUE(stile_paint(handle, camera, 1, pictures[0].data(), 64));
    game.paint(camera, 1, pictures[1].data(), 64);
    EXPECT_EQ(pictures[0], pictures[1]);

    EXPECT_TRUE(stile_remove_actor(handle, npc));
    EXPECT_FALSE(stile_pose(handle, npc, &pose));
    EXPECT_EQ(stile_tick(handle), 1);
    stile_restart(handle);
    EXPECT_EQ(stile_tick(handle), 0);
    stile_free(handle);
}

TEST(CApi, NullsAreRefusedWithAReason) {
    EXPECT_EQ(stile_load(nullptr, nullptr), nullptr);
    EXPECT_STRNE(stile_error(), "");
    std::size_t count = 9;
    EXPECT_EQ(stile_poses(nullptr, &count), nullptr);
    EXPECT_EQ(count, 0U);
    EXPECT_STREQ(stile_error(), "the game is null");
    EXPECT_FALSE(stile_read_inputs(nullptr, nullptr, nullptr));
    stile_step(nullptr);
    stile_free(nullptr);
}

} // namespace
} // namespace stile::test
