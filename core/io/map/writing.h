#pragma once

#include "core/io/level_file.h"
#include "core/io/map/fields.h"
#include "core/io/syntax/writer.h"

namespace stile::io {

/// The file that is being written. It takes the fields of core/io/map/fields.h.
class Target : public Writer {
public:
    Target(FileFormat format, std::string folder, std::ostream& out);

    const FileFormat format;
    Notes notes;

    bool isStile() const { return format == FileFormat::Stile; }
    bool isTmj() const { return format == FileFormat::Tmj; }
    void note(std::string text);
    /// How this file names `path`.
    const std::string& reference(const std::string& path);

    template <class T, class... Rule>
    void always(std::string_view name, const T& value, const Rule&... rule) {
        write(name, value, rule...);
    }
    template <class T, class... Rule>
    void required(std::string_view name, const T& value, const Rule&... rule) {
        write(name, value, rule...);
    }
    template <class T, class... Rule>
    void statedIf(bool condition, std::string_view name, const T& value, const Rule&... rule) {
        if (condition)
            write(name, value, rule...);
    }
    template <class T, class Default, class... Rule>
    void optional(std::string_view name, const T& value, const Default& usual,
                  const Rule&... rule) {
        statedIf(value != usual, name, value, rule...);
    }
    template <class T, class Default, class... Rule>
    void usual(std::string_view name, const T& value, const Default& usual, const Rule&... rule) {
        statedIf(isTmj() || value != usual, name, value, rule...);
    }

    /// Writes the list unless it is empty, with `item` for what is inside each item.
    template <class Items, class Item>
    void list(const ListName& name, const Items& items, Layout layout, Item&& item) {
        if (items.empty())
            return;
        beginList(name);
        for (const auto& each : items) {
            begin(name.item, layout);
            item(each);
            end();
        }
        end();
    }

private:
    void write(std::string_view name, const std::string& value) { text(name, value); }
    void write(std::string_view name, bool value) { flag(name, value); }
    void write(std::string_view name, const std::optional<Colour>& value) { colour(name, *value); }
    void write(std::string_view name, double value, Range range = {}) {
        number(name, value, range);
    }
    void write(std::string_view name, const std::optional<TileId>& value, Range range) {
        integer(name, value ? std::int64_t{*value} : -1, range);
    }
    template <class Whole>
    void write(std::string_view name, Whole value, Range range) {
        integer(name, static_cast<std::int64_t>(value), range);
    }
    template <class Enum>
    void write(std::string_view name, Enum value, Names names) {
        text(name, names[static_cast<std::size_t>(value)]);
    }

    std::string folder_;
    std::map<std::string, std::string> references_;
};

class ForeignOfItems;

void writeLevel(Target& out, const Level& level);
void writeTilesetFile(Target& out, const Tileset& tileset);
/// Opens the root of a Tiled file, of the type "map" or "tileset".
void beginTiledFile(Target& out, std::string_view type);
void writeTilesetRef(Target& out, const TilesetRef& ref, const ForeignOfItems& ofLevel);
void writeImage(Target& out, const ImageRef& image, const Foreign& foreign);

/// In .stile, `after` is the object that this one is drawn after, if their ids do not tell.
void writeObject(Target& out, const Object& object, std::optional<ObjectId> after = std::nullopt);

/// With those of unknown types from `foreign`; `part` says where in its owner the list is.
void writeProperties(Target& out, const Properties& properties, const Foreign& foreign,
                     std::string_view part = {});

/// Call it after the part's own values and before its own parts.
void writeForeign(Target& out, const Foreign& foreign, std::string_view part = {});
/// The same for the items of a list that may be long.
class ForeignOfItems {
public:
    explicit ForeignOfItems(const Foreign& foreign);

    /// `part()` is called only if the owner has anything.
    template <class Part>
    void write(Target& out, Part&& part) const {
        if (const auto found = byPart_.empty() ? byPart_.end() : byPart_.find(part());
            found != byPart_.end())
            writeForeign(out, found->second, found->first);
    }

private:
    std::map<std::string, Foreign> byPart_;
};

/// An item of a list that was kept whole, under the list's name for its items.
void writeForeignItem(Target& out, const ForeignItem& item, std::string_view name);

/// The size of an infinite level's chunks, which Tiled keeps among its editor settings.
Size chunkSizeIn(const Foreign& foreign);

} // namespace stile::io
