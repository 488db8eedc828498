#pragma once

#include "core/render/contents.h"
#include "core/render/rasteriser.h"

#include <QImage>

namespace stile {

/// Images as Qt decodes them, Stile's own actors and, if the application has fonts, text.
ArtSources qtArtSources(double textScale = 1);

/// `image` must have 32 bits a pixel.
Surface surfaceOf(QImage& image);

} // namespace stile
