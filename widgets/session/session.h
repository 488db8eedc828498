#pragma once

#include "core/edit/editor.h"
#include "widgets/session/ghosts.h"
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

    /// Plays `inputs` first, unless the user takes over.
    Result<void> replay(std::vector<Input> inputs, const PlayOptions& options);
    /// The run stays as a trail, if the player did anything.
    void stop();
    void advance(double seconds);

    /// The timeline's controls, while playing.
    void togglePause();
    void cyclePace();
    void seek(int tick);
    void step(bool forward);

    Ghosts& ghosts() { return ghosts_; }

    /// What the status line shows in place of the tool's hints, while a command waits for a click.
    const std::vector<Hint>& prompt() const { return prompt_; }
    void setPrompt(std::vector<Hint> hints);

    /// Whether the canvas calls `advance` as time passes. Tests turn it off and call it themselves.
    bool runsOnClock = true;

Q_SIGNALS:
    /// See Aspect.
    void changed(unsigned aspects);
    void imageChanged(const std::string& path);
    void playingChanged();
    void ghostsChanged();
    void advanced(double seconds);
    /// Something that the user should read, but need not answer.
    void remarked(const QString& text);
    /// A panel asks the canvas to show this place, in map pixels.
    void revealRequested(QPointF centre);

private:
    Editor editor_;
    TilePictures pictures_;
    std::unique_ptr<Playback> playback_;
    Ghosts ghosts_{editor_};
    std::vector<Hint> prompt_;
};

} // namespace stile
