#include "app/files/preferences.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace stile {
namespace {

QString exportGroup(const QString& levelPath) {
    return "exports/" +
           QCryptographicHash::hash(levelPath.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

QString diskStamp(const QString& path) {
    const QFileInfo file(path);
    return file.exists()
               ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
               : QString();
}

QStringList recentFiles() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString& path) {
    constexpr int mostKept = 12;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recent", paths.mid(0, mostKept));
}

ExportTargets ExportTargets::load(const QString& levelPath) {
    QSettings settings;
    settings.beginGroup(exportGroup(levelPath));
    ExportTargets loaded{{}, settings.value("onSave").toBool()};
    const QStringList stamps = settings.value("stamps").toStringList();
    for (const QString& path : settings.value("paths").toStringList())
        loaded.targets.push_back({path, stamps.value(loaded.targets.size())});
    return loaded;
}

void ExportTargets::store(const QString& levelPath) const {
    if (levelPath.isEmpty())
        return;
    QStringList paths;
    QStringList stamps;
    for (const Target& target : targets) {
        paths << target.path;
        stamps << target.stamp;
    }
    QSettings settings;
    settings.beginGroup(exportGroup(levelPath));
    settings.remove("");
    if (!paths.isEmpty()) {
        settings.setValue("paths", paths);
        settings.setValue("stamps", stamps);
        settings.setValue("onSave", onSave);
    }
}

QString userFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/" + name;
}

} // namespace stile
