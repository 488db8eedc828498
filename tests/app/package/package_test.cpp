// Installs this build in a scratch folder, and uses it from there as a game's author would.
#include "tests/support/folders.h"
#include "tests/support/programs.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <regex>

namespace stile::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* strictFlags = COMPILER_FLAGS " -Wall -Wextra -Wpedantic -Werror";

std::string outputOf(const std::vector<std::string>& command) {
    const Outcome outcome = runProgram(command);
    EXPECT_EQ(outcome.status, 0) << command[0] << ": " << outcome.out << outcome.errors;
    return outcome.out;
}

class Installed : public testing::Test {
protected:
    /// It is moved after installing, so nothing may depend on where it was put.
    void SetUp() override {
        outputOf({CMAKE_PROGRAM, "--install", BUILD_FOLDER, "--prefix", folder.path("first")});
        fs::rename(folder.path("first"), prefix);
        for (const auto& entry : fs::recursive_directory_iterator(prefix))
            if (entry.path().filename() == "libstile.so.0")
                library = entry.path();
    }

    void expectTracesOf(std::vector<std::string> replayer) const {
        for (const std::string name : {"top-down", "side", "isometric"}) {
            const std::string level = prefix + "/share/stile/samples/" + name + ".tmx";
            const std::string inputs = sourcePath("tests/app/play/" + name + ".inputs");
            outputOf({prefix + "/bin/stile", "play", level, "--inputs", inputs, "--trace",
                      folder.path("expected.csv")});
            replayer.insert(replayer.end(), {level, inputs, folder.path(name + ".csv")});
            outputOf(replayer);
            replayer.resize(replayer.size() - 3);
            const std::string trace = readFile(folder.path(name + ".csv"));
            EXPECT_NE(trace.find("goal:"), std::string::npos) << name;
            EXPECT_TRUE(trace == readFile(folder.path("expected.csv"))) << name;
        }
    }

    ScratchFolder folder;
    std::string prefix = folder.path("moved stile");
    fs::path library;
};

TEST_F(Installed, TheExampleGameHasNoQtAndReplaysAsThePlayCommandDoes) {
    outputOf({CMAKE_PROGRAM, "-S", prefix + "/share/stile/docs/examples/sdl", "-B",
              folder.path("game"), "-G", "Ninja", "-DCMAKE_PREFIX_PATH=" + prefix,
              "-DCMAKE_CXX_COMPILER=" + std::string(COMPILER),
              "-DCMAKE_CXX_FLAGS=" + std::string(strictFlags)});
    outputOf({CMAKE_PROGRAM, "--build", folder.path("game")});
    const std::string libraries = outputOf({"ldd", folder.path("game/game")});
    EXPECT_NE(libraries.find(library.string()), std::string::npos) << libraries;
    EXPECT_EQ(libraries.find("libQt"), std::string::npos) << libraries;
    expectTracesOf({folder.path("game/game")});
}

TEST_F(Installed, ThePythonExampleReplaysAsThePlayCommandDoes) {
    std::vector<std::string> command{"env", "STILE_LIBRARY=" + library.string()};
    // A sanitizer has to be the first library in a process, and Python itself leaks.
    const std::string libraries = outputOf({"ldd", library});
    if (std::smatch found; std::regex_search(libraries, found, std::regex(R"(/\S*lib[at]san\S*)")))
        command.insert(command.end(), {"LD_PRELOAD=" + found.str(), "ASAN_OPTIONS=detect_leaks=0"});
    command.insert(command.end(),
                   {"/usr/bin/python3", prefix + "/share/stile/docs/examples/python/replay.py"});
    expectTracesOf(command);
}

TEST_F(Installed, AGamesOwnAllocatorMakesWhatTheGameIsGiven) {
    const std::string source = folder.write("main.cpp", R"(
        #include <stile/game.h>
        alignas(64) static char arena[1 << 24];
        static std::size_t used = 0;
        void* operator new(std::size_t size) {
            char* start = arena + used;
            used += size / 64 * 64 + 64;
            return start;
        }
        void operator delete(void*) noexcept {}
        void operator delete(void*, std::size_t) noexcept {}
        int main() {
            std::string error;
            stile::Game::load("a level that is not there.stile", error);
            return !(error.data() >= arena && error.data() < arena + used);
        })");
    const std::string libraries = library.parent_path().string();
    outputOf({"sh", "-c", R"($0 $1 -std=c++20 "$2" -I "$3" "$4" -o "$2.out")", COMPILER,
              strictFlags, source, prefix + "/include", library.string()});
    outputOf({"env", "LD_LIBRARY_PATH=" + libraries, source + ".out"});
}

TEST_F(Installed, TheCHeaderIsPlainCAndPkgConfigFindsIt) {
    const std::string source = folder.write("main.c", R"(
        #include <stile/stile.h>
        #include <stdio.h>
        int main(void) { return printf("stile %s\n", stile_version()) < 0; })");
    const std::string libraries = library.parent_path().string();
    EXPECT_EQ(
        outputOf(
            {"env", "PKG_CONFIG_PATH=" + libraries + "/pkgconfig", "LD_LIBRARY_PATH=" + libraries,
             "sh", "-c",
             R"sh(eval cc $1 -std=c99 $0 -o $0.out "$(pkg-config --cflags --libs stile)" && $0.out)sh",
             source, strictFlags}),
        outputOf({prefix + "/bin/stile", "--version"}));
}

TEST_F(Installed, TheProgramFindsItsSamplesWithAllTheirArt) {
    for (const std::string name : {"top-down", "side", "isometric"}) {
        outputOf({prefix + "/bin/stile", "render", prefix + "/share/stile/samples/" + name + ".tmx",
                  folder.path("installed.png")});
        outputOf({programPath(), "render", sourcePath("resources/samples/" + name + ".tmx"),
                  folder.path("built.png")});
        EXPECT_TRUE(readFile(folder.path("installed.png")) == readFile(folder.path("built.png")));
    }
}

TEST_F(Installed, TheProgramLoadsItsWindowOnlyWhenAskedAndNamesItIfItIsMissing) {
    const std::string program = prefix + "/bin/stile";
    const std::string libraries = outputOf({"ldd", program});
    for (const char* unwanted : {"libQt6Widgets", "libSDL2"})
        EXPECT_EQ(libraries.find(unwanted), std::string::npos) << unwanted;
    // Only the window's own code reads its options.
    const Outcome refused = runProgram({program, "-platform", "offscreen", "--no-such-option"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_NE(refused.errors.find("no-such-option"), std::string::npos) << refused.errors;

    fs::remove_all(prefix + "/lib/stile");
    const Outcome broken = runProgram({program});
    EXPECT_EQ(broken.status, 2);
    EXPECT_NE(broken.errors.find("lib/stile/window"), std::string::npos) << broken.errors;
}

TEST_F(Installed, TheDesktopKnowsALevelAndWhatOpensIt) {
    EXPECT_EQ(outputOf({"desktop-file-validate", prefix + "/share/applications/stile.desktop"}),
              "");
    outputOf({"update-desktop-database", prefix + "/share/applications"});
    outputOf({"update-mime-database", prefix + "/share/mime"});
    EXPECT_NE(readFile(prefix + "/share/mime/globs").find("application/x-stile-level:*.stile"),
              std::string::npos);
    EXPECT_NE(readFile(prefix + "/share/applications/mimeinfo.cache")
                  .find("application/x-stile-level=stile.desktop"),
              std::string::npos);
    EXPECT_TRUE(fs::exists(prefix + "/share/icons/hicolor/scalable/apps/stile.svg"));
}

TEST(Subdirectory, AGameGetsTheRuntimeAloneAndNeedsNoQt) {
    const ScratchFolder folder;
    outputOf({CMAKE_PROGRAM, "-S", sourcePath("docs/examples/sdl"), "-B", folder.path(), "-G",
              "Ninja", "-DSTILE_SOURCE=" + sourcePath(""), "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
              "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON"});
    const std::string commands = outputOf({"ninja", "-C", folder.path(), "-t", "commands"});
    EXPECT_NE(commands.find("core/runtime/game.cpp"), std::string::npos);
    for (const char* unwanted : {"core/edit/", "core/check/", "widgets/", "tests/support/"})
        EXPECT_EQ(commands.find(unwanted), std::string::npos) << unwanted;
}

} // namespace
} // namespace stile::test
