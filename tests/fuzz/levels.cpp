#include "core/io/level_file.h"

#include <cstdio>
#include <sstream>

/// The input takes the place of each kind of file that one reader opens, among the fixtures.
/// Whatever loads must then come back equal from .stile, and load again from Tiled's formats.
namespace stile {
namespace {

struct Role {
    std::string_view reader;
    std::string opened;
    std::string replaced;
    std::string levelName;
};

const Role roles[] = {{"tmx", "input.tmx", "input.tmx"},
                      {"tmx", "everything.tmx", "sheet.tsx"},
                      {"tmx", "everything.tmx", "chest.tx"},
                      {"tmj", "input.tmj", "input.tmj"},
                      {"tmj", "infinite.tmj", "signs.tsj"},
                      {"tmj", "infinite.tmj", "sign.tj"},
                      {"stile", "input.stile", "input.stile"},
                      {"ldtk", "input.ldtk", "input.ldtk"},
                      {"ldtk", "project.ldtk", "cellar.ldtkl", "Cellar"}};

[[noreturn]] void fail(const std::string& why) {
    std::fprintf(stderr, "%s\n", why.c_str());
    std::abort();
}

/// The only real files that an input can reach are the fixtures.
Result<std::string> fixture(const std::string& path) {
    static const auto all = [] {
        std::map<std::string, std::string> files;
        for (const std::string name : {"everything.tmx", "sheet.tsx", "chest.tx", "infinite.tmj",
                                       "signs.tsj", "sign.tj", "project.ldtk", "cellar.ldtkl"})
            files["/" + name] = readWholeFile(STILE_FIXTURES + name).value();
        return files;
    }();
    const auto found = all.find(path);
    return found == all.end() ? Result<std::string>(failure("absent")) : found->second;
}

void exercise(const Role& role, std::string_view input) {
    std::map<std::string, std::string> files{{"/" + role.replaced, std::string(input)}};
    LoadOptions options{role.levelName, {}, [&](const std::string& path) {
                            return files.contains(path) ? files[path] : fixture(path);
                        }};
    const Result<LoadedLevel> loaded = loadLevel("/" + role.opened, options);
    if (!loaded || loaded->level.grid.size.width > 256 || loaded->level.grid.size.height > 256)
        return;
    options.levelName.clear();
    for (const std::string path : {"/saved.stile", "/saved.tmx", "/saved.tmj"}) {
        std::ostringstream out;
        if (!writeLevel(loaded->level, path, out))
            continue;
        files[path] = out.str();
        const Result<LoadedLevel> again = loadLevel(path, options);
        // A .stile level may hold what Tiled refuses, such as a cell of no tileset.
        if (!again && (formatOf(path) == FileFormat::Stile || role.reader != "stile"))
            fail(again.error().message);
        if (formatOf(path) == FileFormat::Stile && again->level != loaded->level)
            fail("the level changed in .stile");
    }
}

} // namespace
} // namespace stile

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const stile::Role& role : stile::roles)
        if (role.reader == STILE_READER)
            stile::exercise(role, {reinterpret_cast<const char*>(data), size});
    return 0;
}
