#pragma once

#include "core/edit/document.h"
#include "widgets/common/errand.h"

#include <QLockFile>
#include <QTimer>

namespace stile {

/// What a recovery file says of the level in it.
struct RecoveryLabel {
    QString title;
    QString path;  ///< Where the level is saved; empty if nowhere yet.
    QString stamp; ///< Of that file, when Stile last read or wrote it.
};

/// Keeps a copy of a document's unsaved work, written in the background soon after each edit.
/// The copy goes when the work is saved or this is destroyed, so only a crash leaves one.
class RecoveryFile : public QObject {
public:
    RecoveryFile(const Document& document, std::function<RecoveryLabel()> label);
    ~RecoveryFile() override;

    /// Call after the document has changed or been saved.
    void update();
    /// Writes what is due, waits for it, and says whether there is a copy.
    bool flush();

    std::function<void(const std::string& cause)> onFailed;

private:
    void write();
    void discard();

    const Document& document_;
    std::function<RecoveryLabel()> label_;
    QString base_;
    QLockFile lock_;
    QTimer due_;
    std::atomic<bool> unwanted_ = false; ///< Stops the write that is under way.
    Errand writing_;
};

/// A recovery file whose Stile is no longer running.
struct AbandonedWork {
    RecoveryLabel label;
    QString base;

    QString levelFile() const { return base + ".stile"; }
    void discard() const;
};

std::vector<AbandonedWork> findAbandonedWork();

} // namespace stile
