#pragma once

#include "core/level/image.h"

#include <QImage>

namespace stile {

/// In Format_ARGB32_Premultiplied, with the colour key applied.
Result<QImage> readImage(const ImageRef& image);

/// An ImageDecoder.
Result<Image> decodeImage(const ImageRef& image);

/// Reads no more of the file than it must.
Result<Size> measureImage(const ImageRef& image);

} // namespace stile
