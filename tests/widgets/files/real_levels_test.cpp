#include "tests/core/io/files.h"
#include "tests/support/programs.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"

#include <set>

namespace stile::test {
namespace {

std::vector<std::string> realLevels(bool ldtk) {
    std::vector<std::string> paths;
    std::istringstream table(readFile(realLevelPath("maps.tsv")));
    for (std::string line; std::getline(table, line);)
        if (const std::string name = line.substr(0, line.find('\t'));
            formatOf(name) && ldtk == (formatOf(name) == FileFormat::Ldtk))
            paths.push_back(realLevelPath(name));
    return paths;
}

Level savedAndOpened(const Level& level, const std::string& path) {
    return valueOf(saveLevel(level, path).and_then([&] { return openLevel(path); })).level;
}

/// Everything in Tiled's own export of a map, less what it spells differently after reading JSON.
std::vector<std::string> asTiledReads(const std::string& path, const ScratchFolder& folder) {
    const std::string exported = folder.path("exported.tmx");
    const Outcome tiled = runProgram({"tiled", "--export-map", "tmx", path, exported});
    EXPECT_EQ(tiled.status, 0) << tiled.errors;
    std::vector<std::string> lines;
    std::istringstream text(readFile(exported));
    for (std::string line; std::getline(text, line);) {
        const auto has = [&](const char* part) { return line.find(part) != std::string::npos; };
        const auto drop = [&](const std::string& name) {
            if (const std::size_t at = line.find(" " + name + "=\""); at != std::string::npos)
                line.erase(at, line.find('"', at + name.size() + 3) + 1 - at);
        };
        // Stile lists the tilesets of templates too, and mends a counter that is too low.
        if (has("<tileset ") && has(" source="))
            continue;
        drop("nextobjectid");
        // A layer's stated size means nothing in an infinite map.
        if (has("<layer ")) {
            drop("width");
            drop("height");
        }
        // Tiled 1.8.2 does not read these from JSON.
        drop("repeatx");
        drop("repeaty");
        lines.push_back(line);
    }
    return lines;
}

TEST(RealLevels, EveryTiledMapOpensWholeAndSurvivesEachFormat) {
    SKIP_WITHOUT_REAL_LEVELS();
    const ScratchFolder folder;
    ASSERT_GE(realLevels(false).size(), 30U);
    for (const std::string& path : realLevels(false)) {
        SCOPED_TRACE(path);
        const LoadedLevel loaded = valueOf(openLevel(path));
        EXPECT_TRUE(loaded.missing.empty());
        EXPECT_EQ(loaded.notes, Notes());
        EXPECT_TRUE(savedAndOpened(loaded.level, folder.path("a.stile")) == loaded.level);
        const char* own = formatOf(path) == FileFormat::Tmx ? "a.tmx" : "a.tmj";
        EXPECT_TRUE(savedAndOpened(loaded.level, folder.path(own)) == loaded.level);
    }
}

TEST(RealLevels, TiledReadsTheSameAfterATripThroughStile) {
    SKIP_WITHOUT_REAL_LEVELS();
    const ScratchFolder folder;
    for (const std::string& path : realLevels(false)) {
        SCOPED_TRACE(path);
        const Level level = savedAndOpened(valueOf(openLevel(path)).level, folder.path("a.stile"));
        if (level.grid.orientation == Orientation::Oblique)
            continue; // Newer than Debian's Tiled.
        const std::vector<std::string> original = asTiledReads(path, folder);
        for (const std::string name : {"a.tmx", "a.tmj"}) {
            Notes notes;
            ASSERT_TRUE(saveLevel(level, folder.path(name), &notes));
            // JSON has no element for each cell, nor types inside a class, and 1.8.2 has no lists.
            const std::string xml = textOf(level, "/a.tmx");
            if (name == "a.tmj" && (!notes.empty() || xml.find("<tile/>") != std::string::npos ||
                                    xml.find("<item ") != std::string::npos))
                continue;
            EXPECT_EQ(asTiledReads(folder.path(name), folder), original) << name;
        }
    }
}

TEST(RealLevels, EveryLdtkLevelOpensWithAllOfItsTilesAndEntities) {
    SKIP_WITHOUT_REAL_LEVELS();
    const ScratchFolder folder;
    ASSERT_FALSE(realLevels(true).empty());
    for (const std::string& path : realLevels(true)) {
        SCOPED_TRACE(path);
        std::size_t tiles = 0, entities = 0;
        std::set<std::string> images;
        for (const std::string& name : valueOf(listLevels(path))) {
            const LoadedLevel loaded = valueOf(openLevel(path, name));
            const Level& level = loaded.level;
            EXPECT_TRUE(loaded.missing.empty());
            EXPECT_TRUE(savedAndOpened(level, folder.path("a.stile")) == level) << name;
            EXPECT_TRUE(savedAndOpened(level, folder.path("a.tmx")) == level) << name;
            for (const TilesetRef& ref : level.tilesets)
                if (images.insert(ref.tileset->name).second)
                    valueOf(decodeImage(ref.tileset->imageOf(0)));
            forEachLayer(level.layers, [&](const Layer& layer) {
                if (layer.name.ends_with(" values") || layer.name == "Background image")
                    return;
                if (const auto* content = layer.as<TileLayer>())
                    content->cells.forEach([&](Point, Cell) { ++tiles; });
                else if (const auto* objects = layer.as<ObjectLayer>())
                    for (const Object& object : objects->objects)
                        ++(object.className.empty() ? tiles : entities);
            });
        }
        const auto count = [text = readFile(path)](const char* key) {
            std::size_t found = 0;
            for (auto at = text.find(key); at != std::string::npos; at = text.find(key, at + 1))
                ++found;
            return found;
        };
        EXPECT_EQ(tiles, count("\"src\":"));
        EXPECT_EQ(entities, count("\"__pivot\":"));
    }
}

} // namespace
} // namespace stile::test
