#include "app/files/starter_art.h"

#include "core/edit/commands/level_edits.h"
#include "core/level/fields.h"
#include "core/level/paths.h"
#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/level_files.h"

#include <QDir>
#include <QSaveFile>

namespace stile {
namespace {

std::string nameOf(View view) {
    return std::string(fields::viewNames[static_cast<int>(view)]);
}

Result<void> copyUnlessPresent(const QString& from, const QString& to) {
    if (QFile::exists(to))
        return {};
    QFile source(from);
    QSaveFile copy(to);
    QDir().mkpath(QFileInfo(to).path());
    if (!source.open(QIODevice::ReadOnly))
        return failure((from + ": " + source.errorString()).toStdString());
    if (!copy.open(QIODevice::WriteOnly) || copy.write(source.readAll()) < 0 || !copy.commit())
        return failure((to + ": " + copy.errorString()).toStdString());
    return {};
}

} // namespace

std::string samplePath(View view) {
    return dataPath("samples/" + nameOf(view) + ".tmx");
}

Result<std::vector<Tileset>> starterTilesets(View view) {
    std::vector<Tileset> tilesets;
    for (const char* ending : {".tsx", "-props.tsx"}) {
        auto tileset = openTileset(dataPath("art/" + nameOf(view) + ending));
        if (!tileset)
            return tl::unexpected(tileset.error());
        tilesets.push_back(std::move(*tileset));
    }
    return tilesets;
}

Result<Level> createLevel(const NewLevel& wanted) {
    if (!wanted.starterArt)
        return makeLevel(wanted.view, wanted.size, wanted.tileSize, {});
    return starterTilesets(wanted.view).map([&](std::vector<Tileset> tilesets) {
        return makeLevel(wanted.view, wanted.size, wanted.tileSize, std::move(tilesets));
    });
}

Result<Level> withOwnArt(Level level, const std::string& levelPath) {
    const std::string starter = dataPath("art") + "/";
    const std::string own =
        QFileInfo(toQt(levelPath)).absoluteDir().filePath("stile-art/").toStdString();
    Result<void> copied;
    rewritePaths(level, [&](const std::string& path) {
        if (!path.starts_with(starter) || !copied)
            return path;
        std::string copy = own + path.substr(starter.size());
        copied = copyUnlessPresent(toQt(path), toQt(copy));
        return copy;
    });
    return copied.map([&] { return std::move(level); });
}

} // namespace stile
