#pragma once

#include "core/edit/stamp.h"
#include "core/level/level.h"
#include "widgets/session/tile_pictures.h"

#include <QAbstractScrollArea>

namespace stile {

/// For a list that chooses the tileset to show.
QStringList tilesetNames(const Level& level);

/// One tileset's tiles to pick from. Ctrl and the wheel zoom.
class TileSheet : public QAbstractScrollArea {
public:
    enum class Layout {
        Sheet, ///< As in the image, so that a drag picks a block. Collections flow all the same.
        Flow,  ///< In rows that fit the width, without the blank tiles.
    };

    /// The mouse on the sheet, while a button is down.
    struct Touch {
        enum class Phase { Press, Move, Release };

        Phase phase;
        std::optional<TileId> tile;
        Vec2 within; ///< Across and down that tile's picture, from 0 to just under 1.
        bool right;
        bool shift;
    };

    explicit TileSheet(Layout layout);

    /// `pictures` must outlive its use here; null clears the view.
    void setTileset(const TilesetRef& tileset, TilePictures* pictures);
    /// Highlights these, whatever their flips.
    void setChosen(std::span<const Cell> cells);
    void setShowsCollision(bool shown);
    /// Scrolls to a tile, and gives its middle in the viewport.
    QPoint reveal(TileId id);

    std::function<void(const Stamp&)> onPicked;
    /// In place of `onPicked`: any set of tiles, ascending. Ctrl or Shift adds to the chosen ones.
    std::function<void(const std::vector<TileId>&)> onSelected;
    /// Returning true for a press takes that drag, which then picks nothing.
    std::function<bool(const Touch&)> onTouched;
    std::function<void(TileId)> onDoubleClicked;
    /// Paints over a tile; the painter is in the pixels of the tile's image.
    std::function<void(QPainter&, TileId)> decorate;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    bool flows() const { return layout_ == Layout::Flow || tileset_.tileset->isCollection(); }
    void arrange();
    QPoint scrolled() const;
    QRect frameOf(Point place) const;
    Point placeAt(QPointF position) const;
    std::optional<TileId> tileAt(Point place) const;
    void paintTile(QPainter& painter, TileId id, const QRect& frame);
    /// The room for the picture in a tile's frame, and how far it may be enlarged.
    std::pair<QRect, double> roomIn(const QRect& frame) const;
    Touch touchOf(const QMouseEvent& event, Touch::Phase phase) const;
    void pickUpTo(Point place);
    void selectUpTo(Point place);

    Layout layout_;
    TilesetRef tileset_;
    TilePictures* pictures_ = nullptr;
    std::vector<TileId> tiles_;
    std::vector<TileId> chosen_; ///< Ascending.
    Size places_;
    QSize step_{1, 1};
    double zoom_ = 1; ///< Relative to the size that suits the panel.
    std::optional<Point> dragStart_;
    /// What the drag adds to or, if it began on one of them, takes from.
    std::vector<TileId> kept_;
    bool touching_ = false;
    bool showsCollision_ = false;
};

} // namespace stile
