#include "core/level/paths.h"

#include "core/level/tileset_changes.h"

namespace stile {
namespace {

void visitTileset(auto& tileset, const auto& visit) {
    visit(tileset.source);
    visit(tileset.image.path);
    for (auto& entry : tileset.tiles)
        visit(entry.second.image.path);
}

void visitImageLayers(auto& level, const auto& visit) {
    forEachLayer(level.layers, [&](auto& layer) {
        if (auto* content = layer.template as<ImageLayer>())
            visit(content->image.path);
    });
}

} // namespace

void forEachPath(const Level& level, const std::function<void(const std::string&)>& visit) {
    const auto unlessEmpty = [&](const std::string& path) {
        if (!path.empty())
            visit(path);
    };
    for (const TilesetRef& ref : level.tilesets)
        visitTileset(*ref.tileset, unlessEmpty);
    visitImageLayers(level, unlessEmpty);
}

void rewritePaths(Level& level, const std::function<std::string(const std::string&)>& rewrite) {
    const auto replace = [&](std::string& path) {
        if (!path.empty())
            path = rewrite(path);
    };
    for (TilesetRef& ref : level.tilesets) {
        Tileset tileset = *ref.tileset;
        if (const std::string origin = originOf(tileset); !origin.empty())
            setProperty(tileset.properties, originProperty, FilePath{rewrite(origin)});
        visitTileset(tileset, replace);
        if (tileset != *ref.tileset)
            ref.tileset = Shared<Tileset>(std::move(tileset));
    }
    visitImageLayers(level, replace);
}

} // namespace stile
