#pragma once

#include "widgets/session/session.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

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
    QSet<QString> changed_;
    QHash<QString, QString> linkedStamps_;
    QTimer settled_;
};

/// Reads again whatever in `level` comes from the file at `path`: a tileset, or an image's size.
void reloadAsset(Level& level, const std::string& path);

} // namespace stile
