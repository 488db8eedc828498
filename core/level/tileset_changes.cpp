#include "core/level/tileset_changes.h"

#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"
#include "core/level/object_template.h"
#include "core/level/tile_cursor.h"

namespace stile {
namespace {

/// What a tile's id becomes when the same grid of pictures gets another number of columns.
struct Regrid {
    TileId oldColumns = 0;
    TileId newColumns = 0;

    Regrid(const Tileset& was, const Tileset& is) {
        if (was.tileSize == is.tileSize && was.margin == is.margin && was.spacing == is.spacing) {
            oldColumns = static_cast<TileId>(was.sheetSize().width);
            newColumns = static_cast<TileId>(is.sheetSize().width);
        }
    }
    bool moves() const { return oldColumns != 0 && newColumns != 0 && oldColumns != newColumns; }
    std::optional<TileId> operator()(TileId id) const {
        if (!moves())
            return id;
        if (id % oldColumns >= newColumns)
            return std::nullopt;
        return id / oldColumns * newColumns + id % oldColumns;
    }
};

template <class Value>
void rekey(std::map<TileId, Value>& byTile, const NewTileId& newId) {
    std::map<TileId, Value> moved;
    for (auto& [id, value] : byTile)
        if (const auto to = newId(id))
            moved.emplace(*to, std::move(value));
    byTile = std::move(moved);
}

/// Follows the fields that name other tiles of the tileset.
void renameInFields(Properties& properties, const NewTileId& newId) {
    if (const auto beneath = fields::beneath.find(properties)) {
        if (const auto id = newId(static_cast<TileId>(*beneath)); !id)
            removeProperty(properties, fields::beneath.info.name);
        else if (*id != *beneath)
            fields::beneath.set(properties, *id);
    }
    const std::vector<Attachment> children = attachmentsIn(fields::attachments.get(properties));
    std::vector<Attachment> keptChildren;
    for (const Attachment& child : children)
        if (const auto id = newId(child.tile))
            keptChildren.emplace_back(child).tile = *id;
    if (keptChildren != children)
        fields::attachments.set(properties, toText(keptChildren));
    const std::vector<double> plants = numbersIn(fields::scatter.get(properties));
    std::vector<double> keptPlants;
    for (const double plant : plants)
        if (const auto id = plant < 0 ? std::nullopt : newId(static_cast<TileId>(plant)))
            keptPlants.push_back(*id);
    if (keptPlants != plants)
        fields::scatter.set(properties, toText(keptPlants));
}

} // namespace

void renumberTiles(Level& level, const std::function<std::uint32_t(std::uint32_t)>& newGid) {
    const auto renumbered = [&](Cell cell) {
        const std::uint32_t gid = cell.empty() ? 0 : newGid(cell.gid());
        return gid == 0 ? Cell{} : Cell{cell.flags() | gid};
    };
    forEachLayer(level.layers, [&](Layer& layer) {
        if (auto* tiles = layer.as<TileLayer>()) {
            const TileGrid old = tiles->cells;
            TileWriter cells(tiles->cells);
            old.forEach([&](Point at, Cell cell) { cells.set(at, renumbered(cell)); });
        }
        auto* content = layer.as<ObjectLayer>();
        if (!content)
            return;
        const ObjectList before = content->objects;
        for (auto each = before.begin(); each != before.end(); ++each) {
            const Cell cell = renumbered(each->cell);
            if (cell.empty() && !each->cell.empty()) {
                content->objects.eraseAt(each.slot());
                continue;
            }
            if (cell != each->cell)
                content->objects.editAt(each.slot()).cell = cell;
            if (const auto& link = each->templateLink;
                link && renumbered(link->base.cell) != link->base.cell) {
                auto copy = std::make_shared<TemplateLink>(*link);
                copy->base.cell = renumbered(link->base.cell);
                content->objects.editAt(each.slot()).templateLink = std::move(copy);
            }
        }
    });
}

void renameTiles(Tileset& tileset, const NewTileId& newId) {
    const auto follow = [&](std::optional<TileId>& id) { id = id ? newId(*id) : id; };
    rekey(tileset.tiles, newId);
    for (auto& [id, tile] : tileset.tiles) {
        for (AnimationFrame& frame : tile.animation)
            frame.tile = newId(frame.tile).value_or(id);
        renameInFields(tile.properties, newId);
    }
    for (WangSet& set : tileset.wangSets) {
        rekey(set.tiles, newId);
        follow(set.icon);
        for (WangColour& colour : set.colours)
            follow(colour.icon);
    }
    for (const TileId id : std::exchange(tileset.displayOrder, {}))
        if (const auto to = newId(id))
            tileset.displayOrder.push_back(*to);
}

std::string originOf(const Tileset& tileset) {
    const auto* file = std::get_if<FilePath>(findProperty(tileset.properties, originProperty));
    return file && tileset.source.empty() ? file->path : std::string();
}

void editTileset(Level& level, std::size_t index, const std::function<void(Tileset&)>& change) {
    const Tileset& before = *level.tilesets.at(index).tileset;
    Tileset edited = before;
    change(edited);
    if (edited == before)
        return;
    if (!edited.source.empty())
        setProperty(edited.properties, originProperty, FilePath{std::exchange(edited.source, {})});
    if (const Regrid regrid(before, edited); regrid.moves())
        renameTiles(edited, regrid);
    replaceTileset(level, index, std::move(edited));
}

void replaceTileset(Level& level, std::size_t index, Tileset tileset) {
    std::vector<TilesetRef>& refs = level.tilesets;
    const Regrid regrid(*refs.at(index).tileset, tileset);
    const std::uint32_t first = refs[index].firstGid;
    const std::uint32_t next = index + 1 < refs.size() ? refs[index + 1].firstGid : Cell::turn120;
    const std::uint32_t shift = std::max(first + tileset.idLimit(), next) - next;
    refs[index].tileset = Shared<Tileset>(std::move(tileset));
    for (std::size_t later = index + 1; later < refs.size(); ++later)
        refs[later].firstGid += shift;
    if (shift == 0 && !regrid.moves())
        return;
    renumberTiles(level, [&](std::uint32_t gid) -> std::uint32_t {
        if (gid < first || gid >= next)
            return gid < first ? gid : gid + shift;
        const auto id = regrid(gid - first);
        return id ? first + *id : 0;
    });
}

} // namespace stile
