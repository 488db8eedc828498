#pragma once

#include "core/render/scene.h"
#include "core/runtime/assets.h"
#include "core/runtime/flat_list.h"

namespace stile::runtime {

bool isUsable(const StileCamera& camera);

/// The drawing side of a game. The camera must be usable.
class Picture {
public:
    explicit Picture(Assets& assets);

    StileDrawList drawList(const Level& level, Frame frame, const StileCamera& camera);
    StileImage image(StileImageId id) { return flat_.image(id); }
    void paint(const Level& level, Frame frame, const StileCamera& camera, const Surface& surface);

private:
    DrawList listOf(const Level& level, Frame frame, const StileCamera& camera);

    Scene scene_;
    std::optional<std::vector<LayerId>> markerLayers_;
    FlatList flat_;
};

} // namespace stile::runtime
