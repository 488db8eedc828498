#pragma once

#include "core/level/level.h"

namespace stile {

template <class Content>
Layer makeLayer(std::string name, Content content) {
    Layer layer;
    layer.name = std::move(name);
    layer.content = std::move(content);
    return layer;
}

/// `base`, with a number after it if a layer has that name.
std::string unusedLayerName(const Level& level, const std::string& base);

/// In the same group as `sibling`, or on top of everything if there is no such layer.
LayerId addLayerAbove(Level& level, LayerId sibling, Layer layer);
void removeLayer(Level& level, LayerId id);
/// The copy, its layers and its objects get new ids.
LayerId duplicateLayer(Level& level, LayerId id);

/// Puts a layer in `group` (None for the level itself), with `below` of the layers that are there
/// now beneath it. A group cannot go into itself.
void moveLayer(Level& level, LayerId id, LayerId group, std::size_t below);
/// One place up or down among its siblings.
void shiftLayer(Level& level, LayerId id, bool up);
/// Puts a layer into a new group in its place.
LayerId groupLayer(Level& level, LayerId id);

} // namespace stile
