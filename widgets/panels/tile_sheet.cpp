#include "widgets/panels/tile_sheet.h"

#include "core/edit/marks.h"
#include "core/level/placement.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace stile {

QStringList tilesetNames(const Level& level) {
    QStringList names;
    for (const TilesetRef& ref : level.tilesets)
        names << toQt(ref.tileset->name.empty() ? ref.tileset->source : ref.tileset->name);
    return names;
}

TileSheet::TileSheet(Layout layout) : layout_(layout) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    // The tiles are sized to the width, which a scroll bar that came and went would keep changing.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void TileSheet::setTileset(const TilesetRef& tileset, TilePictures* pictures) {
    viewport()->update();
    if (pictures == pictures_ && tileset.firstGid == tileset_.firstGid &&
        tileset.tileset.sharesWith(tileset_.tileset))
        return;
    tileset_ = tileset;
    pictures_ = tileset.tileset ? pictures : nullptr;
    tiles_.clear();
    if (pictures_) {
        const Tileset& set = *tileset_.tileset;
        const Size sheet = set.sheetSize();
        for (TileId id = 0; id < static_cast<TileId>(sheet.width * sheet.height); ++id)
            if (!flows() || !pictures_->isBlank(set, id))
                tiles_.push_back(id);
        if (set.isCollection())
            for (const auto& entry : set.tiles)
                tiles_.push_back(entry.first);
    }
    arrange();
}

void TileSheet::setChosen(std::span<const Cell> cells) {
    chosen_.clear();
    for (const Cell cell : cells)
        if (cell.gid() >= tileset_.firstGid)
            chosen_.push_back(cell.gid() - tileset_.firstGid);
    std::ranges::sort(chosen_);
    viewport()->update();
}

void TileSheet::setShowsCollision(bool shown) {
    showsCollision_ = shown;
    viewport()->update();
}

void TileSheet::arrange() {
    places_ = {};
    const int width = viewport()->width();
    if (!tiles_.empty() && flows()) {
        constexpr double wantedSide = 62;
        const int columns = std::max(1, static_cast<int>(width / (wantedSide * zoom_)));
        const Size tile = tileset_.tileset->tileSize;
        const double tallness =
            tileset_.tileset->isCollection()
                ? 1
                : std::clamp(static_cast<double>(tile.height) / tile.width, 0.5, 2.0);
        step_ = {std::max(1, width / columns),
                 std::max(1, static_cast<int>(tallness * width / columns))};
        places_ = {columns, (static_cast<int>(tiles_.size()) + columns - 1) / columns};
    } else if (!tiles_.empty()) {
        constexpr int narrowest = 14;
        constexpr int shortest = 14;
        constexpr int widest = 64;
        places_ = tileset_.tileset->sheetSize();
        const Size tile = tileset_.tileset->tileSize;
        const double across =
            std::clamp(width / places_.width,
                       std::clamp(shortest * tile.width / tile.height, narrowest, widest), widest) *
            zoom_;
        step_ = {std::max(2, qRound(across)),
                 std::max(2, qRound(across * tile.height / tile.width))};
    }
    horizontalScrollBar()->setRange(0, places_.width * step_.width() - width);
    verticalScrollBar()->setRange(0, places_.height * step_.height() - viewport()->height());
    horizontalScrollBar()->setPageStep(width);
    verticalScrollBar()->setPageStep(viewport()->height());
    horizontalScrollBar()->setSingleStep(20);
    verticalScrollBar()->setSingleStep(20);
    viewport()->update();
}

QPoint TileSheet::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QRect TileSheet::frameOf(Point place) const {
    return {QPoint(place.x * step_.width(), place.y * step_.height()) - scrolled(), step_};
}

Point TileSheet::placeAt(QPointF position) const {
    position += scrolled();
    return floorToPoint({position.x() / step_.width(), position.y() / step_.height()});
}

std::optional<TileId> TileSheet::tileAt(Point place) const {
    const std::size_t index = static_cast<std::size_t>(place.y) * places_.width + place.x;
    return IntRect::at({}, places_).contains(place) && index < tiles_.size()
               ? std::optional(tiles_[index])
               : std::nullopt;
}

QPoint TileSheet::reveal(TileId id) {
    const auto index = static_cast<int>(std::ranges::find(tiles_, id) - tiles_.begin());
    if (index >= std::ssize(tiles_))
        return {};
    const Point place{index % places_.width, index / places_.width};
    if (!viewport()->rect().contains(frameOf(place))) {
        const QPoint wanted = frameOf(place).center() + scrolled() - viewport()->rect().center();
        horizontalScrollBar()->setValue(wanted.x());
        verticalScrollBar()->setValue(wanted.y());
    }
    return frameOf(place).center();
}

std::pair<QRect, double> TileSheet::roomIn(const QRect& frame) const {
    return flows() ? std::pair{frame.adjusted(3, 3, -3, -3), 2 * zoom_} : std::pair{frame, 64.0};
}

void TileSheet::paintTile(QPainter& painter, TileId id, const QRect& frame) {
    const Tileset& set = *tileset_.tileset;
    const auto [room, mostZoom] = roomIn(frame);
    const QRectF drawn = pictures_->paint(painter, set, id, room, mostZoom);
    const Size size = set.rectOf(id).size();
    const Tile* tile = set.find(id);
    if (size.empty() || !(decorate || (showsCollision_ && tile)))
        return;
    painter.save();
    painter.translate(drawn.topLeft());
    painter.scale(drawn.width() / size.width, drawn.height() / size.height);
    painter.setRenderHint(QPainter::Antialiasing);
    if (showsCollision_ && tile) {
        painter.setPen(QPen(toQt(colours::surface), 0));
        painter.setBrush(toQt(colours::surface.withAlpha(60)));
        for (const Object& shape : tile->shapes) {
            QPolygonF points;
            for (const Vec2 point : outlineInTile(shape))
                points << toQt(point);
            isClosed(shape.shape) ? painter.drawPolygon(points) : painter.drawPolyline(points);
        }
    }
    if (decorate)
        decorate(painter, id);
    painter.restore();
}

void TileSheet::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().field);
    const IntRect visible =
        IntRect::spanning(placeAt({0, 0}), placeAt(viewport()->rect().bottomRight()));
    visible.forEach([&](Point place) {
        if (const auto id = tileAt(place)) {
            painter.fillRect(frameOf(place),
                             (place.x + place.y) % 2 == 0 ? theme().insideMap : theme().window);
            paintTile(painter, *id, frameOf(place));
        }
    });
    QRegion highlight;
    visible.forEach([&](Point place) {
        if (const auto id = tileAt(place); id && std::ranges::binary_search(chosen_, *id))
            highlight += frameOf(place);
    });
    const auto shrunk = [&](int by) {
        return highlight & highlight.translated(by, by) & highlight.translated(-by, -by) &
               highlight.translated(by, -by) & highlight.translated(-by, by);
    };
    for (const auto& [region, colour] : {std::pair{highlight - shrunk(3), QColor(Qt::black)},
                                         std::pair{highlight - shrunk(2), QColor(Qt::white)}}) {
        painter.setClipRegion(region);
        painter.fillRect(viewport()->rect(), colour);
    }
}

void TileSheet::resizeEvent(QResizeEvent*) {
    arrange();
}

TileSheet::Touch TileSheet::touchOf(const QMouseEvent& event, Touch::Phase phase) const {
    const Point place = placeAt(event.position());
    Touch touch{phase,
                tileAt(place),
                {},
                event.buttons().testFlag(Qt::RightButton),
                event.modifiers().testFlag(Qt::ShiftModifier)};
    if (touch.tile) {
        const auto [room, mostZoom] = roomIn(frameOf(place));
        const QRectF drawn =
            TilePictures::placeIn(room, tileset_.tileset->rectOf(*touch.tile).size(), mostZoom);
        const QPointF at = event.position() - drawn.topLeft();
        touch.within = {std::clamp(at.x() / drawn.width(), 0.001, 0.999),
                        std::clamp(at.y() / drawn.height(), 0.002, 0.998)};
    }
    return touch;
}

void TileSheet::selectUpTo(Point place) {
    std::vector<TileId> block;
    IntRect::spanning(*dragStart_, place)
        .intersected(IntRect::at({}, places_))
        .forEach([&](Point each) {
            if (const auto id = tileAt(each))
                block.push_back(*id);
        });
    std::ranges::sort(block);
    const auto first = tileAt(*dragStart_);
    std::vector<TileId> all;
    if (first && std::ranges::binary_search(kept_, *first))
        std::set_difference(kept_.begin(), kept_.end(), block.begin(), block.end(),
                            std::back_inserter(all));
    else
        std::set_union(kept_.begin(), kept_.end(), block.begin(), block.end(),
                       std::back_inserter(all));
    if (all != chosen_)
        onSelected(all);
}

void TileSheet::pickUpTo(Point place) {
    if (onSelected) {
        selectUpTo(place);
        return;
    }
    const IntRect block =
        (flows() ? IntRect::at(place, {1, 1}) : IntRect::spanning(*dragStart_, place))
            .intersected(IntRect::at({}, places_));
    Stamp stamp{block.size(), {}};
    block.forEach([&](Point each) {
        stamp.cells.push_back({tileAt(each) ? tileset_.firstGid + *tileAt(each) : 0});
    });
    if (!stamp.empty() && onPicked)
        onPicked(stamp);
}

void TileSheet::mousePressEvent(QMouseEvent* event) {
    touching_ = onTouched && onTouched(touchOf(*event, Touch::Phase::Press));
    if (touching_)
        return;
    kept_ = event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier) ? chosen_
                                                                           : std::vector<TileId>{};
    dragStart_ = placeAt(event->position());
    pickUpTo(*dragStart_);
}

void TileSheet::mouseMoveEvent(QMouseEvent* event) {
    if (touching_)
        onTouched(touchOf(*event, Touch::Phase::Move));
    else if (dragStart_)
        pickUpTo(placeAt(event->position()));
}

void TileSheet::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(touching_, false))
        onTouched(touchOf(*event, Touch::Phase::Release));
    dragStart_.reset();
}

void TileSheet::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    dragStart_.reset();
    if (const auto id = tileAt(placeAt(event->position())); id && onDoubleClicked)
        onDoubleClicked(*id);
}

void TileSheet::wheelEvent(QWheelEvent* event) {
    if (!(event->modifiers() & Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const Point under = placeAt(event->position());
    zoom_ = std::clamp(zoom_ * zoomFactorOf(*event), 0.3, 8.0);
    arrange();
    const QPoint wanted = frameOf(under).center() + scrolled() - event->position().toPoint();
    horizontalScrollBar()->setValue(wanted.x());
    verticalScrollBar()->setValue(wanted.y());
}

bool TileSheet::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const auto id = tileAt(placeAt(help->pos()))) {
        const Tile* tile = tileset_.tileset->find(*id);
        const auto* name =
            tile ? std::get_if<std::string>(findProperty(tile->properties, "name")) : nullptr;
        tip = name ? toQt(*name) : Ui::tr("Tile %1").arg(*id);
    }
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

} // namespace stile
