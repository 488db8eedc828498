#include "widgets/panels/minimap.h"

#include "core/level/placement.h"
#include "widgets/common/convert.h"
#include "widgets/common/theme.h"
#include "widgets/view/pictures.h"

#include <QMouseEvent>
#include <QPainter>

namespace stile {
namespace {

/// Where the art may differ, in map pixels.
IntRect changedArea(const Level& before, const Level& after, const Changes& changes) {
    IntRect area;
    const auto add = [&](const Level& level, LayerId layer, const Rect& bounds) {
        area =
            area.united(IntRect::covering(bounds.moved(flatLayer(level, layer)->offset).grown(1)));
    };
    for (const auto& change : changes.cells)
        add(after, change.layer, after.grid.pixelBounds(change.area));
    for (const auto& change : changes.objects)
        for (const auto& [level, object] :
             {std::pair{&before, change.before}, {&after, change.after}})
            if (object)
                add(*level, change.layer, boundsOf(outlineOf(*level, *object)));
    // Tiles may be larger than their cells, and cast shadows.
    int reach = 0;
    for (const TilesetRef& ref : after.tilesets)
        reach = std::max({reach, ref.tileset->tileSize.width, ref.tileset->tileSize.height});
    return area.empty() ? area : area.grown(2 * reach);
}

/// Draws only what changed, where that is all that has to be drawn.
Minimap::Drawn redrawn(Minimap::Drawn old, const Level& level) {
    constexpr int side = 512;
    constexpr std::size_t mostPatched = 2000;
    const Rect bounds = level.grid.pixelBounds(level.cellBounds());
    const Changes changes = changesBetween(old.level, level);
    if (old.picture.isNull() || changes.structural() || bounds != old.bounds ||
        changes.objects.size() > mostPatched)
        return {level, bounds, pictureOf(level, bounds, {side, side})};
    const double scale = std::max(old.picture.width(), old.picture.height()) /
                         std::max(bounds.width(), bounds.height());
    const Affine toPicture = Affine::scaling({scale, scale}) * Affine::translation(-bounds.min);
    const IntRect patch =
        IntRect::covering(toPicture.bounds(toRect(changedArea(old.level, level, changes))))
            .intersected(IntRect::at({}, {old.picture.width(), old.picture.height()}));
    if (!changes.empty() && !patch.empty()) {
        QPainter painter(&old.picture);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(
            toQt(patch), pictureOf(level, toPicture.inverse().bounds(toRect(patch)), patch.size()));
    }
    return {level, bounds, old.picture};
}

} // namespace

Minimap::Minimap() : Panel(HistoryAspect | TilesetsAspect) {
    constexpr int pauseMs = 400;
    setMinimumHeight(70);
    settled_.setSingleShot(true);
    settled_.setInterval(pauseMs);
    connect(&settled_, &QTimer::timeout, this, &Minimap::redraw);
}

Minimap::~Minimap() {
    if (drawing_.valid())
        drawing_.wait();
}

void Minimap::setVisibleArea(const Rect& area) {
    visible_ = area;
    update();
}

void Minimap::refresh(unsigned) {
    settled_.start();
}

void Minimap::forget() {
    ++levelsShown_;
    drawn_ = {};
    update();
}

void Minimap::redraw() {
    if (!session())
        return;
    if (editor().dragging() || (drawing_.valid() && drawing_.wait_for(std::chrono::seconds(0)) !=
                                                        std::future_status::ready)) {
        settled_.start();
        return;
    }
    drawing_ =
        std::async(std::launch::async, [this, now = level(), old = drawn_, shown = levelsShown_] {
            QMetaObject::invokeMethod(
                this,
                [this, shown, fresh = redrawn(old, now)] {
                    if (shown == levelsShown_) {
                        drawn_ = fresh;
                        update();
                    }
                },
                Qt::QueuedConnection);
        });
}

Affine Minimap::toWidget() const {
    const double zoom = std::min((width() - 8) / std::max(1.0, drawn_.bounds.width()),
                                 (height() - 8) / std::max(1.0, drawn_.bounds.height()));
    return Affine::translation(Vec2{width() / 2.0, height() / 2.0}) *
           Affine::scaling({zoom, zoom}) * Affine::translation(-drawn_.bounds.centre());
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().field);
    if (drawn_.picture.isNull())
        return;
    const QRectF map = toQt(toWidget().bounds(drawn_.bounds));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(map, toQt(drawn_.level.background.value_or(Colour{}.withAlpha(0))));
    painter.drawImage(map, drawn_.picture);
    const QRectF frame = toQt(toWidget().bounds(visible_)) & QRectF(rect()).adjusted(1, 1, -2, -2);
    painter.setPen(QPen(Qt::black, 3));
    painter.drawRect(frame);
    painter.setPen(Qt::white);
    painter.drawRect(frame);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (!drawn_.picture.isNull())
        Q_EMIT session()->revealRequested(toQt(toWidget().inverse()(fromQt(event->position()))));
}

} // namespace stile
