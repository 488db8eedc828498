#include "app/files/recovery.h"

#include "app/files/preferences.h"
#include "widgets/files/level_files.h"

#include <QDir>
#include <QSettings>
#include <QUuid>

namespace stile {
namespace {

QString folder() {
    return userFolder("recovery");
}

} // namespace

RecoveryFile::RecoveryFile(const Document& document, std::function<RecoveryLabel()> label)
    : document_(document), label_(std::move(label)),
      base_(folder() + "/" + QUuid::createUuid().toString(QUuid::Id128)), lock_(base_ + ".lock") {
    // Counted from the first edit rather than the last, so that steady work is written too.
    constexpr int delayMs = 1500;
    due_.setSingleShot(true);
    due_.setInterval(delayMs);
    connect(&due_, &QTimer::timeout, this, &RecoveryFile::write);
}

RecoveryFile::~RecoveryFile() {
    discard();
}

void RecoveryFile::discard() {
    due_.stop();
    unwanted_ = true;
    writing_.finish();
    unwanted_ = false;
    AbandonedWork{{}, base_}.discard();
}

void RecoveryFile::update() {
    if (!document_.modified() && !document_.inGesture())
        discard();
    else if (!due_.isActive())
        due_.start();
}

bool RecoveryFile::flush() {
    writing_.finish();
    if (due_.isActive()) {
        due_.stop();
        write();
        writing_.finish();
    }
    return QFile::exists(base_ + ".stile");
}

void RecoveryFile::write() {
    if (writing_.isRunning()) {
        due_.start();
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(folder()))
        lock_.tryLock();
    writing_.start(
        [this, level = document_.level(), label = label_()] {
            QSettings about(base_ + ".ini", QSettings::IniFormat);
            about.setValue("title", label.title);
            about.setValue("path", label.path);
            about.setValue("stamp", label.stamp);
            about.sync();
            return saveLevel(level, (base_ + ".stile").toStdString(), nullptr, &unwanted_);
        },
        [this](const Result<void>& saved) {
            if (!saved && !unwanted_ && onFailed)
                onFailed(saved.error().message);
        });
}

void AbandonedWork::discard() const {
    QFile::remove(levelFile());
    QFile::remove(base + ".ini");
}

std::vector<AbandonedWork> findAbandonedWork() {
    std::vector<AbandonedWork> found;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.stile"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString base = file.path() + "/" + file.completeBaseName();
        QLockFile lock(base + ".lock");
        // A lock is stale when its process is gone, never by its age.
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        const QSettings about(base + ".ini", QSettings::IniFormat);
        found.push_back({{about.value("title").toString(), about.value("path").toString(),
                          about.value("stamp").toString()},
                         base});
    }
    return found;
}

} // namespace stile
