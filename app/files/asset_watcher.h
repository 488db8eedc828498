#pragma once

#include "widgets/session/session.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

#include <set>

namespace stile {

/// Reloads a level's images and tileset files when they change on disk.
class AssetWatcher : public QObject {
public:
    explicit AssetWatcher(Session& session);

    /// Whether a tileset file is as it was when the level last used it unedited.
    bool isUnchanged(const QString& tilesetFile) const;

private:
    void noteLinkedFiles();
    void watch();
    void reload();

    Session& session_;
    QFileSystemWatcher watcher_;
    std::set<std::string> changed_;
    QHash<QString, QString> linkedStamps_;
    QTimer settled_;
};

/// Reads again whatever in `level` comes from these files: tilesets, and images' sizes.
void reloadAssets(Level& level, const std::set<std::string>& paths);

} // namespace stile
