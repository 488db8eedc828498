#pragma once

#include "core/io/loader.h"
#include "core/io/map/fields.h"
#include "core/level/object_template.h"

namespace stile::io {

/// The file that is being read.
struct Source {
    Source(Loader& loader, const std::string& path, const Node& root, bool isStile = false);

    Loader& loader;
    std::string path;
    std::string folder;
    FileFormat format;

    bool isStile() const { return format == FileFormat::Stile; }
    std::string resolve(std::string_view reference) const;
};

/// Fills in the fields of core/io/map/fields.h that a node has, and leaves the others alone.
class FieldReader {
public:
    explicit FieldReader(const Node& node) : node_(node) {}

    template <class T, class... Rule>
    void required(std::string_view name, T& value, const Rule&... rule) const {
        read(node_.required(name), value, rule...);
    }
    /// Whether the node has it.
    template <class T, class... Rule>
    bool always(std::string_view name, T& value, const Rule&... rule) const {
        const Node* found = node_.value(name);
        if (found)
            read(*found, value, rule...);
        return found != nullptr;
    }
    template <class T, class... Rule>
    void statedIf(bool, std::string_view name, T& value, const Rule&... rule) const {
        always(name, value, rule...);
    }
    template <class T, class Default, class... Rule>
    void optional(std::string_view name, T& value, const Default&, const Rule&... rule) const {
        always(name, value, rule...);
    }
    template <class T, class Default, class... Rule>
    void usual(std::string_view name, T& value, const Default&, const Rule&... rule) const {
        always(name, value, rule...);
    }

private:
    static void read(const Node& node, std::string& value) { value = node.text(); }
    static void read(const Node& node, bool& value) { value = node.flag(); }
    static void read(const Node& node, Colour& value) { value = node.colour().value_or(value); }
    static void read(const Node& node, std::optional<Colour>& value) { value = node.colour(); }
    static void read(const Node& node, double& value, Range range = {}) {
        value = node.number(range);
    }
    static void read(const Node& node, std::optional<TileId>& value, Range range) {
        if (const std::int64_t id = node.integer(range); id >= 0)
            value = static_cast<TileId>(id);
    }
    template <class Whole>
    static void read(const Node& node, Whole& value, Range range) {
        value = static_cast<Whole>(node.integer(range));
    }
    template <class Enum>
    static void read(const Node& node, Enum& value, Names names) {
        value = static_cast<Enum>(node.choice(names));
    }

    const Node& node_;
};

Level readLevel(Loader& loader, const std::string& path, const Node& root);
/// Refuses a grid that is past the limits.
void checkGrid(const Grid& grid, const Node& where);

Tileset readTilesetFile(Loader& loader, const std::string& path, const Node& root);
/// A map's or a template's entry: a whole tileset, or a reference to one's file.
TilesetRef readTilesetRef(const Source& source, const Node& node);
/// The image of a tileset, a tile or a layer, measured.
ImageRef readImage(const Source& source, const Node& owner, Foreign& foreign);

/// Properties of unknown types go to `foreign`; `part` says where in its owner `node` is.
Properties readProperties(const Source& source, const Node& node, Foreign& foreign,
                          std::string_view part = {});
/// The JSON form from before Tiled 1.2: an object of values, and perhaps another of their types.
Properties readKeyedProperties(const Source& source, const Node& values, const Node* types);
/// The class of an object or a tile, which Tiled has called both "type" and "class".
const Node* classValue(const Node& node);

/// Keeps what is still unread in `node`, so call it last.
void keepForeign(const Source& source, const Node& node, Foreign& foreign,
                 std::string_view part = {});
/// The same for an item of a list that may be long. `part()` is called only if there is something.
template <class Part>
void keepForeignOfItem(const Source& source, const Node& node, Foreign& foreign, Part&& part) {
    const auto isUnread = [](const Node& child) { return !child.wasRead(); };
    if (std::ranges::any_of(node.children(), isUnread))
        keepForeign(source, node, foreign, part());
}
ForeignItem toForeign(const Node& node, std::string_view part);

/// Reads objects and the templates that they name.
class ObjectReader {
public:
    /// `level` gains the tilesets that templates need. Without it, templates have no tiles.
    ObjectReader(const Source& source, Level* level) : source_(source), level_(level) {}

    Object read(const Node& node);

private:
    using Link = std::shared_ptr<const TemplateLink>;

    Link& linkTo(std::string_view reference);
    Object readTemplate(const std::string& path, const Node& root);
    std::uint32_t firstGidOf(const Source& file, const Node& tileset);
    void sizeByTile(Object& object) const;

    const Source& source_;
    Level* level_;
    std::map<std::string, Link, std::less<>> links_; ///< The last one made, by reference.
};

} // namespace stile::io
