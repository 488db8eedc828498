#include "core/io/tiled/terrains.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

/// A JSON array, or an attribute with commas. A blank is -1.
std::vector<int> readIndices(const Node& node, std::size_t count) {
    constexpr Range range{-1, ranges::wangColour.highest};
    std::vector<int> indices;
    if (node.isXml()) {
        const std::string_view text = node.text();
        for (std::size_t start = 0; start <= text.size() && indices.size() <= count;) {
            const std::size_t end = std::min(text.find(',', start), text.size());
            const Node item(node.kind(), node.name(), node.offset(),
                            text.substr(start, end - start));
            indices.push_back(trimmed(item.text()).empty() ? -1
                                                           : static_cast<int>(item.integer(range)));
            start = end + 1;
        }
    } else {
        for (const Node& item : node.items())
            indices.push_back(static_cast<int>(item.integer(range)));
    }
    if (indices.size() != count)
        node.mustBe(fmt::format("{} numbers", count));
    return indices;
}

std::vector<int> readWangId(const Node& node) {
    if (!node.isXml() || !node.text().starts_with("0x"))
        return readIndices(node, WangId().size());
    const auto packed = parseNumber<std::uint32_t>(node.text().substr(2), 16);
    if (!packed)
        node.mustBe("eight hexadecimal digits");
    std::vector<int> indices;
    for (int shift = 0; shift < 32; shift += 4)
        indices.push_back(static_cast<int>(*packed >> shift & 15));
    return indices;
}

/// Returns how many it added.
int addColours(const Source& source, const std::vector<const Node*>& nodes, WangSet& set,
               Foreign& foreign) {
    for (const Node* node : nodes) {
        if (set.colours.size() >= 255)
            node->refuse("a terrain set has more than the limit of 255 terrains");
        WangColour& colour = set.colours.emplace_back();
        const FieldReader fields(*node);
        wangColourFields(fields, colour);
        const std::string part = wangColourPart(set, colour);
        colour.properties = readProperties(source, *node, foreign, part);
        node->skip({"distances"});
        keepForeign(source, *node, foreign, part);
    }
    return static_cast<int>(nodes.size());
}

} // namespace

WangSet readWangSet(const Source& source, const Node& node, Foreign& foreign) {
    WangSet set;
    set.type = WangSet::Type::Mixed;
    const FieldReader fields(node);
    wangSetFields(fields, set);
    const int edges = addColours(source, node.list({"edgecolors", "wangedgecolor"}), set, foreign);
    const int corners =
        addColours(source, node.list({"cornercolors", "wangcornercolor"}), set, foreign);
    if ((edges == 0) != (corners == 0))
        set.type = edges > 0 ? WangSet::Type::Edge : WangSet::Type::Corner;
    addColours(source, node.list(lists::wangColours), set, foreign);
    for (const Node* tile : node.list(lists::wangTiles)) {
        const Node& stated = tile->required("wangid");
        const std::vector<int> indices = readWangId(stated);
        WangId id{};
        for (std::size_t i = 0; i < id.size(); ++i) {
            // Old corner colours were counted apart from the edges'.
            const int colour = indices[i] <= 0 ? 0 : indices[i] + (i % 2 == 1 ? edges : 0);
            if (colour > static_cast<int>(set.colours.size()))
                stated.refuse(fmt::format("the set {} has no terrain {}", quote(set.name), colour));
            id[i] = static_cast<std::uint8_t>(colour);
        }
        const auto tileId = static_cast<TileId>(tile->required("tileid").integer(ranges::tileId));
        set.tiles.try_emplace(tileId, id);
        tile->skip({"hflip", "vflip", "dflip"});
        keepForeignOfItem(source, *tile, foreign,
                          [&] { return itemPart(wangSetPart(set), "tile", tileId); });
    }
    set.properties = readProperties(source, node, foreign, wangSetPart(set));
    keepForeign(source, node, foreign, wangSetPart(set));
    return set;
}

OldTerrains::OldTerrains(const Source& source, const Node& tileset, Foreign& foreign) {
    set_.name = "Terrains";
    addColours(source, tileset.list({"terrains", "terrain", "terraintypes"}), set_, foreign);
    constexpr std::uint32_t palette[] = {0xe6194b, 0x3cb44b, 0x4363d8, 0xf58231,
                                         0x42d4f4, 0xf032e6, 0xffe119, 0x911eb4};
    for (std::size_t i = 0; i < set_.colours.size(); ++i)
        set_.colours[i].colour = Colour::rgb(palette[i % std::size(palette)]);
}

void OldTerrains::addTile(TileId id, const Node& tile) {
    const Node* corners = tile.value("terrain");
    if (!corners)
        return;
    // Top left, top right, bottom left and bottom right, as places in a WangId.
    constexpr std::size_t places[] = {7, 1, 5, 3};
    const std::vector<int> terrains = readIndices(*corners, std::size(places));
    WangId wang{};
    for (std::size_t i = 0; i < terrains.size(); ++i)
        if (terrains[i] < static_cast<int>(set_.colours.size()))
            wang[places[i]] = static_cast<std::uint8_t>(terrains[i] + 1);
    if (wang != WangId{})
        set_.tiles[id] = wang;
}

void OldTerrains::addTo(Tileset& tileset) {
    if (!set_.colours.empty())
        tileset.wangSets.push_back(std::move(set_));
}

} // namespace stile::io
