#include "core/io/codecs.h"
#include "core/io/map/reading.h"
#include "core/io/paths.h"
#include "core/io/tiled/terrains.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

void embed(ImageRef& image, std::string_view format, std::string_view base64, const Node& where) {
    std::optional<std::string> bytes = fromBase64(base64);
    if (!bytes)
        where.refuse("the image's data is not base64");
    image.embedded = Shared<std::string>(std::move(*bytes));
    image.embeddedFormat = format;
}

void readShapes(const Source& source, const Node& group, Tile& tile) {
    ObjectReader reader(source, nullptr);
    for (const Node* shape : group.list(lists::objects))
        tile.shapes.push_back(reader.read(*shape));
    tile.shapeProperties = readProperties(source, group, tile.foreign, "objectgroup");
    // Tiled stores the shapes as a layer, whose own settings have no effect.
    group.skip(
        {"id", "name", "type", "draworder", "opacity", "visible", "x", "y", "width", "height"});
    keepForeign(source, group, tile.foreign, "objectgroup");
}

Tile readTile(const Source& source, const Node& node) {
    Tile tile;
    if (const Node* className = classValue(node))
        tile.className = className->text();
    tile.probability = node.number("probability", 1);
    tile.image = readImage(source, node, tile.foreign);
    if (node.value("width") || node.value("height") || node.value("x") || node.value("y"))
        tile.subRect =
            IntRect::at({node.integer("x", 0, ranges::image), node.integer("y", 0, ranges::image)},
                        {node.integer("width", tile.image.size.width, ranges::image),
                         node.integer("height", tile.image.size.height, ranges::image)});
    if (const Node* group = node.part("objectgroup"))
        readShapes(source, *group, tile);
    for (const Node* frame : node.list(lists::frames)) {
        const FieldReader fields(*frame);
        frameFields(fields, tile.animation.emplace_back());
        keepForeignOfItem(source, *frame, tile.foreign,
                          [&] { return itemPart({}, "frame", tile.animation.size() - 1); });
    }
    tile.properties = readProperties(source, node, tile.foreign);
    keepForeign(source, node, tile.foreign);
    return tile;
}

/// Before Tiled 1.2, JSON kept tiles in objects with their ids as keys.
TileId idInKey(const Node& member) {
    member.markRead();
    const Node key(Node::Kind::String, "id", member.offset(), member.name());
    return static_cast<TileId>(key.integer(ranges::tileId));
}

void readTiles(const Source& source, const Node& node, Tileset& tileset) {
    OldTerrains terrains(source, node, tileset.foreign);
    const auto add = [&](TileId id, const Node& tile) {
        terrains.addTile(id, tile);
        tileset.tiles[id] = readTile(source, tile);
    };
    std::vector<TileId> order;
    if (const Node* keyed = node.value("tiles"); keyed && keyed->kind() == Node::Kind::Object) {
        for (const Node& tile : keyed->children())
            add(idInKey(tile), tile);
    } else {
        for (const Node* tile : node.list(lists::tiles)) {
            order.push_back(static_cast<TileId>(tile->required("id").integer(ranges::tileId)));
            add(order.back(), *tile);
        }
    }
    if (const Node* keyed = node.isXml() ? nullptr : node.part("tileproperties")) {
        const Node* types = node.part("tilepropertytypes");
        for (const Node& values : keyed->children()) {
            const TileId id = idInKey(values);
            tileset.tiles[id].properties =
                readKeyedProperties(source, values, types ? types->part(values.name()) : nullptr);
        }
    }
    terrains.addTo(tileset);

    if (source.isStile()) {
        for (const Node* id : node.list({"displayorder", ""}))
            tileset.displayOrder.push_back(static_cast<TileId>(id->integer(ranges::tileId)));
    } else if (!std::ranges::is_sorted(order) && order.size() == tileset.tiles.size() &&
               (tileset.isCollection() || order.size() == tileset.idLimit())) {
        tileset.displayOrder = std::move(order);
    }
}

/// A missing image keeps its tiles if the file says how many there are.
void sizeByColumns(const Node& node, Tileset& tileset) {
    const std::int64_t columns = node.integer("columns", 0, ranges::id);
    const std::int64_t count = node.integer("tilecount", 0, ranges::id);
    if (!tileset.image.size.empty() || columns == 0)
        return;
    const auto extent = [&](std::int64_t tiles, int side) {
        return static_cast<int>(std::clamp<std::int64_t>(tiles * (side + tileset.spacing) -
                                                             tileset.spacing + 2 * tileset.margin,
                                                         0, limits::imageSide));
    };
    tileset.image.size = {extent(columns, tileset.tileSize.width),
                          extent((count + columns - 1) / columns, tileset.tileSize.height)};
}

Tileset readTileset(const Source& source, const Node& node) {
    Tileset tileset;
    const FieldReader fields(node);
    tilesetFields(fields, tileset);
    if (const Node* offset = node.part("tileoffset")) {
        const FieldReader offsetFields(*offset);
        tileOffsetFields(offsetFields, tileset.drawOffset);
        keepForeign(source, *offset, tileset.foreign, "tileoffset");
    }
    tileset.image = readImage(source, node, tileset.foreign);
    if (tileset.isCollection() || source.isStile())
        tileset.collectionColumns = node.integer("columns", 0, ranges::id);
    else if (tileset.tileSize.empty())
        node.refuse("a tileset with an image needs a \"tilewidth\" and a \"tileheight\" above 0");
    else
        sizeByColumns(node, tileset);
    if (cellCount(tileset.sheetSize()) > limits::tilesInTileset)
        node.refuse(
            fmt::format("the tileset has more than the limit of {} tiles", limits::tilesInTileset));
    tileset.properties = readProperties(source, node, tileset.foreign);
    readTiles(source, node, tileset);
    for (const Node* set : node.list(lists::wangSets))
        tileset.wangSets.push_back(readWangSet(source, *set, tileset.foreign));
    node.skip({"version", "tiledversion", "type", "tilecount", "firstgid"});
    if (source.isStile())
        node.skip({"sheetcolumns"});
    keepForeign(source, node, tileset.foreign);
    return tileset;
}

} // namespace

ImageRef readImage(const Source& source, const Node& owner, Foreign& foreign) {
    ImageRef image;
    const bool xml = owner.isXml();
    const Node* node = xml ? owner.part("image") : &owner;
    if (!node)
        return image;
    const FieldReader fields(*node);
    fields.always(xml ? "width" : "imagewidth", image.size.width, ranges::image);
    fields.always(xml ? "height" : "imageheight", image.size.height, ranges::image);
    fields.always(xml ? "trans" : "transparentcolor", image.colourKey);
    const std::string_view reference = node->text(xml ? "source" : "image");
    constexpr std::string_view scheme = "data:image/";
    constexpr std::string_view encoding = ";base64,";
    const std::size_t formatEnd = reference.find(encoding);
    if (reference.starts_with(scheme) && formatEnd != std::string_view::npos) {
        embed(image, reference.substr(scheme.size(), formatEnd - scheme.size()),
              reference.substr(formatEnd + encoding.size()), *node);
    } else if (const Node* data = xml && reference.empty() ? node->part("data") : nullptr) {
        data->skip();
        embed(image, node->text("format"), data->content(), *data);
    } else {
        image.path = source.resolve(reference);
    }
    source.loader.measure(image, *node);
    if (xml)
        keepForeign(source, *node, foreign, "image");
    return image;
}

Tileset readTilesetFile(Loader& loader, const std::string& path, const Node& root) {
    const bool isTileset =
        root.isXml() ? root.name() == "tileset" : root.value("tilewidth") && !root.value("layers");
    if (!isTileset)
        root.refuse("this is not a Tiled tileset");
    Tileset tileset = readTileset(Source(loader, path, root), root);
    tileset.source = path;
    return tileset;
}

TilesetRef readTilesetRef(const Source& source, const Node& node) {
    const auto firstGid =
        static_cast<std::uint32_t>(node.required("firstgid").integer(ranges::firstGid));
    const std::string path = source.resolve(node.text("source"));
    Tileset tileset;
    const auto read = [&](const Node& root) {
        tileset = readTilesetFile(source.loader, path, root);
    };
    if (path.empty()) {
        tileset = readTileset(source, node);
    } else if (!source.loader.openIfPresent(path, read)) {
        tileset.name = stemOf(path);
        tileset.source = path;
        tileset.missing = true;
    }
    const auto saved =
        source.isStile() ? static_cast<int>(node.integer("sheetcolumns", 0, ranges::id)) : 0;
    if (saved > 0 && saved < tileset.sheetSize().width)
        source.loader.noteGrowth(firstGid, saved);
    return {firstGid, Shared<Tileset>(std::move(tileset))};
}

} // namespace stile::io
