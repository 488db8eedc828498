#include "core/base/parallel.h"
#include "core/io/map/ids.h"
#include "core/io/map/reading.h"
#include "core/io/paths.h"
#include "core/io/stile/layout.h"
#include "core/io/stile/rows.h"
#include "core/io/tiled/cells.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

/// In the order of Layer::content.
enum class LayerType { Tiles, Objects, Image, Group };

std::uint32_t idOf(const Node& node) {
    return static_cast<std::uint32_t>(node.integer("id", 0, ranges::id));
}

std::vector<std::pair<const Node*, LayerType>> layersIn(const Node& parent) {
    std::vector<std::pair<const Node*, LayerType>> found;
    if (!parent.isXml()) {
        for (const Node* child : parent.list(lists::layers))
            found.emplace_back(
                child, static_cast<LayerType>(child->required("type").choice(names::jsonLayer)));
        return found;
    }
    for (const Node& child : parent.children()) {
        const auto& known = names::xmlLayer;
        const auto type = std::ranges::find(known, child.name());
        if (type != known.end() && child.kind() == Node::Kind::Element) {
            child.markRead();
            found.emplace_back(&child, static_cast<LayerType>(type - known.begin()));
        }
    }
    return found;
}

FileFormat tiledFormatOf(const Node& root) {
    return root.isXml() ? FileFormat::Tmx : FileFormat::Tmj;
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
        level_.layers = readLayers(root, 1);
        readContents();
        level_.nextLayerId = layerIds_.next();
        level_.nextObjectId = objectIds_.next();
        noteSharedIds();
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
            keepForeignOfItem(source_, *node, level_.foreign, [&] {
                return itemPart({}, "tileset", stemOf(added.tileset->source));
            });
        }
        std::ranges::stable_sort(level_.tilesets, [](const TilesetRef& a, const TilesetRef& b) {
            return a.firstGid < b.firstGid;
        });
    }

    /// Without their cells and objects.
    std::vector<Layer> readLayers(const Node& parent, int depth) {
        if (depth > limits::nesting + 1)
            parent.refuse(fmt::format("groups are nested deeper than the limit of {} levels",
                                      limits::nesting));
        std::vector<Layer> layers;
        for (const auto& [node, type] : layersIn(parent))
            layers.push_back(readLayer(*node, type, depth));
        return layers;
    }

    Layer readLayer(const Node& node, LayerType type, int depth) {
        Layer layer;
        layerNodes_.push_back(&node);
        switch (type) {
        case LayerType::Tiles:
            layer.content = TileLayer{{}, findCells(node, layer.foreign)};
            break;
        case LayerType::Objects:
            layer.content = ObjectLayer{};
            objectNodes_.push_back(node.list(lists::objects));
            if (source_.isStile())
                dropLandmarks(objectNodes_.back());
            break;
        case LayerType::Image:
            layer.content = ImageLayer{readImage(source_, node, layer.foreign)};
            // Before Tiled 0.15 these were the offset.
            layer.offset = {node.number("x", 0, ranges::pixels),
                            node.number("y", 0, ranges::pixels)};
            break;
        case LayerType::Group:
            layer.content = GroupLayer{readLayers(node, depth + 1)};
            break;
        }
        const FieldReader fields(node);
        layerFields(fields, layer);
        layerIds_.stayAbove(toNumber(layer.id));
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
            decoders_.emplace_back([stored] { return decodeTiledCells(stored); });
        }
        return encoding;
    }

    /// Each layer's cells on a thread, beside one for all of the objects.
    void readContents() {
        std::vector<TileGrid*> grids;
        std::vector<ObjectList*> lists;
        auto node = layerNodes_.begin();
        forEachLayer(level_.layers, [&](Layer& layer) {
            layer.id = LayerId{layerIds_.claim(toNumber(layer.id), **node++)};
            if (auto* tiles = layer.as<TileLayer>())
                grids.push_back(&tiles->cells);
            else if (auto* objects = layer.as<ObjectLayer>())
                lists.push_back(&objects->objects);
        });
        const auto readAllObjects = [&] {
            for (const std::vector<const Node*>& nodes : objectNodes_)
                for (const Node* object : nodes)
                    objectIds_.stayAbove(idOf(*object));
            for (std::size_t i = 0; i < lists.size(); ++i)
                *lists[i] = readObjects(objectNodes_[i]);
        };
        const auto decode = [&](std::size_t i) { *grids[i] = decoders_[i](); };
        if (!hasFewCells(level_, grids.size()))
            return runBeside(readAllObjects, [&] { inParallel(grids.size(), decode); });
        readAllObjects();
        for (std::size_t i = 0; i < grids.size(); ++i)
            decode(i);
    }

    ObjectList readObjects(const std::vector<const Node*>& nodes) {
        std::vector<ObjectId> ids;
        ids.reserve(nodes.size());
        for (const Node* node : nodes)
            ids.push_back(claimObjectId(*node));
        const auto read = [&](std::size_t index) {
            Object object = objects_.read(*nodes[index]);
            object.id = ids[index];
            if (!source_.isStile())
                checkHasTileset(lowestGid(level_), object.cell, *nodes[index]);
            return object;
        };
        ObjectList list;
        if (!source_.isStile()) {
            for (std::size_t index = 0; index < nodes.size(); ++index)
                list.append(read(index));
            return list;
        }
        // Going through the file in order and filling in slots is far kinder to the cache.
        std::vector<ObjectList::Slot> slots(nodes.size());
        for (const std::size_t index : drawOrderOf(nodes)) {
            slots[index] = static_cast<ObjectList::Slot>(list.size());
            list.append({.id = ids[index]});
        }
        for (std::size_t index = 0; index < nodes.size(); ++index)
            list.editAt(slots[index]) = read(index);
        return list;
    }

    ObjectId claimObjectId(const Node& node) {
        const std::uint32_t wanted = idOf(node);
        const std::uint32_t id = objectIds_.claim(wanted, node);
        if (id != wanted && wanted != 0)
            renumbering_[ObjectId{wanted}].push_back(ObjectId{id});
        return ObjectId{id};
    }

    void noteSharedIds() const {
        for (const auto& [stated, others] : renumbering_) {
            for (const ObjectId given : others) {
                source_.loader.noteRenumbering(given, stated);
                if (source_.loader.takesNotes())
                    source_.loader.note(fmt::format("{}: {}", source_.path,
                                                    describeSharedId(level_, stated, given)));
            }
        }
    }

    const Source& source_;
    Level level_;
    ObjectReader objects_;
    IdPool layerIds_;
    IdPool objectIds_;
    Renumbering renumbering_;
    // In the order of forEachLayer: for every layer, for each of tiles, and for each of objects.
    std::vector<const Node*> layerNodes_;
    std::vector<std::function<TileGrid()>> decoders_;
    std::vector<std::vector<const Node*>> objectNodes_;
};

} // namespace

Source::Source(Loader& loader, const std::string& path, const Node& root, bool isStile)
    : loader(loader), path(path), folder(folderOf(path)), format(tiledFormatOf(root)) {
    if (isStile)
        format = FileFormat::Stile;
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
