#pragma once

#include "core/io/map/reading.h"

namespace stile::io {

inline constexpr Range anyUid{-limits::id, limits::id};

/// The items of a JSON array that may be absent or null.
inline std::vector<const Node*> arrayIn(const Node& node, std::string_view name) {
    return node.list({name, ""});
}

/// Item `index` of an array of numbers, such as "px".
double numberAt(const Node& node, std::string_view name, std::size_t index,
                Range range = ranges::pixels);

/// A project's definitions of one kind, by uid.
class Definitions {
public:
    Definitions(const Node& project, std::string_view kind);

    /// The one that the member `key` of `user` names; null if that is null.
    const Node* namedBy(const Node& user, std::string_view key) const;

private:
    std::map<std::int64_t, const Node*> all_;
};

/// Gives a level the tilesets for what it shows of a project. Add everything before asking for
/// cells.
class LdtkTilesets {
public:
    LdtkTilesets(const Source& project, Level& level) : project_(project), level_(level) {}

    void addSheet(const Node& definition);
    /// A tile of plain colour for each value of an IntGrid layer. Returns their cells, by value.
    std::map<std::uint32_t, Cell> addValues(const Node& layerDefinition, bool blocking);
    Cell addBackground(const ImageRef& image, const IntRect& crop, const Node& where);

    /// A tile of the sheet if `pixels` is just one and need not keep its aspect, and otherwise an
    /// entry in a collection of such pieces. Empty for a tileset without an image file.
    Cell cellFor(const Node& definition, const IntRect& pixels, bool keepAspect = false);

    void finish();

private:
    /// A collection of parts of sheets.
    struct Pieces {
        Tileset tileset;
        std::map<std::pair<const Node*, std::array<int, 4>>, TileId> ids;
    };

    ImageRef imageOf(const Node& definition);
    std::uint32_t add(Tileset tileset, const Node& where);

    const Source& project_;
    Level& level_;
    std::map<const Node*, TilesetRef> sheets_;
    std::uint32_t nextGid_ = 1;
    std::int64_t swatchPixels_ = 0;
    Pieces stretched_;
    Pieces fitted_;
};

} // namespace stile::io
