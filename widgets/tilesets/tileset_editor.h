#pragma once

#include "core/edit/tilesets/tile_edits.h"
#include "widgets/session/panel.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace stile {

class TileSheet;
class TilesetPage;

/// A window on a level's tilesets. Its edits are undo steps of that level.
class TilesetEditor : public Panel {
public:
    enum class Tab { Tile, Collision, Prop, Terrain, Animation, Tileset };

    /// What needs the rest of the program. Each function takes a tileset's index.
    struct Commands {
        QAction* add;
        QList<QAction*> history;
        std::function<void(std::size_t)> remove;
        std::function<void(std::size_t)> saveAs;
        std::function<void(std::size_t)> saveBack;
        /// Where `saveBack` would write; empty if it is not on offer.
        std::function<QString(const Tileset&)> ownFile;
    };

    /// It closes, and deletes itself, when `owner` is hidden.
    TilesetEditor(Session& session, QWidget& owner, Commands commands);

    void choose(const TileChoice& choice, std::optional<Tab> tab = std::nullopt);

protected:
    void refresh(unsigned aspects) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeHeader();
    void connectSheet();
    TilesetPage& page() const;
    void showTab();
    void showHeader(const Tileset* tileset);

    Commands commands_;
    TileChoice choice_;
    QComboBox* tilesets_;
    QLabel* stored_;
    QWidget* remove_ = nullptr;
    QPushButton* saveBack_ = nullptr;
    QPushButton* saveAs_ = nullptr;
    QTabBar* tabs_;
    QSplitter* body_;
    TileSheet* sheet_;
    QStackedWidget* pages_;
    QLabel* nothing_;
};

} // namespace stile
