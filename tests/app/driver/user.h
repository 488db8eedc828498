#pragma once

#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "tests/support/folders.h"

#include <QDialog>

#include <deque>

namespace stile::test {

/// Works the real window with mouse and key events, from a first start with no settings.
class User {
public:
    User();
    ~User();

    MainWindow& window() { return *window_; }
    LevelTab& tab() { return *window_->tab(); }
    Session& session() { return tab().session(); }
    Editor& editor() { return session().editor(); }
    const Level& level() { return session().level(); }
    const Pose& player() { return session().playback()->player(); }
    /// The dialog that is open, modal or not, or else the window. Keys go to it.
    QWidget& frontWidget() const;
    const ScratchFolder& folder() const { return folder_; }

    /// Closes the window without asking, and opens another with the same settings.
    void restart();
    /// The same, but leaves the recovery files as a crash would.
    void crash();

    /// As a QKeySequence: "Ctrl+S".
    void press(const char* keys);
    void type(const QString& text);
    void click(QWidget* widget, std::optional<QPoint> at = std::nullopt);
    /// A visible button, by its text or its object name.
    void clickButton(const QString& name);
    /// Types into the visible control with this label, and presses Enter.
    void fillIn(const QString& label, const QString& value);
    /// Clicks a tile in the palette of tiles or of props.
    void pickTile(Cell cell);
    void pickProp(Cell cell);

    /// On the canvas, in map pixels. The view pans first if it has to.
    void hover(Vec2 at);
    void click(Vec2 at) { drag({at}); }
    void drag(const Polygon& path, Qt::KeyboardModifiers modifiers = {});
    /// Presses at the path's start and follows it, without letting go.
    void beginDrag(const Polygon& path, Qt::KeyboardModifiers modifiers = {});
    void endDrag();

    /// Holds keys while playing, and gives the player's pose after each tick.
    std::vector<Pose> hold(std::initializer_list<Qt::Key> keys, int ticks);

    /// Does this in the next dialog that opens. Answers queue up.
    void answerNext(std::function<void(QDialog&)> answer);
    void answerWith(const QString& button);
    void answerWithFile(const std::string& path);
    /// Presses Cancel in the next progress dialog. Others are left to run.
    void cancelLongWork() { cancelsWork_ = true; }
    /// The text of the last message that `answerWith` met.
    QString lastMessage;

    /// Lets the window do what it has queued.
    void settle();
    /// Runs the window until `done`. False if that takes absurdly long.
    bool waitUntil(const std::function<bool()>& done);

    /// What the canvas shows.
    QImage screenshot();

    /// The clicks, drags, shortcuts and typed values so far.
    int steps = 0;

private:
    QWindow* front() const;
    QPoint toWindow(Vec2 map);
    void pickFrom(QWidget* palette, Cell cell);
    void answerDialogs();

    ScratchFolder folder_;
    std::unique_ptr<MainWindow> window_;
    std::deque<std::function<void(QDialog&)>> answers_;
    QTimer dialogWatch_;
    bool cancelsWork_ = false;
    QPoint mouse_;
    Qt::KeyboardModifiers dragModifiers_;
};

} // namespace stile::test
