#pragma once

#include "core/level/tileset.h"

#include <QImage>
#include <map>

class QPainter;

namespace stile {

/// Tilesets' images, decoded once, for palettes and dialogs.
class TilePictures {
public:
    /// Null if it cannot be read.
    const QImage& image(const ImageRef& ref);
    QImage tile(const Tileset& tileset, TileId id);
    bool isBlank(const Tileset& tileset, TileId id);

    /// Draws a tile as large as fits `frame` but at most `mostZoom` times its size, centred.
    /// Returns where it went.
    QRectF paint(QPainter& painter, const Tileset& tileset, TileId id, const QRectF& frame,
                 double mostZoom = 64);

    /// Where `paint` puts a tile of this size.
    static QRectF placeIn(const QRectF& frame, Size tile, double mostZoom);

    void forget(const std::string& path);

private:
    /// By path. One file may be read with several colour keys.
    std::multimap<std::string, std::pair<ImageRef, QImage>> images_;
};

} // namespace stile
