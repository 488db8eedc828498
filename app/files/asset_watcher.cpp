#include "app/files/asset_watcher.h"

#include "app/files/preferences.h"
#include "core/edit/commands/tileset_edits.h"
#include "core/level/paths.h"
#include "widgets/common/text.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"

#include <QFileInfo>
#include <QSet>

namespace stile {

AssetWatcher::AssetWatcher(Session& session) : session_(session) {
    // Programs save in several steps, and often by replacing the file.
    constexpr int settleMs = 200;
    settled_.setSingleShot(true);
    settled_.setInterval(settleMs);
    connect(&settled_, &QTimer::timeout, this, &AssetWatcher::reload);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        changed_.insert(path.toStdString());
        settled_.start();
    });
    connect(&session, &Session::changed, this, [this](unsigned aspects) {
        // At once for tilesets: another level may save a file just after this one has linked it.
        if (aspects & TilesetsAspect)
            watch();
        else if (aspects & LayersAspect)
            settled_.start();
    });
    watch();
}

bool AssetWatcher::isUnchanged(const QString& tilesetFile) const {
    return linkedStamps_.value(tilesetFile) == diskStamp(tilesetFile);
}

void AssetWatcher::noteLinkedFiles() {
    for (const TilesetRef& ref : session_.level().tilesets)
        if (const QString path = toQt(ref.tileset->source); !path.isEmpty())
            linkedStamps_[path] = diskStamp(path);
}

void AssetWatcher::watch() {
    noteLinkedFiles();
    const QStringList files = watcher_.files();
    const QSet<QString> watched(files.begin(), files.end());
    QSet<QString> fresh;
    forEachPath(session_.level(), [&](const std::string& path) {
        if (!watched.contains(toQt(path)) && QFileInfo::exists(toQt(path)))
            fresh.insert(toQt(path));
    });
    if (!fresh.isEmpty())
        watcher_.addPaths(fresh.values());
}

void AssetWatcher::reload() {
    if (session_.document().inGesture()) {
        settled_.start();
        return;
    }
    const std::set<std::string> paths = std::exchange(changed_, {});
    for (const std::string& path : paths)
        session_.reloadImage(path);
    if (!paths.empty())
        session_.document().edit("Reload tileset",
                                 [&](Level& level) { reloadAssets(level, paths); });
    watch();
}

void reloadAssets(Level& level, const std::set<std::string>& paths) {
    const auto remeasure = [&](ImageRef& image) {
        if (paths.contains(image.path))
            image.size = measureImage(image).value_or(image.size);
    };
    for (std::size_t index = 0; index < level.tilesets.size(); ++index) {
        Tileset tileset = *level.tilesets[index].tileset;
        remeasure(tileset.image);
        for (auto& entry : tileset.tiles)
            remeasure(entry.second.image);
        if (paths.contains(tileset.source)) {
            if (auto reread = openTileset(tileset.source))
                replaceTileset(level, index, std::move(*reread));
        } else if (tileset.sheetSize().width != level.tilesets[index].tileset->sheetSize().width) {
            // Its ids move, and its file still has the old ones.
            editTileset(level, index, [&](Tileset& edited) { edited = tileset; });
        } else if (tileset != *level.tilesets[index].tileset) {
            // An image's new size is no edit of the user's, so the tileset keeps its file.
            replaceTileset(level, index, std::move(tileset));
        }
    }
    forEachLayer(level.layers, [&](Layer& layer) {
        if (auto* content = layer.as<ImageLayer>())
            remeasure(content->image);
    });
}

} // namespace stile
