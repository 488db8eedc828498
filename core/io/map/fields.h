#pragma once

#include "core/io/syntax/node.h"
#include "core/level/level.h"

#include <fmt/core.h>

/// TMX, TMJ and .stile describe the same things under the same names, so this folder reads and
/// writes all three. core/io/tiled and core/io/stile hold what is particular to each.
///
/// The functions here list the plain fields once. `Fields` is a FieldReader or a FieldWriter:
/// - `required`: a file without it is refused;
/// - `always`, `statedIf`: written always, or on a condition, and read if present;
/// - `optional`: left out where it has the given default;
/// - `usual`: the same, but Tiled's JSON always has it, and engines rely on that.
namespace stile::io {

using Names = std::span<const std::string_view>;

namespace names {

template <class... Texts>
constexpr auto of(Texts... texts) {
    return std::array<std::string_view, sizeof...(Texts)>{texts...};
}

// Each is in the order of its enum or variant.
inline constexpr auto orientation =
    of("orthogonal", "isometric", "staggered", "hexagonal", "oblique");
inline constexpr auto renderOrder = of("right-down", "right-up", "left-down", "left-up");
inline constexpr auto staggerAxis = of("x", "y");
inline constexpr auto staggerIndex = of("odd", "even");
inline constexpr auto drawOrder = of("topdown", "index");
inline constexpr auto horizontal = of("left", "center", "right", "justify");
inline constexpr auto vertical = of("top", "center", "bottom");
inline constexpr auto alignment = of("unspecified", "topleft", "top", "topright", "left", "center",
                                     "right", "bottomleft", "bottom", "bottomright");
inline constexpr auto renderSize = of("tile", "grid");
inline constexpr auto fillMode = of("stretch", "preserve-aspect-fit");
inline constexpr auto wangType = of("corner", "edge", "mixed");
inline constexpr auto shape =
    of("rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "tile", "text");
inline constexpr auto propertyType =
    of("string", "int", "float", "bool", "color", "file", "object", "class", "list");
inline constexpr auto encoding = of("csv", "xml", "base64", "gzip", "zlib", "zstd");
inline constexpr auto foreignSyntax = of("xml-attribute", "xml-element", "json-member");
inline constexpr auto xmlLayer = of("layer", "objectgroup", "imagelayer", "group");
inline constexpr auto jsonLayer = of("tilelayer", "objectgroup", "imagelayer", "group");

} // namespace names

namespace lists {

inline constexpr ListName tilesets{"tilesets", "tileset"};
inline constexpr ListName layers{"layers", ""};
inline constexpr ListName chunks{"chunks", "chunk"};
inline constexpr ListName objects{"objects", "object"};
inline constexpr ListName properties{"properties", "property", "properties"};
inline constexpr ListName items{"value", "item"};
inline constexpr ListName tiles{"tiles", "tile"};
inline constexpr ListName frames{"animation", "frame", "animation"};
inline constexpr ListName wangSets{"wangsets", "wangset", "wangsets"};
inline constexpr ListName wangColours{"colors", "wangcolor"};
inline constexpr ListName wangTiles{"wangtiles", "wangtile"};
inline constexpr ListName foreign{"foreign", "foreign"};

} // namespace lists

namespace ranges {

inline constexpr Range pixels{-limits::pixelReach, limits::pixelReach};
inline constexpr Range cell{-limits::cellReach, limits::cellReach};
inline constexpr Range cellCount{0, limits::cellReach};
inline constexpr Range gridTile{1, limits::tileSide};
inline constexpr Range image{0, limits::imageSide};
inline constexpr Range shift{-limits::imageSide, limits::imageSide};
inline constexpr Range fraction{0, 1};
inline constexpr Range factor{-1e6, 1e6};
inline constexpr Range id{0, limits::id};
inline constexpr Range gid{0, 0xffffffff};
inline constexpr Range firstGid{1, ~Cell::allFlags};
inline constexpr Range tileId{0, limits::tilesInTileset - 1};
inline constexpr Range tileIdOrNone{-1, limits::tilesInTileset - 1};
inline constexpr Range wangColour{0, 255};

} // namespace ranges

template <class Fields, class L>
void levelFields(Fields& f, L& level) {
    auto& grid = level.grid;
    f.optional("class", level.className, "");
    f.required("orientation", grid.orientation, names::orientation);
    f.always("renderorder", level.renderOrder, names::renderOrder);
    f.required("width", grid.size.width, ranges::cellCount);
    f.required("height", grid.size.height, ranges::cellCount);
    f.required("tilewidth", grid.tileSize.width, ranges::gridTile);
    f.required("tileheight", grid.tileSize.height, ranges::gridTile);
    f.always("infinite", level.infinite);
    f.statedIf(grid.orientation == Orientation::Hexagonal || grid.hexSide != 0, "hexsidelength",
               grid.hexSide, Range{0, limits::tileSide});
    f.statedIf(grid.isStaggered() || grid.staggerAxis != StaggerAxis::Y, "staggeraxis",
               grid.staggerAxis, names::staggerAxis);
    f.statedIf(grid.isStaggered() || grid.staggerIndex != StaggerIndex::Odd, "staggerindex",
               grid.staggerIndex, names::staggerIndex);
    f.optional("skewx", grid.skew.x, 0, ranges::shift);
    f.optional("skewy", grid.skew.y, 0, ranges::shift);
    f.optional("parallaxoriginx", level.parallaxOrigin.x, 0, ranges::pixels);
    f.optional("parallaxoriginy", level.parallaxOrigin.y, 0, ranges::pixels);
    f.optional("backgroundcolor", level.background, std::nullopt);
}

template <class Fields, class L>
void layerFields(Fields& f, L& layer) {
    f.always("id", layer.id, ranges::id);
    f.always("name", layer.name);
    f.optional("class", layer.className, "");
    f.usual("visible", layer.visible, true);
    f.optional("locked", layer.locked, false);
    f.usual("opacity", layer.opacity, 1, ranges::fraction);
    f.optional("tintcolor", layer.tint, white);
    f.optional("offsetx", layer.offset.x, 0, ranges::pixels);
    f.optional("offsety", layer.offset.y, 0, ranges::pixels);
    f.optional("parallaxx", layer.parallax.x, 1, ranges::factor);
    f.optional("parallaxy", layer.parallax.y, 1, ranges::factor);
    f.optional("mode", layer.blendMode, "");
    if (auto* objects = layer.template as<ObjectLayer>()) {
        f.usual("draworder", objects->drawOrder, ObjectLayer::DrawOrder::TopDown, names::drawOrder);
        f.optional("color", objects->colour, std::nullopt);
    } else if (auto* image = layer.template as<ImageLayer>()) {
        f.optional("repeatx", image->repeatX, false);
        f.optional("repeaty", image->repeatY, false);
    }
}

template <class Fields, class T>
void textFields(Fields& f, T& text) {
    f.optional("fontfamily", text.fontFamily, "sans-serif");
    f.optional("pixelsize", text.pixelSize, 16, Range{0, limits::tileSide});
    f.optional("wrap", text.wrap, false);
    f.optional("color", text.colour, Colour{});
    f.optional("bold", text.bold, false);
    f.optional("italic", text.italic, false);
    f.optional("underline", text.underline, false);
    f.optional("strikeout", text.strikeOut, false);
    f.optional("kerning", text.kerning, true);
    f.optional("halign", text.horizontal, Text::Horizontal::Left, names::horizontal);
    f.optional("valign", text.vertical, Text::Vertical::Top, names::vertical);
}

template <class Fields, class T>
void tilesetFields(Fields& f, T& tileset) {
    f.always("name", tileset.name);
    f.optional("class", tileset.className, "");
    f.always("tilewidth", tileset.tileSize.width, ranges::image);
    f.always("tileheight", tileset.tileSize.height, ranges::image);
    f.usual("spacing", tileset.spacing, 0, ranges::image);
    f.usual("margin", tileset.margin, 0, ranges::image);
    f.optional("objectalignment", tileset.objectAlignment, Alignment::Unspecified,
               names::alignment);
    f.optional("tilerendersize", tileset.drawAtGridSize, false, names::renderSize);
    f.optional("fillmode", tileset.keepAspect, false, names::fillMode);
}

template <class Fields, class P>
void tileOffsetFields(Fields& f, P& offset) {
    f.always("x", offset.x, ranges::shift);
    f.always("y", offset.y, ranges::shift);
}

template <class Fields, class F>
void frameFields(Fields& f, F& frame) {
    f.required("tileid", frame.tile, ranges::tileId);
    f.always("duration", frame.durationMs, ranges::id);
}

template <class Fields, class S>
void wangSetFields(Fields& f, S& set) {
    f.always("name", set.name);
    f.optional("class", set.className, "");
    f.always("type", set.type, names::wangType);
    f.always("tile", set.icon, ranges::tileIdOrNone);
}

template <class Fields, class C>
void wangColourFields(Fields& f, C& colour) {
    f.always("name", colour.name);
    f.optional("class", colour.className, "");
    f.always("color", colour.colour);
    f.always("tile", colour.icon, ranges::tileIdOrNone);
    f.always("probability", colour.probability);
}

template <class Fields, class I>
void foreignFields(Fields& f, I& item) {
    f.required("syntax", item.syntax, names::foreignSyntax);
    f.optional("part", item.part, "");
    f.required("name", item.name);
    f.required("text", item.text);
}

/// The ForeignItem::part of whole properties whose type is unknown, given that of their owner.
inline std::string propertiesPart(std::string_view owner) {
    return owner.empty() ? "properties" : std::string(owner) + "/properties";
}
/// That of one item of a list, such as "frame 2", given that of the list's owner.
template <class Key>
std::string itemPart(std::string_view owner, std::string_view item, const Key& key) {
    return fmt::format("{}{}{} {}", owner, owner.empty() ? "" : "/", item, key);
}
inline std::string chunkPart(Point corner) {
    return fmt::format("chunk {},{}", corner.x, corner.y);
}
inline std::string wangSetPart(const WangSet& set) {
    return "wangset " + set.name;
}
inline std::string wangColourPart(const WangSet& set, const WangColour& colour) {
    return wangSetPart(set) + "/" + colour.name;
}

/// The cells that are within the limits both as cells and as pixels.
inline IntRect cellsWithinReach(const Grid& grid) {
    const int step = std::max({1, grid.tileSize.width, grid.tileSize.height, std::abs(grid.skew.x),
                               std::abs(grid.skew.y)});
    const int reach = std::min(limits::cellReach, limits::pixelReach / step);
    return {{-reach, -reach}, {reach, reach}};
}

inline bool encloses(const IntRect& outer, const IntRect& inner) {
    return inner.empty() || inner.intersected(outer) == inner;
}

inline std::int64_t cellCount(Size size) {
    return std::int64_t{size.width} * size.height;
}

/// Whether starting threads would take longer than reading or writing so many tile layers.
inline bool hasFewCells(const Level& level, std::size_t layers) {
    return !level.infinite &&
           cellCount(level.grid.size) * static_cast<std::int64_t>(layers) < 500'000;
}

} // namespace stile::io
