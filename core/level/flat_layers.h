#pragma once

#include "core/level/level.h"

namespace stile {

/// A layer other than a group, with what it inherits from its groups worked in.
struct FlatLayer {
    const Layer* layer = nullptr;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Vec2 offset;
    Vec2 parallax{1, 1};
    Colour tint = white;
    /// These three come from the layer or else from its nearest group that has them.
    std::optional<double> elevation;
    std::optional<bool> solid; ///< True by default for a layer named "collision".
    bool sorted = false;
};

/// Bottom to top. Points into `level`.
std::vector<FlatLayer> flatLayers(const Level& level);

/// Nothing for a group or an unknown id.
std::optional<FlatLayer> flatLayer(const Level& level, LayerId id);

/// An object's own elevation or else its layer's, in pixels.
double elevationOf(const Level& level, const FlatLayer& layer, const Object& object);

} // namespace stile
