#include "tests/bench/window/parts.h"

#include "app/files/file_commands.h"
#include "tests/app/driver/user.h"
#include "tests/support/figures.h"
#include "widgets/common/text.h"

#include <fmt/core.h>

namespace stile::test {

void benchRealLevels() {
    if (!haveRealLevels()) {
        fmt::print("Other people's maps are not timed: ../shared/levels is absent.\n");
        return;
    }
    fmt::print("{:<54}{:>8}{:>8}{:>8}{:>8}\n", "Other people's maps, in ms", "open", "pan", "fit",
               "save");
    User user;
    for (const char* map :
         {"sourceoftales/maps/goldenfields/main.tmx", "sourceoftales/maps/mountainwatch/main.tmx",
          "flare/tiled/frontier/ancient_temple.tmx",
          "tiled/examples/sticker-knight/map/sandbox.tmx", "tiled/examples/rpg/island.tmx"}) {
        const auto time = [&](const std::function<void()>& work) {
            return millisecondsOf([&] {
                work();
                user.settle();
            });
        };
        const double open = time([&] { openFile(user.window(), toQt(realLevelPath(map))); });
        Canvas& canvas = user.tab().canvas();
        canvas.setZoom(1);
        std::vector<double> pans(15);
        for (double& pan : pans)
            pan = time([&] { canvas.centreOn(canvas.navigator().centre + Vec2{12, 5}); });
        const double fit = time([&] { canvas.fitLevel(); });
        const double save =
            time([&] { saveTo(user.tab(), toQt(user.folder().path("map.stile"))); });
        fmt::print("  {:<52}{:>8.1f}{:>8.1f}{:>8.1f}{:>8.1f}\n", map, open, medianOf(pans), fit,
                   save);
        user.window().closeTab(user.tab());
    }
}

} // namespace stile::test
