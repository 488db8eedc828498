#pragma once

#include "core/level/flat_layers.h"
#include "core/render/draw_list.h"
#include "core/render/frame.h"

namespace stile {

/// Layers that are drawn in one way.
struct Stage {
    enum class Kind {
        Flat,        ///< One after another, as Tiled draws them.
        World,       ///< All together by depth, with whatever moves among them.
        Rails,       ///< The tracks on the ground.
        Shadows,     ///< Those of its layers' things, which are drawn in a World.
        Silhouettes, ///< The players again, over all that hides them.
        Lights,      ///< The `light` objects of its layers.
    };

    Kind kind = Kind::Flat;
    std::vector<FlatLayer> layers;
    std::size_t pass = 0;
    double lowest = 0; ///< The least elevation of its layers.
};

/// What the stages of one Pass share.
struct PassPlan {
    Vec2 parallax{1, 1};
    Blend blend = Blend::Normal;

    bool operator==(const PassPlan&) const = default;
};

/// How a level's visible layers are drawn, bottom to top. It points into the level.
struct LayerStack {
    std::vector<PassPlan> passes;
    std::vector<Stage> stages; ///< At least one is a World.

    /// The stage in which something that moves at `elevation` is drawn.
    std::size_t worldAt(double elevation) const;
    /// The same for a piece of track, in a level that has tracks.
    std::size_t railsAt(double elevation) const;
    std::optional<std::size_t> find(Stage::Kind kind) const;
};

/// The layers that are not hidden.
std::vector<FlatLayer> shownLayers(const Level& level, const Frame& frame);

/// `hasArt` is false for an object layer of shapes alone, which parts no sorted neighbours.
LayerStack stackLayers(const Level& level, const Frame& frame, bool hasTracks,
                       const std::function<bool(const Layer&)>& hasArt);

} // namespace stile
