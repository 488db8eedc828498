#include "core/io/map/ids.h"
#include "core/io/map/reading.h"
#include "core/io/parallel.h"
#include "core/io/paths.h"
#include "core/io/stile/layout.h"
#include "core/io/stile/rows.h"
#include "core/io/tiled/cells.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

/// In the order of Layer::content.
enum class LayerType { Tiles, Objects, Image, Group };

struct LayerNode {
    const Node* node;
    LayerType type;
    std::vector<const Node*> objects;
    std::vector<LayerNode> layers;
};

std::uint32_t idOf(const Node& node) {
    return static_cast<std::uint32_t>(node.integer("id", 0, ranges::id));
}

void checkIsMap(const Node& root) {
    const std::string_view type = root.isXml() ? root.name() : root.text("type");
    if (type == "tileset" || type == "template")
        root.refuse(fmt::format("this is a {}, not a level", type));
    if (!root.isXml() && root.value("layerInstances"))
        root.refuse("this is one level of an LDtk project; open the project's .ldtk file");
    if (root.isXml() ? type != "map" : !root.value("layers") && !root.value("orientation"))
        root.refuse("this is not a Stile level, a Tiled map or an LDtk project");
}

class LevelReader {
public:
    explicit LevelReader(const Source& source) : source_(source), objects_(source, &level_) {}

    Level read(const Node& root) {
        readHeader(root);
        readTilesets(root);
        level_.layers = readLayers(findLayers(root, 1));
        readCells();
        level_.nextLayerId = layerIds_.next();
        level_.nextObjectId = objectIds_.next();
        repairReferences(level_, renumbering_);
        keepForeign(source_, root, level_.foreign);
        source_.loader.noteUnread(root, source_.path);
        return std::move(level_);
    }

private:
    void readHeader(const Node& root) {
        const FieldReader fields(root);
        levelFields(fields, level_);
        checkGrid(level_.grid, root);
        const NextIds next = source_.isStile() ? readCounters(root) : readNextIds(root);
        layerIds_.stayAbove(next.layer - 1);
        objectIds_.stayAbove(next.object - 1);
        level_.properties = readProperties(source_, root, level_.foreign);
        root.skip({"version", "tiledversion", "type"});
        for (const Node& child : root.children())
            if (child.name() == "compressionlevel" && !child.hasChildren() && child.text() == "-1")
                child.skip();
    }

    void readTilesets(const Node& root) {
        std::set<std::uint32_t> firstGids;
        for (const Node* node : root.list(lists::tilesets)) {
            level_.tilesets.push_back(readTilesetRef(source_, *node));
            // Tiled gives an empty tileset the same number as the next one.
            const TilesetRef& added = level_.tilesets.back();
            if (added.tileset->idLimit() > 0 && !firstGids.insert(added.firstGid).second)
                node->refuse(fmt::format("two tilesets have the \"firstgid\" {}", added.firstGid));
        }
        std::stable_sort(
            level_.tilesets.begin(), level_.tilesets.end(),
            [](const TilesetRef& a, const TilesetRef& b) { return a.firstGid < b.firstGid; });
    }

    /// A first pass, because a new id must be above all of those in the file.
    std::vector<LayerNode> findLayers(const Node& parent, int depth) {
        if (depth > limits::nesting + 1)
            parent.refuse(fmt::format("groups are nested deeper than the limit of {} levels",
                                      limits::nesting));
        std::vector<LayerNode> found;
        if (parent.isXml()) {
            for (const Node& child : parent.children()) {
                const auto& known = names::xmlLayer;
                const auto type = std::find(known.begin(), known.end(), child.name());
                if (type != known.end() && child.kind() == Node::Kind::Element)
                    found.push_back({&child, static_cast<LayerType>(type - known.begin())});
            }
        } else {
            for (const Node* child : parent.list(lists::layers))
                found.push_back({child, static_cast<LayerType>(
                                            child->required("type").choice(names::jsonLayer))});
        }
        for (LayerNode& layer : found) {
            layer.node->markRead();
            layerIds_.stayAbove(idOf(*layer.node));
            if (layer.type == LayerType::Group)
                layer.layers = findLayers(*layer.node, depth + 1);
            else if (layer.type == LayerType::Objects)
                layer.objects = source_.isStile() ? objectsInDrawOrder(*layer.node)
                                                  : layer.node->list(lists::objects);
            for (const Node* object : layer.objects)
                objectIds_.stayAbove(idOf(*object));
        }
        return found;
    }

    std::vector<Layer> readLayers(const std::vector<LayerNode>& nodes) {
        std::vector<Layer> layers;
        layers.reserve(nodes.size());
        for (const LayerNode& node : nodes)
            layers.push_back(readLayer(node));
        return layers;
    }

    Layer readLayer(const LayerNode& found) {
        const Node& node = *found.node;
        Layer layer;
        const LayerId id{layerIds_.claim(idOf(node), node)};
        switch (found.type) {
        case LayerType::Tiles:
            layer.content = TileLayer{{}, findCells(node, layer.foreign)};
            break;
        case LayerType::Objects:
            layer.content = ObjectLayer{readObjects(found.objects)};
            break;
        case LayerType::Image:
            layer.content = ImageLayer{readImage(source_, node, layer.foreign)};
            // Before Tiled 0.15 these were the offset.
            layer.offset = {node.number("x", 0, ranges::pixels),
                            node.number("y", 0, ranges::pixels)};
            break;
        case LayerType::Group:
            layer.content = GroupLayer{readLayers(found.layers)};
            break;
        }
        const FieldReader fields(node);
        layerFields(fields, layer);
        layer.id = id;
        if (layer.blendMode == "normal" && !source_.isStile())
            layer.blendMode.clear();
        layer.properties = readProperties(source_, node, layer.foreign);
        node.skip({"x", "y", "width", "height", "startx", "starty"});
        keepForeign(source_, node, layer.foreign);
        return layer;
    }

    CellEncoding findCells(const Node& node, Foreign& foreign) {
        CellEncoding encoding = CellEncoding::Csv;
        if (source_.isStile()) {
            FieldReader(node).always("encoding", encoding, names::encoding);
            decoders_.emplace_back([this, strips = node.list(stripList)] {
                return readRows(source_.loader, strips, level_.grid);
            });
        } else {
            const StoredCells stored = findTiledCells(source_, node, level_, foreign);
            encoding = stored.encoding;
            decoders_.emplace_back([this, stored] { return decodeTiledCells(stored, level_); });
        }
        return encoding;
    }

    void readCells() {
        std::vector<TileGrid*> grids;
        forEachLayer(level_.layers, [&](Layer& layer) {
            if (auto* tiles = layer.as<TileLayer>())
                grids.push_back(&tiles->cells);
        });
        runInParallel(grids.size(), [&](std::size_t i) { *grids[i] = decoders_[i](); });
    }

    ObjectList readObjects(const std::vector<const Node*>& nodes) {
        ObjectList list;
        for (const Node* node : nodes) {
            Object object = objects_.read(*node);
            if (!source_.isStile())
                checkHasTileset(level_, object.cell, *node);
            const ObjectId wanted = object.id;
            object.id = ObjectId{objectIds_.claim(toNumber(wanted), *node)};
            if (object.id != wanted && wanted != ObjectId::None) {
                renumbering_[wanted].push_back(object.id);
                source_.loader.note(fmt::format("{}: two objects had the id {}; one now has {}",
                                                source_.path, toNumber(wanted),
                                                toNumber(object.id)));
            }
            list.append(std::move(object));
        }
        return list;
    }

    const Source& source_;
    Level level_;
    ObjectReader objects_;
    IdPool layerIds_;
    IdPool objectIds_;
    Renumbering renumbering_;
    std::vector<std::function<TileGrid()>> decoders_; ///< One for each tile layer, in order.
};

} // namespace

Source::Source(Loader& loader, const std::string& path, const Node& root, bool isStile)
    : loader(loader), path(path), folder(folderOf(path)), format(isStile        ? FileFormat::Stile
                                                                 : root.isXml() ? FileFormat::Tmx
                                                                                : FileFormat::Tmj) {
}

std::string Source::resolve(std::string_view reference) const {
    return reference.empty() ? std::string() : resolvePath(folder, reference);
}

void checkGrid(const Grid& grid, const Node& where) {
    if (cellCount(grid.size) > limits::cells || !encloses(cellsWithinReach(grid), grid.cells()))
        where.refuse(fmt::format("a map of {} x {} cells is past the limit of {} cells, or of {} "
                                 "pixels a side",
                                 grid.size.width, grid.size.height, limits::cells,
                                 limits::pixelReach));
}

Level readLevel(Loader& loader, const std::string& path, const Node& root) {
    const bool isStile = readStileHeader(root);
    checkIsMap(root);
    const Source source(loader, path, root, isStile);
    return LevelReader(source).read(root);
}

} // namespace stile::io
