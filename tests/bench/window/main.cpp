#include "tests/bench/window/parts.h"

#include "widgets/files/level_files.h"

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>

void stile::test::saveOrThrow(const Level& level, const std::string& path) {
    if (const auto saved = saveLevel(level, path); !saved)
        throw std::runtime_error(saved.error().message);
}

/// An argument names the one part to run.
int main(int argc, char** argv) {
    using namespace stile::test;
    const std::pair<std::string_view, void (*)()> parts[] = {
        {"launch", benchLaunch}, {"growth", benchGrowth}, {"real", benchRealLevels}};
    try {
        for (const auto& [name, run] : parts)
            if (argc < 2 || argv[1] == name)
                run();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
