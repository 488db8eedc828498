#include "core/io/ldtk/tilesets.h"

#include "core/base/text.h"
#include "core/io/images/png.h"
#include "core/level/fields.h"
#include "core/level/tileset_changes.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

/// Where fitted pieces are numbered from, until it is known how many others come before them.
constexpr std::uint32_t provisionalGid = 8 * limits::tilesInTileset;

/// A square of one colour. Tiled shows an image that is stored in a map only as a tile's own.
ImageRef swatch(Size size, Colour colour) {
    return {{}, size, {}, Shared(plainPng(size, colour)), "png"};
}

void readTileNotes(const Node& definition, Tileset& sheet) {
    // LDtk numbers a last, partial column too.
    const Size tiles = sheet.sheetSize();
    const int columns = std::max(1, definition.integer("__cWid", tiles.width, ranges::id));
    const auto set = [&](const Node& id, std::string_view name, PropertyValue value) {
        const auto number = static_cast<int>(id.integer(ranges::id));
        const Point at{number % columns, number / columns};
        if (IntRect::at({}, tiles).contains(at))
            setProperty(sheet.tiles[at.y * tiles.width + at.x].properties, name, std::move(value));
    };
    for (const Node* tag : arrayIn(definition, "enumTags"))
        for (const Node* id : arrayIn(*tag, "tileIds"))
            set(*id, tag->text("enumValueId"), true);
    for (const Node* entry : arrayIn(definition, "customData"))
        set(entry->required("tileId"), "data", std::string(entry->text("data")));
}

} // namespace

double numberAt(const Node& node, std::string_view name, std::size_t index, Range range) {
    const Node& array = node.required(name);
    if (index >= array.items().size())
        array.refuse(fmt::format("\"{}\" has too few numbers", name));
    return array.items()[index].number(range);
}

Definitions::Definitions(const Node& project, std::string_view kind) {
    for (const Node* definition : arrayIn(project.required("defs"), kind))
        all_[definition->required("uid").integer(anyUid)] = definition;
}

const Node* Definitions::namedBy(const Node& user, std::string_view key) const {
    const Node* uid = user.value(key);
    if (!uid)
        return nullptr;
    const auto found = all_.find(uid->integer(anyUid));
    if (found == all_.end())
        uid->mustBe("the uid of one of the project's definitions");
    return found->second;
}

std::uint32_t LdtkTilesets::add(Tileset tileset, const Node& where) {
    const std::uint32_t first = nextGid_;
    if (std::int64_t{first} + tileset.idLimit() > limits::tilesInTileset)
        where.refuse(
            fmt::format("the project has more than the limit of {} tiles", limits::tilesInTileset));
    nextGid_ += std::max(1U, tileset.idLimit());
    level_.tilesets.push_back({first, Shared<Tileset>(std::move(tileset))});
    return first;
}

ImageRef LdtkTilesets::imageOf(const Node& definition) {
    ImageRef image{project_.resolve(definition.text("relPath")),
                   {definition.integer("pxWid", 0, ranges::image),
                    definition.integer("pxHei", 0, ranges::image)}};
    project_.loader.measure(image, definition);
    return image;
}

void LdtkTilesets::addSheet(const Node& definition) {
    if (sheets_.contains(&definition) || definition.text("relPath").empty())
        return;
    Tileset sheet;
    sheet.name = definition.text("identifier");
    sheet.image = imageOf(definition);
    const auto side =
        static_cast<int>(definition.required("tileGridSize").integer(ranges::gridTile));
    sheet.tileSize = {side, side};
    sheet.spacing = definition.integer("spacing", 0, ranges::image);
    sheet.margin = definition.integer("padding", 0, ranges::image);
    readTileNotes(definition, sheet);
    add(std::move(sheet), definition);
    sheets_[&definition] = level_.tilesets.back();
}

std::map<std::uint32_t, Cell> LdtkTilesets::addValues(const Node& layerDefinition, bool blocking) {
    Tileset tileset;
    tileset.name = fmt::format("{} values", layerDefinition.text("identifier"));
    tileset.tileSize = level_.grid.tileSize;
    std::map<std::uint32_t, Cell> cells;
    for (const Node* entry : arrayIn(layerDefinition, "intGridValues")) {
        swatchPixels_ += std::max<std::int64_t>(cellCount(tileset.tileSize), 32 * 32);
        if (swatchPixels_ > limits::swatchPixels)
            entry->refuse(fmt::format("the tiles for the IntGrid values would have more than the "
                                      "limit of {} pixels",
                                      limits::swatchPixels));
        const auto id = static_cast<TileId>(tileset.tiles.size());
        const int value = entry->integer("value", static_cast<int>(id) + 1, ranges::id);
        const std::string name(entry->text("identifier"));
        Properties& properties = tileset.tiles[id].properties;
        setProperty(properties, "name", name);
        setProperty(properties, "value", std::int64_t{value});
        if (blocking && !containsIgnoringCase(name, "ladder") &&
            !containsIgnoringCase(name, "water"))
            fields::solid.set(properties, true);
        tileset.tiles[id].image =
            swatch(tileset.tileSize, entry->required("color").colour().value_or(white));
        cells[value] = {nextGid_ + id};
    }
    if (!cells.empty())
        add(std::move(tileset), layerDefinition);
    return cells;
}

Cell LdtkTilesets::addBackground(const ImageRef& image, const IntRect& crop, const Node& where) {
    Tileset tileset;
    tileset.name = "Background";
    tileset.tileSize = crop.size();
    tileset.tiles[0].image = image;
    if (crop != IntRect::at({}, image.size))
        tileset.tiles[0].subRect = crop;
    return {add(std::move(tileset), where)};
}

Cell LdtkTilesets::cellFor(const Node& definition, const IntRect& pixels, bool keepAspect) {
    if (const auto known = sheets_.find(&definition); known != sheets_.end() && !keepAspect) {
        const Tileset& sheet = *known->second.tileset;
        const int step = sheet.tileSize.width + sheet.spacing;
        const Point at{(pixels.min.x - sheet.margin) / step, (pixels.min.y - sheet.margin) / step};
        const auto id = static_cast<TileId>(at.y * sheet.sheetSize().width + at.x);
        if (sheet.has(id) && sheet.rectOf(id) == pixels)
            return {known->second.firstGid + id};
    }
    if (definition.text("relPath").empty())
        return {};
    Pieces& pieces = keepAspect ? fitted_ : stretched_;
    const auto [piece, isNew] = pieces.ids.try_emplace(
        {&definition, {pixels.min.x, pixels.min.y, pixels.max.x, pixels.max.y}},
        static_cast<TileId>(pieces.ids.size()));
    if (isNew) {
        Tile& tile = pieces.tileset.tiles[piece->second];
        tile.image = imageOf(definition);
        tile.subRect = pixels;
        Size& largest = pieces.tileset.tileSize;
        largest = {std::max(largest.width, pixels.width()),
                   std::max(largest.height, pixels.height())};
    }
    return {(keepAspect ? provisionalGid : nextGid_) + piece->second};
}

void LdtkTilesets::finish() {
    const auto append = [&](Tileset& tileset, const char* name) {
        tileset.name = name;
        const std::uint32_t first = std::exchange(nextGid_, nextGid_ + tileset.idLimit());
        level_.tilesets.push_back({first, Shared<Tileset>(std::move(tileset))});
        return first;
    };
    if (!stretched_.ids.empty())
        append(stretched_.tileset, "Pieces");
    if (fitted_.ids.empty())
        return;
    fitted_.tileset.keepAspect = true;
    const std::uint32_t first = append(fitted_.tileset, "Fitted pieces");
    renumberTiles(level_, [&](std::uint32_t gid) {
        return gid < provisionalGid ? gid : gid - provisionalGid + first;
    });
}

} // namespace stile::io
