#pragma once

#include "core/render/contents.h"

namespace stile {

/// A scattered tile. Where it grows follows from its cell alone, so none is ever stored.
struct Plant {
    const Look* look = nullptr;
    Vec2 foot; ///< The middle of its bottom edge, in map pixels.
    double opacity = 1;
};

/// The share of the plants that is drawn at `scale`. It falls in small steps from 1 to 0.
double plantDetailAt(double scale);

/// The plants of a decoration layer that may show in `area` of the map. They keep clear of props,
/// of tiles with boxes and of tracks.
std::vector<Plant> plantsIn(const Contents& contents, const FlatLayer& layer, const Rect& area,
                            double detail);

} // namespace stile
