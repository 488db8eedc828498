#pragma once

#include <QStringList>

/// What Stile remembers about a user's files between runs.
namespace stile {

/// Tells whether a file has changed. Empty for one that does not exist.
QString diskStamp(const QString& path);

/// Newest first, without those that are gone.
QStringList recentFiles();
void addRecentFile(const QString& path);

/// Where a level is exported to. They are kept with the user rather than in the level, so that
/// saving someone else's level never writes to places that they chose.
struct ExportTargets {
    struct Target {
        QString path;
        QString stamp; ///< As Stile last left it.
    };

    QList<Target> targets;
    bool onSave = false;

    static ExportTargets load(const QString& levelPath);
    void store(const QString& levelPath) const;
};

/// A folder of Stile's own among the user's data.
QString userFolder(const QString& name);

} // namespace stile
