#pragma once

#include "core/edit/editor.h"
#include "widgets/session/playback.h"
#include "widgets/session/tile_pictures.h"

#include <QObject>
#include <QPointF>

namespace stile {

/// One open level: its editor, its play mode and its pictures, shared by the canvas and the panels.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Level level, QObject* parent = nullptr);

    Editor& editor() { return editor_; }
    Document& document() { return editor_.document(); }
    const Level& level() const { return editor_.level(); }
    TilePictures& pictures() { return pictures_; }

    /// Decodes an image again after it changed on disk.
    void reloadImage(const std::string& path);

    /// Null unless the level is being played.
    Playback* playback() { return playback_.get(); }
    Result<void> play(const PlayOptions& options);
    void stop();
    void advance(double seconds);

    /// Whether the canvas calls `advance` as time passes. Tests turn it off and call it themselves.
    bool runsOnClock = true;

Q_SIGNALS:
    /// See Aspect.
    void changed(unsigned aspects);
    void imageChanged(const std::string& path);
    void playingChanged();
    void advanced(double seconds);
    /// Something that the user should read, but need not answer.
    void remarked(const QString& text);
    /// A panel asks the canvas to show this place, in map pixels.
    void revealRequested(QPointF centre);

private:
    Editor editor_;
    TilePictures pictures_;
    std::unique_ptr<Playback> playback_;
};

} // namespace stile
