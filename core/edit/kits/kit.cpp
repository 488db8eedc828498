#include "core/edit/kits/kit.h"

#include "core/edit/commands/tileset_edits.h"
#include "core/level/building_fields.h"
#include "core/level/drawing_lists.h"

#include <fmt/core.h>

namespace stile {
namespace {

/// In files, in the order of KitPart. A hill's parts have fields of their own.
constexpr std::string_view partNames[] = {
    "stair_up",      "stair_down",   "steep_right",  "steep_left", "gentle_right", "gentle_left",
    "steep_nw",      "steep_ne",     "gentle_nw",    "gentle_ne",  "gentle_se",    "gentle_sw",
    "stair_support", "platform_top", "inner_corner", "cliff",      "cliff_shadow", "deck_x",
    "deck_y",        "beam_x",       "beam_y",       "rail_x",     "rail_y",       "near_rail",
    "pier_x",        "pier_y",       "deck_shadow"};
static_assert(std::size(partNames) == static_cast<std::size_t>(KitPart::HillTop));

/// No block is wider or higher, in tiles.
constexpr int largestBlock = 64;

using enum KitPart;
using enum Structure;
using enum View;

constexpr std::string_view mirrored = "Optional: without it, the one before is mirrored.";
constexpr std::string_view shade = "Optional: one half-clear tile, for the ground under the deck.";

constexpr PartInfo allParts[] = {
    {StairUp, Stair, TopDown, "Up",
     "Drag over a whole flight that climbs up the screen. Its middle rows and columns repeat."},
    {StairDown, Stair, TopDown, "Down",
     "Optional: a flight that climbs down the screen, seen from behind."},
    {SteepRight, Stair, TopDown, "Right, 1:1",
     "Drag over a whole flight that climbs one tile for each tile to the right, with its base."},
    {SteepLeft, Stair, TopDown, "Left, 1:1", mirrored},
    {GentleRight, Stair, TopDown, "Right, 1:2",
     "Optional: a whole flight that climbs one tile for every two to the right, with its base."},
    {GentleLeft, Stair, TopDown, "Left, 1:2", mirrored},
    {SteepNorthWest, Stair, Isometric, "Steps ↖", "Steps that climb one level within one tile."},
    {SteepNorthEast, Stair, Isometric, "Steps ↗", mirrored},
    {GentleNorthWest, Stair, Isometric, "Ramp ↖",
     "A ramp that climbs one level over two tiles: one image, or two tiles with the lower first."},
    {GentleNorthEast, Stair, Isometric, "Ramp ↗", mirrored},
    {GentleSouthEast, Stair, Isometric, "Ramp ↘", "The same ramp, climbing towards the viewer."},
    {GentleSouthWest, Stair, Isometric, "Ramp ↙", mirrored},
    {StairSupport, Stair, Isometric, "Support",
     "Optional: a block one level high, to stand under the upper steps."},

    {Top, Platform, TopDown, "Top",
     "Drag over the 3 × 3 tiles of a top with its edges, or click one."},
    {InnerCorners, Platform, TopDown, "Inner corners", "Optional: the 2 × 2 tiles round a hole."},
    {Cliff, Platform, TopDown, "Cliff face",
     "The face from its left end to its right. A platform is as high as this block."},
    {CliffShadow, Platform, TopDown, "Shadow",
     "Optional: three tiles, for the ground right of the rock, below it, and at their corner."},
    {Top, Platform, Isometric, "Top", "One flat tile, or the 3 × 3 tiles of a top with its edges."},
    {InnerCorners, Platform, Isometric, "Inner corners", "Optional: the 2 × 2 tiles round a hole."},
    {Cliff, Platform, Isometric, "Cliff block",
     "A block on one tile. A platform is as high as it is."},

    {DeckX, Bridge, TopDown, "Deck ↔",
     "A strip of deck from its far edge to its near one. The bridge is as wide as this block."},
    {DeckY, Bridge, TopDown, "Deck ↕", "A strip of deck from its left edge to its right."},
    {RailX, Bridge, TopDown, "Far rail", "Optional: a rail's left end, middle and right end."},
    {NearRail, Bridge, TopDown, "Near rail", "Optional: without it, the far rail is used."},
    {RailY, Bridge, TopDown, "Rail ↕", "Optional: a rail that runs up the screen."},
    {PierX, Bridge, TopDown, "Pier", "Optional: one image or a column of tiles."},
    {DeckShadow, Bridge, TopDown, "Shadow", shade},
    {DeckX, Bridge, Isometric, "Deck ↘", "One flat tile to walk on."},
    {DeckY, Bridge, Isometric, "Deck ↙", mirrored},
    {BeamX, Bridge, Isometric, "Beam ↘", "Optional: the slab under one tile of deck."},
    {BeamY, Bridge, Isometric, "Beam ↙", mirrored},
    {RailX, Bridge, Isometric, "Rail ↘", "Optional: one tile's length of rail."},
    {RailY, Bridge, Isometric, "Rail ↙", mirrored},
    {PierX, Bridge, Isometric, "Pier ↘", "Optional: what carries a deck that runs this way."},
    {PierY, Bridge, Isometric, "Pier ↙", mirrored},
    {DeckShadow, Bridge, Isometric, "Shadow", shade},

    {HillTop, Hill, Side, "Flat top", "Level ground. Drag over several to have them vary."},
    {HillFill, Hill, Side, "Fill",
     "What lies under the surface. Drag over several to have them vary."},
    {HillSlopes, Hill, Side, "Slopes",
     "Drag over slopes and, in a second row, the tiles that go beneath them. Each pick adds more. "
     "A slope needs its collision shape."}};

struct Counterparts {
    KitPart one;
    KitPart other;
    bool isometricOnly = false;
};
constexpr Counterparts counterparts[] = {{SteepRight, SteepLeft},
                                         {GentleRight, GentleLeft},
                                         {SteepNorthWest, SteepNorthEast},
                                         {GentleNorthWest, GentleNorthEast},
                                         {GentleSouthEast, GentleSouthWest},
                                         {DeckX, DeckY, true},
                                         {BeamX, BeamY, true},
                                         {RailX, RailY, true},
                                         {PierX, PierY, true}};

/// One entry of a tile's `parts`.
struct Role {
    std::string_view name;
    Point place;
};

std::vector<Role> rolesOf(const Tile& tile) {
    const std::vector<std::string_view> words = wordsIn(fields::parts.get(tile.properties));
    std::vector<Role> roles;
    int numbersRead = 0;
    for (const std::string_view word : words) {
        const std::vector<double> number = numbersIn(word);
        if (number.empty()) {
            roles.push_back({word, {}});
            numbersRead = 0;
        } else if (!roles.empty()) {
            (numbersRead++ == 0 ? roles.back().place.x : roles.back().place.y) =
                std::clamp(floorToInt(number.front()), 0, largestBlock - 1);
        }
    }
    return roles;
}

void setRoles(Tile& tile, const std::vector<Role>& roles) {
    std::string text;
    for (const Role& role : roles)
        text += fmt::format("{}{} {} {}", text.empty() ? "" : "; ", role.name, role.place.x,
                            role.place.y);
    if (text.empty())
        removeProperty(tile.properties, fields::parts.info.name);
    else
        fields::parts.set(tile.properties, std::move(text));
}

fields::Part hillFieldOf(KitPart part) {
    return static_cast<fields::Part>(static_cast<int>(part) - static_cast<int>(HillTop) + 1);
}

using Places = std::vector<std::pair<Point, Cell>>;

std::map<KitPart, Places> placesIn(const TilesetRef& ref) {
    std::map<KitPart, Places> found;
    std::map<KitPart, int> columns;
    for (const auto& [id, tile] : ref.tileset->tiles) {
        const Cell cell{ref.firstGid + id};
        for (const Role& role : rolesOf(tile)) {
            const auto* name = std::find(std::begin(partNames), std::end(partNames), role.name);
            if (name != std::end(partNames))
                found[static_cast<KitPart>(name - std::begin(partNames))].emplace_back(role.place,
                                                                                       cell);
        }
        const auto inHill = fields::part.get<fields::Part>(tile.properties);
        for (const KitPart part : {HillTop, HillFill, HillSlopes}) {
            if (inHill != hillFieldOf(part))
                continue;
            const int column = columns[part]++;
            found[part].emplace_back(Point{column, 0}, cell);
            if (const auto beneath = fields::beneath.find(tile.properties))
                found[part].emplace_back(Point{column, 1},
                                         Cell{ref.firstGid + static_cast<TileId>(*beneath)});
        }
    }
    return found;
}

Stamp blockOf(const Places& places) {
    IntRect area = IntRect::at({}, {1, 1});
    for (const auto& place : places)
        area = area.united(IntRect::at(place.first, {1, 1}));
    Stamp block{area.size(), {}};
    block.cells.resize(static_cast<std::size_t>(area.width()) * area.height());
    for (const auto& [at, cell] : places)
        block.cells[at.y * area.width() + at.x] = cell;
    return block;
}

void withdraw(Tileset& tileset, KitPart part) {
    for (auto& [id, tile] : tileset.tiles) {
        if (part < HillTop) {
            std::vector<Role> roles = rolesOf(tile);
            const std::string_view name = partNames[static_cast<std::size_t>(part)];
            if (std::erase_if(roles, [&](const Role& role) { return role.name == name; }) > 0)
                setRoles(tile, roles);
        } else if (fields::part.get<fields::Part>(tile.properties) == hillFieldOf(part)) {
            removeProperty(tile.properties, fields::part.info.name);
            removeProperty(tile.properties, fields::beneath.info.name);
        }
    }
}

void cast(Tileset& tileset, std::uint32_t firstGid, KitPart part, const Stamp& block) {
    const IntRect limit = IntRect::at({}, {largestBlock, part == HillSlopes ? 1 : largestBlock});
    IntRect::at({}, block.size).intersected(limit).forEach([&](Point place) {
        if (block.at(place).empty())
            return;
        Tile& tile = tileset.tiles[block.at(place).gid() - firstGid];
        if (part < HillTop) {
            std::vector<Role> roles = rolesOf(tile);
            roles.push_back({partNames[static_cast<std::size_t>(part)], place});
            setRoles(tile, roles);
            return;
        }
        fields::part.set(tile.properties, hillFieldOf(part));
        const Cell beneath = block.size.height > 1 ? block.at({place.x, 1}) : Cell{};
        if (part == HillSlopes && !beneath.empty())
            fields::beneath.set(tile.properties, beneath.gid() - firstGid);
    });
}

} // namespace

std::vector<PartInfo> partsOf(Structure structure, View view) {
    std::vector<PartInfo> parts;
    std::copy_if(
        std::begin(allParts), std::end(allParts), std::back_inserter(parts),
        [&](const PartInfo& info) { return info.structure == structure && info.view == view; });
    return parts;
}

Kit::Kit(const Level& level) : view_(viewOf(level)) {
    for (const TilesetRef& ref : level.tilesets)
        for (const auto& [part, places] : placesIn(ref))
            assigned_[static_cast<std::size_t>(part)] = blockOf(places);
    const bool isometric = level.grid.orientation == Orientation::Isometric;
    // Structures are laid out along two straight axes, which other grids do not have.
    if (!isometric && level.grid.orientation != Orientation::Orthogonal)
        return;
    usable_ = assigned_;
    const auto usable = [&](KitPart part) -> Stamp& {
        return usable_[static_cast<std::size_t>(part)];
    };
    const auto mirror = [&](KitPart to, KitPart from) {
        if (has(to))
            return;
        // An isometric part's tiles run along the map's axes, so their order stays.
        usable(to) = isometric ? usable(from) : turned(usable(from), Turn::FlipX);
        for (Cell& cell : usable(to).cells)
            cell = isometric ? turned(cell, Turn::FlipX) : cell;
    };
    for (const Counterparts& pair : counterparts) {
        if (isometric || !pair.isometricOnly) {
            mirror(pair.one, pair.other);
            mirror(pair.other, pair.one);
        }
    }
    for (const auto& [part, standIn] : {std::pair{StairDown, StairUp}, std::pair{NearRail, RailX}})
        if (!has(part))
            usable(part) = usable(standIn);
}

bool Kit::plays(Cell cell, KitPart part) const {
    const std::vector<Cell>& cells = assigned(part).cells;
    return !cell.empty() && std::ranges::find(cells, Cell{cell.gid()}) != cells.end();
}

std::optional<Structure> Kit::structureOf(Cell cell) const {
    for (const PartInfo& info : allParts)
        if (info.view == view_ && plays(cell, info.part))
            return info.structure;
    return std::nullopt;
}

void assignPart(Level& level, KitPart part, const Stamp& block) {
    const auto any = std::ranges::find_if(block.cells, [](Cell cell) { return !cell.empty(); });
    const std::uint32_t gid = any == block.cells.end() ? 0 : any->gid();
    // Earlier tilesets are overruled, and so can stay as their files have them.
    for (std::size_t index = level.tilesets.size(); index-- > 0;) {
        const std::uint32_t firstGid = level.tilesets[index].firstGid;
        const bool owns = gid >= firstGid;
        editTileset(level, index, [&](Tileset& tileset) {
            if (!owns || part != HillSlopes)
                withdraw(tileset, part);
            if (owns)
                cast(tileset, firstGid, part, block);
        });
        if (owns)
            return;
    }
}

int sliceFor(int index, int count, int size) {
    if (size <= 1 || (index == 0 && count > 1))
        return 0;
    if (index == count - 1 && count > 1)
        return size - 1;
    return size == 2 ? index % 2 : 1 + std::max(0, index - 1) % (size - 2);
}

} // namespace stile
