#pragma once

#include "widgets/session/panel.h"

class QComboBox;
class QLabel;

namespace stile {

class TileSheet;

/// A list of the level's tilesets over the tiles of one: for the stamp, or for the prop.
class TilePalette : public Panel {
public:
    enum class Use { Tiles, Props };

    /// `actions` become buttons: the first beside the list, the rest under the tiles.
    TilePalette(Use use, const QList<QAction*>& actions);

    /// An index into the level's tilesets, or -1.
    int currentTileset() const;
    void showTileset(std::size_t index);
    /// Asks for the tile that has just been picked to be edited.
    std::function<void()> onEditTile;

protected:
    void refresh(unsigned aspects) override;
    void forget() override;

private:
    std::vector<Cell> chosen() const;
    int likeliestTileset() const;
    void showSheet();
    void pick(Stamp stamp);

    Use use_;
    QComboBox* tilesets_;
    TileSheet* sheet_;
    QLabel* empty_;
    std::vector<Cell> shownChoice_;
};

} // namespace stile
