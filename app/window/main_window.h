#pragma once

#include "core/io/level_file.h"
#include "widgets/canvas/display.h"

#include <QMainWindow>

class QStackedWidget;
class QTabWidget;

namespace stile {

class ActionSet;
class Checker;
class Inspector;
class LayersPanel;
class LevelTab;
class Minimap;
class OutlinePanel;
class Panel;
class SavedPalette;
class StatusLine;
class TilePalette;
class ToolBars;
class WelcomePage;
struct LevelFile;
struct Tool;

struct Panels {
    QTabWidget* palettes;
    TilePalette* tiles;
    TilePalette* props;
    SavedPalette* saved;
    LayersPanel* layers;
    OutlinePanel* outline;
    Inspector* inspector;
    Minimap* minimap;
    std::vector<Panel*> all;
};

/// The open levels, and the panels that follow the one in front.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// The one in front; null on the welcome page.
    LevelTab* tab() const;
    std::vector<LevelTab*> tabs() const;
    LevelTab& addTab(LoadedLevel loaded, LevelFile file);
    void showTab(LevelTab& tab);
    /// Asks about unsaved work first.
    bool closeTab(LevelTab& tab);

    ActionSet& actionSet() const { return *actions_; }
    Checker& checker() const { return *checker_; }
    const Panels& panels() const { return panels_; }
    /// Shows a panel's dock and brings it to the front.
    void reveal(QWidget& panel);
    void resetLayout();

    const Display& display() const { return display_; }
    void setDisplay(const Display& display);
    void setLightTheme(bool light);

    /// A fragment; see core/edit/commands/fragment.h.
    std::shared_ptr<const Level> clipboard;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addPanels();
    void addRecentMenu();
    /// Opens the levels among them, and adds the rest as tilesets.
    void takeFiles(const QStringList& paths);
    void takeFilesSoon(const QStringList& paths);
    void frontChanged();
    void levelChanged(LevelTab& tab, unsigned aspects);
    void showTitles();
    void showWorkspace(bool shown);

    QStackedWidget* pages_;
    WelcomePage* welcome_;
    QTabWidget* tabs_;
    Checker* checker_;
    std::unique_ptr<ActionSet> actions_;
    Panels panels_{};
    ToolBars* toolBars_;
    StatusLine* status_;
    Display display_;
    QByteArray usualLayout_;
    QByteArray layout_; ///< As the user left it, while the welcome page hides the docks.
    bool workspaceShown_ = true;
    const Tool* shownTool_ = nullptr;
};

} // namespace stile
