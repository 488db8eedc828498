#include "widgets/session/tile_pictures.h"

#include "widgets/common/convert.h"
#include "widgets/files/image_files.h"

#include <QPainter>

namespace stile {

const QImage& TilePictures::image(const ImageRef& ref) {
    for (auto [each, end] = images_.equal_range(ref.path); each != end; ++each)
        if (each->second.first == ref)
            return each->second.second;
    return images_.insert({ref.path, {ref, readImage(ref).value_or(QImage())}})->second.second;
}

QImage TilePictures::tile(const Tileset& tileset, TileId id) {
    return tileset.has(id) ? image(tileset.imageOf(id)).copy(toQt(tileset.rectOf(id))) : QImage();
}

bool TilePictures::isBlank(const Tileset& tileset, TileId id) {
    const QImage& sheet = image(tileset.imageOf(id));
    const QRect rect = toQt(tileset.rectOf(id)) & sheet.rect();
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(sheet.constScanLine(y)) + rect.left();
        if (std::any_of(line, line + rect.width(), [](QRgb pixel) { return qAlpha(pixel) != 0; }))
            return false;
    }
    return !sheet.isNull();
}

QRectF TilePictures::placeIn(const QRectF& frame, Size tile, double mostZoom) {
    const QSizeF size(std::max(1, tile.width), std::max(1, tile.height));
    QRectF target({}, size * std::min({frame.width() / size.width(), frame.height() / size.height(),
                                       mostZoom}));
    target.moveCenter(frame.center());
    return target;
}

QRectF TilePictures::paint(QPainter& painter, const Tileset& tileset, TileId id,
                           const QRectF& frame, double mostZoom) {
    if (!tileset.has(id) || tileset.rectOf(id).empty())
        return frame;
    const QRect source = toQt(tileset.rectOf(id));
    const QRectF target = placeIn(frame, tileset.rectOf(id).size(), mostZoom);
    const QImage& sheet = image(tileset.imageOf(id));
    if (sheet.isNull()) {
        painter.fillRect(target, QBrush(QColor(255, 80, 160), Qt::DiagCrossPattern));
        return target;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          target.width() * painter.device()->devicePixelRatioF() < source.width());
    painter.drawImage(target, sheet, source);
    return target;
}

void TilePictures::forget(const std::string& path) {
    images_.erase(path);
}

} // namespace stile
