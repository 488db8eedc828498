#include "tests/support/folders.h"
#include "tests/support/large_level.h"
#include "tests/support/programs.h"
#include "widgets/files/level_files.h"

#include <QImage>
#include <fmt/core.h>

#include <chrono>
#include <filesystem>
#include <malloc.h>

/// Whole commands beside Tiled's, on a 2048 x 2048 map with four layers and 60,000 tile objects.
/// An argument names a folder to leave the maps in.
namespace stile::test {
namespace {

template <class T>
void check(const Result<T>& result) {
    if (!result) {
        fmt::print(stderr, "{}\n", result.error().message);
        std::exit(1);
    }
}

void makeMaps(const std::string& folder) {
    LargeLevel recipe;
    recipe.sheet.path = folder + "/tiles.png";
    QImage sheet(recipe.sheet.size.width, recipe.sheet.size.height, QImage::Format_RGB32);
    sheet.fill(Qt::darkGreen);
    sheet.save(QString::fromStdString(recipe.sheet.path));
    check(saveLevel(makeLevel(recipe), folder + "/csv.tmx"));
    check(saveLevel(makeLevel(recipe), folder + "/csv.stile"));
    recipe.encoding = CellEncoding::Zlib;
    check(saveLevel(makeLevel(recipe), folder + "/zlib.tmx"));
}

Outcome fastestOf(int runs, const std::vector<std::string>& command) {
    Outcome best;
    for (int run = 0; run < runs; ++run) {
        const Outcome outcome = runProgram(command);
        if (outcome.status != 0)
            check(Result<void>(failure(command[0] + " failed: " + outcome.errors)));
        if (run == 0 || outcome.seconds < best.seconds)
            best = outcome;
    }
    return best;
}

void compare(const std::string& folder, const std::string& in, const std::string& format) {
    const std::string input = folder + "/" + in;
    const std::string theirs = folder + "/tiled." + format;
    const std::string ours = folder + "/stile." + format;
    const Outcome tiled =
        fastestOf(2, {"tiled", "--export-map", format == "tmj" ? "json" : format, input, theirs});
    const Outcome stile = fastestOf(5, {programPath(), "convert", input, ours});
    const auto row = [](const char* name, const Outcome& outcome, const std::string& file) {
        fmt::print(
            "  {}: {:6.3f} s, {:6.3f} s of processor time, {:5.0f} MB, a file of {:.1f} MB\n", name,
            outcome.seconds, outcome.processorSeconds, outcome.peakMegabytes,
            static_cast<double>(std::filesystem::file_size(file)) / (1 << 20));
    };
    fmt::print("{} to {}: {:.1f} times faster than Tiled, in {:.2f} of its memory\n", in, format,
               tiled.seconds / stile.seconds, stile.peakMegabytes / tiled.peakMegabytes);
    row("Tiled", tiled, theirs);
    row("Stile", stile, ours);
}

/// The least of several runs, by the clock and in processor time over all threads.
struct Best {
    double seconds = 1e9;
    double processorSeconds = 1e9;

    template <class Work>
    auto time(Work&& work) {
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t ticks = std::clock();
        auto result = work();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        seconds = std::min(seconds, taken.count());
        processorSeconds =
            std::min(processorSeconds, static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC);
        check(result);
        return result;
    }
};

void compareFormats(const std::string& folder) {
    struct Times {
        std::string name;
        Best open;
        Best save;
    } all[] = {{"csv.stile"}, {"csv.tmx"}, {"zlib.tmx"}};
    for (int run = 0; run < 7; ++run) {
        for (Times& times : all) {
            const auto loaded =
                times.open.time([&] { return openLevel(folder + "/" + times.name); });
            times.save.time(
                [&] { return saveLevel(loaded->level, folder + "/saved-" + times.name); });
        }
    }
    const auto row = [](const char* what, const std::string& name, const Best& best,
                        const Best& stile) {
        fmt::print(
            "{} {:9}: {:.3f} s, {:.2f} times .stile's; processor time {:.3f} s, {:.2f} times\n",
            what, name, best.seconds, best.seconds / stile.seconds, best.processorSeconds,
            best.processorSeconds / stile.processorSeconds);
    };
    for (const Times& times : all)
        row("open", times.name, times.open, all[0].open);
    for (const Times& times : all)
        row("save", times.name, times.save, all[0].save);
}

} // namespace
} // namespace stile::test

int main(int argc, char** argv) {
    using namespace stile::test;
    const ScratchFolder scratch;
    const std::string folder =
        argc > 1 ? std::filesystem::absolute(argv[1]).string() : scratch.path();
    makeMaps(folder);
    // A child's peak memory starts from this process's.
    malloc_trim(0);
    compare(folder, "csv.tmx", "tmx");
    compare(folder, "csv.tmx", "tmj");
    compare(folder, "zlib.tmx", "tmx");
    compareFormats(folder);
}
