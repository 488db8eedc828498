#pragma once

#include "core/level/image_ref.h"
#include "core/level/object_list.h"
#include "core/level/tile_grid.h"

namespace stile {

/// How a Tiled file spells a layer's cells.
enum class CellEncoding { Csv, Xml, Base64, Gzip, Zlib, Zstd };

struct TileLayer {
    TileGrid cells;
    CellEncoding encoding = CellEncoding::Csv;

    bool operator==(const TileLayer&) const = default;
};

struct ObjectLayer {
    enum class DrawOrder { TopDown, Index };

    ObjectList objects;
    DrawOrder drawOrder = DrawOrder::TopDown;
    std::optional<Colour> colour;

    bool operator==(const ObjectLayer&) const = default;
};

struct ImageLayer {
    ImageRef image;
    bool repeatX = false;
    bool repeatY = false;

    bool operator==(const ImageLayer&) const = default;
};

struct Layer;

struct GroupLayer {
    std::vector<Layer> layers; ///< Bottom to top.

    bool operator==(const GroupLayer& other) const;
};

/// What every sort of layer has.
struct LayerInfo {
    LayerId id = LayerId::None;
    std::string name;
    std::string className;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Vec2 offset; ///< In map pixels.
    Vec2 parallax{1, 1};
    Colour tint = white;
    std::string blendMode; ///< As Tiled names it; empty for normal.
    Properties properties;
    Foreign foreign;

    bool operator==(const LayerInfo& other) const;
};

struct Layer : LayerInfo {
    std::variant<TileLayer, ObjectLayer, ImageLayer, GroupLayer> content;

    /// Null unless the layer is of that sort.
    template <class Content>
    const Content* as() const {
        return std::get_if<Content>(&content);
    }
    template <class Content>
    Content* as() {
        return std::get_if<Content>(&content);
    }

    bool operator==(const Layer& other) const;
};

/// Calls `visit(layer)` from the bottom up, a group before its contents.
template <class Layers, class Visit>
void forEachLayer(Layers& layers, Visit&& visit) {
    for (auto& layer : layers) {
        visit(layer);
        if (auto* group = layer.template as<GroupLayer>())
            forEachLayer(group->layers, visit);
    }
}

} // namespace stile
