#include "tests/bench/commands/dimensions.h"
#include "tests/bench/fastest.h"
#include "tests/support/figures.h"
#include "tests/support/folders.h"
#include "widgets/files/level_files.h"

#include <fmt/core.h>

#include <malloc.h>
#include <sstream>

/// Whole commands, at a usual size and at ten times that, and on real maps beside Tiled's.
/// Arguments choose among "start", "real", "formats" and the names of the dimensions.
namespace stile::bench {
namespace {

using namespace test;
using Command = std::vector<std::string>;

Outcome stile(int runs, Command command) {
    // A child's peak memory starts from this process's.
    malloc_trim(0);
    const int worstStatus = command.front() == "check" ? 1 : 0;
    command.insert(command.begin(), programPath());
    return fastestOf(runs, command, worstStatus);
}

/// The highest of some ratios, and what it was of.
struct Worst {
    double ratio = 0;
    std::string name;

    void consider(double other, const std::string& otherName) {
        if (other > ratio)
            *this = {other, otherName};
    }
};

class Sweep {
public:
    void startUp();
    void levels(const Dimension& dimension);
    void formats();
    void report() const;

private:
    /// `command(0)` is for the usual size, and `command(1)` for ten times that.
    void compare(const std::string& name, const std::function<Command(int)>& command);
    void useLevels(const std::string& name, const char* extension);
    std::string path(int size, const std::string& ending) const {
        return folder_.path(fmt::format("{}.{}", size, ending));
    }
    void save(const Level& level, int size) const {
        require(saveLevel(level, path(size, "stile")));
    }
    Command play(const std::string& level, const std::string& inputs) const {
        return {"play", level, "--inputs", inputs, "--trace", path(0, "csv")};
    }

    ScratchFolder folder_;
    std::string inputs_ = folder_.write("walk.inputs", "300 1 0\n300 0 1\n");
    std::map<std::string, Worst> times_; ///< By subcommand.
    Worst memory_;
};

void Sweep::compare(const std::string& name, const std::function<Command(int)>& command) {
    const Outcome usual = stile(2, command(0));
    const Outcome large = stile(1, command(1));
    const double time = large.processorSeconds / usual.processorSeconds;
    const double memory = large.peakMegabytes / usual.peakMegabytes;
    const std::string subcommand = command(0).front();
    fmt::print("{:<8}{:<36}{:>7.0f}{:>7.0f} ms{:>6.1f}x{:>7.0f}{:>6.0f} MB{:>6.1f}x\n", subcommand,
               name, usual.processorSeconds * 1e3, large.processorSeconds * 1e3, time,
               usual.peakMegabytes, large.peakMegabytes, memory);
    times_[subcommand].consider(time, name);
    memory_.consider(memory, subcommand + ", " + name);
}

void Sweep::useLevels(const std::string& name, const char* extension) {
    compare(name, [&](int size) {
        return Command{"render", path(size, extension), path(0, "png"), "--size", "1024"};
    });
    compare(name, [&](int size) { return Command{"check", path(size, extension)}; });
    compare(name, [&](int size) { return play(path(size, extension), inputs_); });
}

void Sweep::levels(const Dimension& dimension) {
    save(dimension.make(dimension.usual), 0);
    save(dimension.make(dimension.usual * 10), 1);
    // Round the three formats, so that each is read and written.
    for (const auto& step : {std::pair{"stile", "tmx"}, {"tmx", "tmj"}, {"tmj", "stile"}})
        compare(fmt::format("{}, {} to {}", dimension.name, step.first, step.second),
                [&](int size) {
                    return Command{"convert", path(size, step.first), path(size, step.second)};
                });
    useLevels(dimension.name, "stile");
}

void Sweep::formats() {
    for (const int size : {0, 1}) {
        folder_.write(fmt::format("{}.ldtk", size), ldtkProject(1, size == 0 ? 100 : 316));
        folder_.write(fmt::format("{}.in/world.ldtk", size), ldtkProject(size == 0 ? 10 : 100, 32));
        folder_.write(fmt::format("{}.inputs", size),
                      fmt::format("{0} 1 1\n{0} -1 0\n", size == 0 ? 20'000 : 200'000));
    }
    for (const char* from : {"ldtk", "stile", "tmx", "tmj"})
        for (const char* to : {"stile", "tmx", "tmj"})
            compare(fmt::format("LDtk cells, {} to {}", from, to),
                    [&](int size) { return Command{"convert", path(size, from), path(size, to)}; });
    useLevels("LDtk cells", "ldtk");
    compare("levels of an LDtk project", [&](int size) {
        return Command{"convert", path(size, "in"), path(size, "out"), "--to", "tmx"};
    });
    compare("ticks", [&](int size) { return play(path(0, "stile"), path(size, "inputs")); });
    for (const char* sample : {"top-down", "isometric", "side"})
        compare(fmt::format("pixels, the {} sample at night", sample), [&](int size) {
            return Command{"render",
                           sourcePath(fmt::format("resources/samples/{}.tmx", sample)),
                           path(0, "png"),
                           "--time-of-day",
                           "22",
                           "--scale",
                           size == 0 ? "1" : "3.163"};
        });
}

void Sweep::startUp() {
    const std::string tiny = folder_.write(
        "tiny.tmx",
        R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16"/>)");
    fmt::print("On an empty level:");
    for (const Command& command :
         {Command{"--version"}, Command{"convert", tiny, path(0, "tmj")},
          Command{"render", tiny, path(0, "png")}, Command{"check", tiny}, play(tiny, inputs_)})
        fmt::print(" {} {:.0f} ms", command.front(), stile(5, command).seconds * 1e3);
    fmt::print("\n");
}

void Sweep::report() const {
    for (const auto& [subcommand, worst] : times_)
        printRatio(fmt::format("`{}` of ten times as much; worst: {}", subcommand, worst.name),
                   worst.ratio, atMost(12));
    if (!times_.empty())
        printRatio("Memory for ten times as much; worst: " + memory_.name, memory_.ratio,
                   atMost(12));
}

/// Those of other people's maps that Tiled opens and draws.
std::vector<std::string> realMaps() {
    std::vector<std::string> maps;
    std::istringstream table(readFile(realLevelPath("maps.tsv")));
    for (std::string row; std::getline(table, row);)
        if (row.contains("\tyes\t"))
            maps.push_back(row.substr(0, row.find('\t')));
    return maps;
}

void besideTiled() {
    const ScratchFolder folder;
    const std::string map = folder.path("out.tmx");
    const std::string picture = folder.path("out.png");
    std::vector<double> converting;
    std::vector<double> drawing;
    fmt::print("{:<44}{:>16}{:>16}{:>8}{:>8}\n", "Real maps, in ms: Tiled, then Stile", "convert",
               "render", "check", "play");
    const std::string inputs = folder.write("walk.inputs", "600 1 0\n");
    for (const std::string& name : realMaps()) {
        const std::string path = realLevelPath(name);
        const std::array seconds{
            fastestOf(2, {"tiled", "--export-map", "tmx", path, map}).seconds,
            stile(2, {"convert", path, map}).seconds,
            fastestOf(1, {"tmxrasterizer", "--no-smoothing", path, picture}).seconds,
            stile(1, {"render", path, picture}).seconds, stile(1, {"check", path}).seconds,
            // Some of them have grids that cannot be played.
            runProgram({programPath(), "play", path, "--inputs", inputs, "--trace",
                        folder.path("out.csv")})
                .seconds};
        fmt::print("{:<44}", name.substr(name.size() - std::min<std::size_t>(name.size(), 43)));
        for (const double each : seconds)
            fmt::print("{:>8.0f}", each * 1e3);
        fmt::print("\n");
        converting.push_back(seconds[0] / seconds[1]);
        drawing.push_back(seconds[2] / seconds[3]);
    }
    printRatio("`convert` against Tiled, on the median real map", medianOf(converting), atLeast(3));
    printRatio("`render` against tmxrasterizer, on the median real map", medianOf(drawing),
               atLeast(3));
}

} // namespace
} // namespace stile::bench

int main(int argc, char** argv) {
    using namespace stile::bench;
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const auto wanted = [&](std::string_view part) {
        return argc < 2 || std::find(argv + 1, argv + argc, part) != argv + argc;
    };
    Sweep sweep;
    if (wanted("start"))
        sweep.startUp();
    if (wanted("real") && haveRealLevels())
        besideTiled();
    fmt::print("Processor time and memory, at a usual size and at ten times that\n");
    for (const Dimension& dimension : dimensions())
        if (wanted(dimension.name))
            sweep.levels(dimension);
    if (wanted("formats"))
        sweep.formats();
    sweep.report();
}
