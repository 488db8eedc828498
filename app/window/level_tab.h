#pragma once

#include "app/files/asset_watcher.h"
#include "app/files/preferences.h"
#include "app/files/recovery.h"
#include "core/io/level_file.h"
#include "widgets/canvas/canvas.h"

namespace stile {

class NoticeBar;
class SetupBar;

/// Where an open level came from and goes to.
struct LevelFile {
    QString path;   ///< Its .stile file; empty until it has been saved.
    QString stamp;  ///< Of that file, when Stile last read or wrote it.
    QString origin; ///< The other editor's file that it was read from, if any.
    QString name;   ///< Until it has been saved.
    ExportTargets exports;

    QString title() const;
};

/// One open level in the window: its canvas, with any notices above it.
class LevelTab : public QWidget {
public:
    LevelTab(LoadedLevel loaded, LevelFile where);
    ~LevelTab() override;

    Session& session() { return session_; }
    Canvas& canvas() { return *canvas_; }
    RecoveryFile& recovery() { return recovery_; }
    const AssetWatcher& assets() const { return assets_; }

    /// Takes up a proposed set-up that is still showing, then plays. Says why if it cannot.
    void play(const PlayOptions& options = {}, std::vector<Input> inputs = {});

    /// Tells of repairs made on reading, or of what a format had no place for.
    void showNotes(const Notes& notes);

    /// The view of a proposed set-up that is still showing, or else the level's.
    View likelyView() const;
    /// A tool that needs the proposed view takes the proposal up.
    void chooseTool(const Tool& tool);

    LevelFile file;

private:
    void showMissing();
    void locateMissing();

    Session session_;
    RecoveryFile recovery_;
    AssetWatcher assets_;
    std::vector<MissingFile> missing_;
    Canvas* canvas_;
    SetupBar* setup_ = nullptr;
    NoticeBar* missingBar_;
    NoticeBar* problemBar_;
};

} // namespace stile
