// What a game does through the C++ API and the C API, on a level and on one ten times as large.
#include "core/io/image_file.h"
#include "core/io/level_file.h"
#include "core/level/fields.h"
#include "stile/game.h"
#include "stile/stile.h"
#include "tests/support/figures.h"
#include "tests/support/folders.h"
#include "tests/support/large_level.h"

#include <fmt/core.h>

#include <fstream>
#include <functional>
#include <malloc.h>
#include <random>

namespace stile::test {
namespace {

constexpr int smallSide = 648;
constexpr int largeSide = 2048;

/// Both sizes are equally crowded.
std::string writeLevelOf(int side, const ScratchFolder& folder) {
    LargeLevel recipe{.size = {side, side},
                      .objects = static_cast<int>(60'000LL * side * side / (2048 * 2048)),
                      .sheet = {sourcePath("resources/art/top-down.png")}};
    recipe.sheet.size = measureImageFile(recipe.sheet).value();
    Level level = makeLevel(recipe);
    fields::sorted.set(level.layers.back().properties, true);
    const std::string path = folder.path(fmt::format("{}.stile", side));
    std::ofstream file(path, std::ios::binary);
    if (const auto written = writeLevel(level, path, file); !written)
        throw std::runtime_error(written.error().message);
    return path;
}

Game load(const std::string& path) {
    std::string error;
    return Game::load(path, error).value();
}

double megabytesInUse() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

StileCamera screenOn(const Game& game, double zoom) {
    return {game.poses().front().x, game.poses().front().y, zoom, 1920, 1080};
}

/// One for every six objects, each walking its own way.
void addCrowd(Game& game) {
    std::mt19937 random(1);
    const double side = game.level().bounds.width;
    const auto share = [&] { return static_cast<double>(random() % 1000) / 1000; };
    for (std::size_t i = 0; i < game.objects().size() / 6; ++i)
        game.setInput(*game.addActor(STILE_KIND_NPC, {side * share(), side * share()}),
                      {share() - 0.5, share() - 0.5});
}

void frames(Game& game, double zoom, const std::function<void(const StileCamera&)>& draw) {
    game.setInput(STILE_PLAYER, {1, 0});
    for (int frame = 0; frame < 60; ++frame) {
        game.step();
        draw(screenOn(game, zoom));
    }
}

struct Job {
    const char* name;
    bool local; ///< It should cost the same on any level.
    std::function<void(Game&)> work;
    std::function<void(Game&)> prepare = [](Game&) {};
};

std::vector<Job> jobs() {
    static std::vector<std::uint32_t> pixels(std::size_t{1920} * 1080);
    const auto warm = [](Game& game) { game.drawList(screenOn(game, 2)); };
    return {
        {"restart", false, [](Game& game) { game.restart(); }},
        {"list the objects", false, [](Game& game) { game.objects(); }},
        {"look up each object, and a property", false,
         [](Game& game) {
             for (const StileObject& each : game.objects())
                 game.property(game.object(each.id)->id, "absent");
         }},
        {"add 1,000 or 10,000 actors", false, addCrowd, [](Game& game) { game.objects(); }},
        {"60 ticks of them", false,
         [](Game& game) { frames(game, 1, [&](auto&) { game.poses(); }); }, addCrowd},
        {"60 draw lists with them", false,
         [](Game& game) { frames(game, 2, [&](auto& camera) { game.drawList(camera); }); },
         addCrowd},
        {"the first draw list", false, warm},
        {"60 draw lists", true,
         [](Game& game) { frames(game, 2, [&](auto& camera) { game.drawList(camera); }); }, warm},
        {"60 paintings", true,
         [](Game& game) {
             frames(game, 2, [&](auto& camera) { game.paint(camera, 1, pixels.data(), 1920); });
         },
         warm},
        {"60 draw lists, each after a removal", true,
         [](Game& game) {
             frames(game, 2, [&](auto& camera) {
                 game.removeObject(game.tick() * 97);
                 game.drawList(camera);
             });
         },
         warm},
    };
}

double timeOf(const Job& job, const std::string& path) {
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        Game game = load(path);
        job.prepare(game);
        times.push_back(processorMillisecondsOf([&] { job.work(game); }));
    }
    return medianOf(times);
}

void sweep(const std::string& small, const std::string& large) {
    fmt::print("{:<40}{:>10}{:>10}{:>8}\n", "processor ms", "648²", "2048²", "ratio");
    std::pair<double, std::string> worst[2];
    const auto row = [&](const char* name, bool local, double usual, double tenfold) {
        fmt::print("{:<40}{:>10.2f}{:>10.2f}{:>8.1f}\n", name, usual, tenfold, tenfold / usual);
        worst[local] = std::max(worst[local], {tenfold / usual, name});
    };
    const auto loading = [](const std::string& path) {
        return timeOf({"", false, [&](Game&) { load(path); }}, path);
    };
    const auto memory = [](const std::string& path) {
        const double before = megabytesInUse();
        Game game = load(path);
        game.drawList(screenOn(game, 2));
        return megabytesInUse() - before;
    };
    row("load", false, loading(small), loading(large));
    row("memory, in MB", false, memory(small), memory(large));
    for (const Job& job : jobs())
        row(job.name, job.local, timeOf(job, small), timeOf(job, large));
    printRatio("Game, ten times the level, worst: " + worst[0].second, worst[0].first, atMost(12));
    printRatio("Game, a frame on it, worst: " + worst[1].second, worst[1].first, atMost(2));
}

void compareApis(const char* sample) {
    constexpr int ticks = 60'000;
    const std::string path = sourcePath(fmt::format("resources/samples/{}.tmx", sample));
    const auto inputAt = [](int tick) {
        return StileInput{tick / 300 % 2 ? -1.0 : 1.0, tick / 170 % 3 - 1.0, tick % 150 > 120};
    };
    std::optional<Game> game;
    const double loading = millisecondsOf([&] { game = load(path); });
    const double inCpp = processorMillisecondsOf([&] {
        for (int tick = 0; tick < ticks; ++tick) {
            game->setInput(STILE_PLAYER, inputAt(tick));
            game->step();
            game->poses();
        }
    });
    StileGame* handle = stile_load(path.c_str(), nullptr);
    const double inC = processorMillisecondsOf([&] {
        for (int tick = 0; tick < ticks; ++tick) {
            stile_set_input(handle, STILE_PLAYER, inputAt(tick));
            stile_step(handle);
            stile_poses(handle, nullptr);
        }
    });
    stile_free(handle);
    fmt::print("The {} sample loads in {:.1f} ms; a tick of its {} actors takes {:.1f} µs in C++ "
               "and {:.1f} µs in C\n",
               sample, loading, game->poses().size(), inCpp * 1e3 / ticks, inC * 1e3 / ticks);
}

} // namespace
} // namespace stile::test

int main() {
    using namespace stile::test;
    const ScratchFolder folder;
    sweep(writeLevelOf(smallSide, folder), writeLevelOf(largeSide, folder));
    for (const char* sample : {"top-down", "side", "isometric"})
        compareApis(sample);
}
