#pragma once

#include "core/io/level_file.h"
#include "stile/game.h"
#include "tests/support/folders.h"
#include "tests/support/playground.h"

#include <gtest/gtest.h>

#include <sstream>

namespace stile::test {

inline constexpr std::array sampleNames{"top-down", "side", "isometric"};

inline std::string samplePath(const std::string& name) {
    return sourcePath("resources/samples/" + name + ".tmx");
}

inline Game loaded(const std::string& path, const StileOptions& options = {}) {
    std::string error;
    std::optional<Game> game = Game::load(path, error, options);
    if (!game)
        throw std::runtime_error(error);
    return std::move(*game);
}

inline std::string saved(const Level& level, const ScratchFolder& folder) {
    std::ostringstream text;
    EXPECT_TRUE(writeLevel(level, folder.path("level.stile"), text));
    return folder.write("level.stile", text.str());
}

inline Game gameOf(const Playground& ground) {
    const ScratchFolder folder;
    return loaded(saved(ground.level, folder));
}

} // namespace stile::test
