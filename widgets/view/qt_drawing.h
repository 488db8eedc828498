#pragma once

#include "core/render/scene.h"

#include <QImage>

namespace stile {

/// Images as Qt decodes them, Stile's own actors and, if the application has fonts, text.
ArtSources qtArtSources(double textScale = 1);

/// `image` must have 32 bits a pixel.
Surface surfaceOf(QImage& image);

/// Shows `area` as large as fits in `most`. Its size is empty if either of them is.
Camera cameraToFit(const Rect& area, Size most);

QImage pictureOf(Scene& scene, const Camera& camera);

/// The parts of the camera's target that show `damage.areas`. Those that overlap are joined.
std::vector<IntRect> damagedPixels(const Damage& damage, const Camera& camera);

} // namespace stile
