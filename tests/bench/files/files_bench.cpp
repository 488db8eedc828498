#include "tests/bench/fastest.h"
#include "tests/support/figures.h"
#include "tests/support/folders.h"
#include "tests/support/large_level.h"
#include "widgets/files/level_files.h"

#include <QImage>
#include <fmt/core.h>

#include <filesystem>
#include <malloc.h>

/// Whole commands beside Tiled's, on a 2048 x 2048 map with four layers and 60,000 tile objects.
/// An argument names a folder to leave the maps in.
namespace stile::test {
namespace {

void makeMaps(const std::string& folder) {
    LargeLevel recipe;
    recipe.sheet.path = folder + "/tiles.png";
    QImage sheet(recipe.sheet.size.width, recipe.sheet.size.height, QImage::Format_RGB32);
    sheet.fill(Qt::darkGreen);
    sheet.save(QString::fromStdString(recipe.sheet.path));
    require(saveLevel(makeLevel(recipe), folder + "/csv.tmx"));
    require(saveLevel(makeLevel(recipe), folder + "/csv.stile"));
    recipe.encoding = CellEncoding::Zlib;
    require(saveLevel(makeLevel(recipe), folder + "/zlib.tmx"));
}

void compare(const std::string& folder, const std::string& in, const std::string& format,
             double target) {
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
    fmt::print("{} to {}\n", in, format);
    row("Tiled", tiled, theirs);
    row("Stile", stile, ours);
    const std::string what = fmt::format("`convert` of 2048 x 2048, {} to {}", in, format);
    printRatio(what + ", against Tiled", tiled.seconds / stile.seconds, atLeast(target));
    printRatio(what + ", as a share of Tiled's memory", stile.peakMegabytes / tiled.peakMegabytes,
               atMost(0.5));
}

void compareFormats(const std::string& folder) {
    struct Times {
        std::string name;
        std::vector<double> open;
        std::vector<double> save;
    } all[] = {{"csv.stile"}, {"csv.tmx"}, {"zlib.tmx"}};
    for (int run = 0; run < 15; ++run) {
        for (Times& times : all) {
            Result<LoadedLevel> loaded;
            times.open.push_back(
                millisecondsOf([&] { loaded = openLevel(folder + "/" + times.name); }));
            const std::string copy = folder + "/saved-" + times.name;
            times.save.push_back(
                millisecondsOf([&] { require(saveLevel(loaded.value().level, copy)); }));
        }
    }
    for (const Times& times : all)
        fmt::print("{:9} opens in {:.0f} ms and saves in {:.0f} ms\n", times.name,
                   medianOf(times.open), medianOf(times.save));
    const Times& stile = all[0];
    for (const Times& other : std::span(all).subspan(1)) {
        printRatio("Opening .stile, against " + other.name,
                   medianOf(other.open) / medianOf(stile.open), atLeast(1));
        printRatio("Saving .stile, against " + other.name,
                   medianOf(other.save) / medianOf(stile.save), atLeast(1));
    }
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
    compare(folder, "csv.tmx", "tmx", 5);
    compare(folder, "csv.tmx", "tmj", 8);
    compare(folder, "zlib.tmx", "tmx", 4);
    compareFormats(folder);
}
