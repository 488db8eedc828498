#include "widgets/session/tile_pictures.h"

#include "widgets/common/convert.h"
#include "widgets/files/image_files.h"

#include <QPainter>

namespace stile {

const QImage& TilePictures::image(const ImageRef& ref) {
    for (const auto& [known, image] : images_)
        if (known == ref)
            return *image;
    images_.emplace_back(ref, std::make_unique<QImage>(readImage(ref).value_or(QImage())));
    return *images_.back().second;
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

QRectF TilePictures::paint(QPainter& painter, const Tileset& tileset, TileId id,
                           const QRectF& frame, double mostZoom) {
    if (!tileset.has(id) || tileset.rectOf(id).empty())
        return frame;
    const QRect source = toQt(tileset.rectOf(id));
    const double zoom =
        std::min({frame.width() / source.width(), frame.height() / source.height(), mostZoom});
    QRectF target({}, QSizeF(source.size()) * zoom);
    target.moveCenter(frame.center());
    const QImage& sheet = image(tileset.imageOf(id));
    if (sheet.isNull()) {
        painter.fillRect(target, QBrush(QColor(255, 80, 160), Qt::DiagCrossPattern));
        return target;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          zoom * painter.device()->devicePixelRatioF() < 1);
    painter.drawImage(target, sheet, source);
    return target;
}

void TilePictures::forget(const std::string& path) {
    std::erase_if(images_, [&](const auto& entry) { return entry.first.path == path; });
}

} // namespace stile
