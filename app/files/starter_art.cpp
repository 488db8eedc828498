#include "app/files/starter_art.h"

#include "core/edit/commands/level_edits.h"
#include "core/level/fields.h"
#include "core/level/paths.h"
#include "core/level/tileset_changes.h"
#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/level_files.h"

#include <QDir>

#include <ostream>

namespace stile {
namespace {

std::string nameOf(View view) {
    return std::string(fields::viewNames[static_cast<int>(view)]);
}

constexpr std::string_view copiesFolder = "/stile-art/";

/// A file of the starter art, installed or copied.
struct StarterFile {
    std::string folder; ///< The copy's "stile-art"; empty for an installed file.
    std::string name;   ///< Within the art.
};

/// With symbolic links resolved, and a slash at the end.
QString realFolder(const QString& folder) {
    return QFileInfo(folder).canonicalFilePath() + "/";
}

std::optional<StarterFile> starterFileAt(const std::string& path) {
    static const QString installed = realFolder(toQt(dataPath("art")));
    if (const std::size_t at = path.rfind(copiesFolder); at != std::string::npos)
        return {{path.substr(0, at + copiesFolder.size()), path.substr(at + copiesFolder.size())}};
    const QFileInfo file(toQt(path));
    const QString folder = realFolder(file.path());
    if (installed == "/" || !folder.startsWith(installed))
        return std::nullopt;
    return {{{}, (folder.mid(installed.size()) + file.fileName()).toStdString()}};
}

/// The tileset of `level` that is a copy of the same starter file, or else `tileset`.
const Tileset& counterpartIn(const Level& level, const Tileset& tileset) {
    const auto starterName = [](const Tileset& set) {
        const std::string file = set.source.empty() ? originOf(set) : set.source;
        return starterFileAt(file).value_or(StarterFile{}).name;
    };
    const std::string name = starterName(tileset);
    for (const TilesetRef& ref : level.tilesets)
        if (!name.empty() && starterName(*ref.tileset) == name &&
            ref.tileset->sheetSize().width == tileset.sheetSize().width &&
            ref.tileset->idLimit() >= tileset.idLimit())
            return *ref.tileset;
    return tileset;
}

using Rewrite = std::function<std::string(const std::string&)>;

bool mayNameFiles(const Properties& properties) {
    return std::ranges::any_of(properties, [](const Property& property) {
        return std::holds_alternative<FilePath>(property.value) ||
               std::holds_alternative<ClassValue>(property.value) ||
               std::holds_alternative<ListValue>(property.value);
    });
}

void rewriteFiles(Properties& properties, const Rewrite& rewrite) {
    for (Property& property : properties) {
        if (auto* file = std::get_if<FilePath>(&property.value); file && !file->path.empty())
            file->path = rewrite(file->path);
        else if (auto* instance = std::get_if<ClassValue>(&property.value))
            rewriteFiles(instance->members, rewrite);
        else if (auto* list = std::get_if<ListValue>(&property.value))
            rewriteFiles(list->items, rewrite);
    }
}

/// Tilesets and images, and the files that the user's own properties name.
void rewriteAllFiles(Level& level, const Rewrite& rewrite) {
    rewritePaths(level, rewrite);
    rewriteFiles(level.properties, rewrite);
    for (TilesetRef& ref : level.tilesets) {
        if (!ref.tileset->source.empty())
            continue;
        Tileset& tileset = ref.tileset.edit();
        rewriteFiles(tileset.properties, rewrite);
        for (auto& entry : tileset.tiles)
            rewriteFiles(entry.second.properties, rewrite);
    }
    forEachLayer(level.layers, [&](Layer& layer) {
        rewriteFiles(layer.properties, rewrite);
        if (auto* content = layer.as<ObjectLayer>())
            for (auto each = content->objects.begin(); each != content->objects.end(); ++each)
                if (mayNameFiles(each->properties))
                    rewriteFiles(content->objects.editAt(each.slot()).properties, rewrite);
    });
}

Result<void> copyFile(const std::string& from, const std::string& to) {
    QDir().mkpath(QFileInfo(toQt(to)).path());
    return readWholeFile(from).and_then([&](const std::string& bytes) {
        return saveFile(to, [&](std::ostream& out) {
            out.write(bytes.data(), std::ssize(bytes));
            return Result<void>();
        });
    });
}

bool differ(const std::string& first, const std::string& second) {
    const auto a = readWholeFile(first);
    const auto b = readWholeFile(second);
    return a && b && *a != *b;
}

} // namespace

bool isInstalled(const QString& path) {
    return realFolder(QFileInfo(path).path()).startsWith(realFolder(toQt(dataPath())));
}

std::string samplePath(View view) {
    return dataPath("samples/" + nameOf(view) + ".tmx");
}

Result<std::vector<Tileset>> starterTilesets(View view, const Level& level) {
    std::vector<Tileset> tilesets;
    for (const char* ending : {".tsx", "-props.tsx"}) {
        auto tileset = openTileset(dataPath("art/" + nameOf(view) + ending));
        if (!tileset)
            return std::unexpected(tileset.error());
        tilesets.push_back(counterpartIn(level, *tileset));
    }
    return tilesets;
}

Result<Level> createLevel(const NewLevel& wanted) {
    if (!wanted.starterArt)
        return makeLevel(wanted.view, wanted.size, wanted.tileSize, {});
    return starterTilesets(wanted.view).transform([&](std::vector<Tileset> tilesets) {
        return makeLevel(wanted.view, wanted.size, wanted.tileSize, std::move(tilesets));
    });
}

Level withStarterArtOf(const Level& level, Level piece) {
    for (TilesetRef& ref : piece.tilesets)
        ref.tileset = Shared<Tileset>(counterpartIn(level, *ref.tileset));
    return piece;
}

Result<Level> withOwnArt(Level level, const std::string& levelPath, Notes* notes) {
    QString home = QDir::cleanPath(QFileInfo(toQt(levelPath)).absolutePath());
    if (home.endsWith('/'))
        home.chop(1);
    const std::string own = home.toStdString() + std::string(copiesFolder);
    using Moves = std::map<std::string, std::string>;
    std::map<std::string, Moves> byFolder;
    rewriteAllFiles(level, [&](const std::string& path) {
        if (const auto file = starterFileAt(path);
            file && !toQt(file->folder).startsWith(home + '/'))
            byFolder[file->folder][path] = own + file->name;
        return path;
    });
    Moves done;
    for (const auto& [folder, moves] : byFolder) {
        // All of a folder or none, since a tileset file names the images beside it.
        if (!folder.empty() && std::ranges::any_of(moves, [](const auto& move) {
                return differ(move.first, move.second);
            })) {
            if (notes)
                notes->push_back(Ui::tr("%1 uses the art in %2, because that in %3 differs.")
                                     .arg(toQt(levelPath), toQt(folder), toQt(own))
                                     .toStdString());
            continue;
        }
        for (const auto& [from, to] : moves) {
            if (!QFileInfo(toQt(to)).isFile() && QFileInfo(toQt(from)).isFile())
                if (const auto copied = copyFile(from, to); !copied)
                    return std::unexpected(copied.error());
            if (QFileInfo(toQt(to)).isFile())
                done[from] = to;
        }
    }
    if (!done.empty())
        rewriteAllFiles(level, [&](const std::string& path) {
            return done.contains(path) ? done[path] : path;
        });
    return level;
}

} // namespace stile
