#include "core/io/codecs.h"
#include "core/io/map/writing.h"
#include "core/io/paths.h"

#include <fmt/core.h>

#include <set>

namespace stile::io {
namespace {

using Layout = Writer::Layout;

/// Whether anything is kept of that part or of its own parts.
bool hasPart(const Foreign& foreign, std::string_view part) {
    return std::ranges::any_of(
        foreign, [&](const ForeignItem& item) { return item.part.starts_with(part); });
}

void writeShapes(Target& out, const Tile& tile) {
    if (tile.shapes.empty() && tile.shapeProperties.empty() &&
        !hasPart(tile.foreign, "objectgroup"))
        return;
    out.begin("objectgroup");
    if (!out.isStile())
        out.text("draworder", "index");
    if (out.isTmj()) {
        out.text("type", "objectgroup");
        out.text("name", "");
        out.flag("visible", true);
        out.integer("opacity", 1);
        out.integer("x", 0);
        out.integer("y", 0);
    }
    writeForeign(out, tile.foreign, "objectgroup");
    writeProperties(out, tile.shapeProperties, tile.foreign, "objectgroup");
    out.beginList(lists::objects);
    for (const Object& shape : tile.shapes)
        writeObject(out, shape);
    out.end();
    out.end();
}

void writeTile(Target& out, TileId id, const Tile& tile) {
    out.always("id", id, ranges::tileId);
    out.optional("type", tile.className, "");
    out.optional("probability", tile.probability, 1);
    if (tile.subRect != IntRect{}) {
        out.integer("x", tile.subRect.min.x, ranges::image);
        out.integer("y", tile.subRect.min.y, ranges::image);
        out.integer("width", tile.subRect.width(), ranges::image);
        out.integer("height", tile.subRect.height(), ranges::image);
    }
    writeForeign(out, tile.foreign);
    writeProperties(out, tile.properties, tile.foreign);
    writeImage(out, tile.image, tile.foreign);
    writeShapes(out, tile);
    const ForeignOfItems unknown(tile.foreign);
    out.list(lists::frames, tile.animation, Layout::Inline, [&](const AnimationFrame& frame) {
        frameFields(out, frame);
        unknown.write(out, [&] { return itemPart({}, "frame", &frame - tile.animation.data()); });
    });
}

void writeTiles(Target& out, const Tileset& tileset) {
    // Tiled's files give the display order as that of the entries.
    std::vector<TileId> order;
    std::set<TileId> listed;
    const auto add = [&](TileId id) {
        if (listed.insert(id).second)
            order.push_back(id);
    };
    for (const TileId id : tileset.displayOrder)
        if (!out.isStile() && tileset.has(id))
            add(id);
    for (const auto& entry : tileset.tiles)
        add(entry.first);
    out.list(lists::tiles, order, Layout::Lines, [&](TileId id) {
        static const Tile plain;
        const Tile* tile = tileset.find(id);
        writeTile(out, id, tile ? *tile : plain);
    });
    if (out.isStile() && !tileset.displayOrder.empty()) {
        out.beginList({"displayorder", ""}, Layout::Inline);
        for (const TileId id : tileset.displayOrder)
            out.integer("displayorder", id, ranges::tileId);
        out.end();
    }
}

void writeWangSet(Target& out, const WangSet& set, const Foreign& foreign) {
    wangSetFields(out, set);
    writeForeign(out, foreign, wangSetPart(set));
    out.list(lists::wangColours, set.colours, Layout::Inline, [&](const WangColour& colour) {
        const std::string part = wangColourPart(set, colour);
        wangColourFields(out, colour);
        writeForeign(out, foreign, part);
        writeProperties(out, colour.properties, foreign, part);
    });
    const ForeignOfItems unknown(foreign);
    out.list(lists::wangTiles, set.tiles, Layout::Inline, [&](const auto& entry) {
        out.always("tileid", entry.first, ranges::tileId);
        std::string colours;
        for (const std::uint8_t colour : entry.second) {
            checkWritable("wangid", colour, {0, static_cast<double>(set.colours.size())});
            colours += fmt::format("{}{}", colours.empty() ? "" : ",", colour);
        }
        out.literal("wangid", out.isXml() ? colours : "[" + colours + "]");
        unknown.write(out, [&] { return itemPart(wangSetPart(set), "tile", entry.first); });
    });
    writeProperties(out, set.properties, foreign, wangSetPart(set));
}

void writeTileset(Target& out, const Tileset& tileset) {
    tilesetFields(out, tileset);
    if (out.isStile()) {
        out.optional("columns", tileset.collectionColumns, 0, ranges::id);
    } else if (tileset.isCollection()) {
        out.integer("tilecount", std::ssize(tileset.tiles));
        out.integer("columns", tileset.collectionColumns, ranges::id);
    } else {
        out.integer("tilecount", cellCount(tileset.sheetSize()));
        out.integer("columns", tileset.sheetSize().width);
    }
    writeForeign(out, tileset.foreign);
    if (tileset.drawOffset != Point{} || hasPart(tileset.foreign, "tileoffset")) {
        out.begin("tileoffset", Layout::Inline);
        tileOffsetFields(out, tileset.drawOffset);
        writeForeign(out, tileset.foreign, "tileoffset");
        out.end();
    }
    writeProperties(out, tileset.properties, tileset.foreign);
    writeImage(out, tileset.image, tileset.foreign);
    writeTiles(out, tileset);
    out.list(lists::wangSets, tileset.wangSets, Layout::Lines,
             [&](const WangSet& set) { writeWangSet(out, set, tileset.foreign); });
}

} // namespace

void writeImage(Target& out, const ImageRef& image, const Foreign& foreign) {
    if (image == ImageRef{})
        return;
    const bool xml = out.isXml();
    if (xml)
        out.begin("image");
    if (!image.embedded) {
        out.text(xml ? "source" : "image", out.reference(image.path));
    } else if (xml) {
        out.text("format", image.embeddedFormat);
    } else {
        out.text("image", fmt::format("data:image/{};base64,{}", image.embeddedFormat,
                                      toBase64(*image.embedded)));
        if (out.isTmj())
            out.note("an image that is stored in the level is written as a data URL, which Tiled "
                     "does not show; a .tmx file holds it in a form that Tiled does");
    }
    if (image.colourKey)
        out.text(xml ? "trans" : "transparentcolor",
                 colourText(*image.colourKey).substr(xml ? 1 : 0));
    out.optional(xml ? "width" : "imagewidth", image.size.width, 0, ranges::image);
    out.optional(xml ? "height" : "imageheight", image.size.height, 0, ranges::image);
    writeForeign(out, foreign, "image");
    if (xml && image.embedded) {
        out.begin("data");
        out.text("encoding", "base64");
        out.content(toBase64(*image.embedded));
        out.end();
    }
    if (xml)
        out.end();
}

void writeTilesetFile(Target& out, const Tileset& tileset) {
    beginTiledFile(out, "tileset");
    writeTileset(out, tileset);
    out.end();
}

void writeTilesetRef(Target& out, const TilesetRef& ref, const ForeignOfItems& ofLevel) {
    const bool external = !ref.tileset->source.empty();
    out.begin(lists::tilesets.item, external ? Layout::Inline : Layout::Lines);
    out.required("firstgid", ref.firstGid, ranges::firstGid);
    if (out.isStile())
        out.optional("sheetcolumns", ref.tileset->sheetSize().width, 0, ranges::id);
    if (external) {
        out.text("source", out.reference(ref.tileset->source));
        ofLevel.write(out, [&] { return itemPart({}, "tileset", stemOf(ref.tileset->source)); });
    } else {
        writeTileset(out, *ref.tileset);
    }
    out.end();
}

} // namespace stile::io
