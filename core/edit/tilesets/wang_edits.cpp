#include "core/edit/tilesets/wang_edits.h"

#include "core/level/placement.h"

namespace stile {
namespace {

/// Passes each mark through `change(index, colour)`, and forgets the tiles that are left without.
template <class Change>
void remark(WangSet& set, Change&& change) {
    for (auto& [tile, marks] : set.tiles)
        for (std::size_t index = 0; index < marks.size(); ++index)
            marks[index] = static_cast<std::uint8_t>(change(index, marks[index]));
    std::erase_if(set.tiles, [](const auto& entry) { return entry.second == WangId{}; });
}

} // namespace

bool usesMark(WangSet::Type type, std::size_t index) {
    return type == WangSet::Type::Mixed || (index % 2 == 1) == (type == WangSet::Type::Corner);
}

Polygon wangRegion(WangSet::Type type, std::size_t index) {
    if (!usesMark(type, index))
        return {};
    // The top edge or the top right corner, about the tile's middle.
    const double inner = type == WangSet::Type::Mixed ? 1 / 6.0 : 0;
    Polygon region = index % 2 == 1 ? toPolygon({{inner, -0.5}, {0.5, -inner}})
                     : inner > 0    ? toPolygon({{-inner, -0.5}, {inner, -inner}})
                                    : Polygon{{-0.5, -0.5}, {0.5, -0.5}, {}};
    for (Vec2& point : region) {
        for (std::size_t turn = 0; turn < index / 2; ++turn)
            point = perpendicular(point);
        point += {0.5, 0.5};
    }
    return region;
}

Affine wangToPicture(const Level& level, Cell tile) {
    if (level.grid.orientation != Orientation::Isometric)
        return {};
    const Placement placed = placeCell(level, {}, tile);
    return (placed.toMap * Affine::scaling(placed.imageSize)).inverse() *
           level.grid.tilesToPixels();
}

void paintWang(WangSet& set, TileId tile, std::optional<Vec2> within, std::uint8_t colour) {
    WangId& marks = set.tiles[tile];
    for (std::size_t index = 0; index < marks.size(); ++index)
        if (within ? contains(wangRegion(set.type, index), *within) : usesMark(set.type, index))
            marks[index] = colour;
    if (marks == WangId{})
        set.tiles.erase(tile);
}

void addWangColour(WangSet& set, std::string name) {
    constexpr std::array<std::uint32_t, 12> choices{0xff4d4d, 0x3fa9ff, 0xffd633, 0x3ddc84,
                                                    0xd966ff, 0xff9933, 0x33e6e6, 0xff80bf,
                                                    0xb3e633, 0x8080ff, 0xffffff, 0x996633};
    const auto usesOf = [&](std::uint32_t hex) {
        return std::ranges::count_if(
            set.colours, [&](const WangColour& each) { return each.colour == Colour::rgb(hex); });
    };
    const std::uint32_t rarest =
        *std::ranges::min_element(choices, [&](auto a, auto b) { return usesOf(a) < usesOf(b); });
    if (set.colours.size() < mostWangColours)
        set.colours.push_back({.name = std::move(name), .colour = Colour::rgb(rarest)});
}

void removeWangColour(WangSet& set, std::uint8_t colour) {
    if (colour == 0 || colour > set.colours.size())
        return;
    set.colours.erase(set.colours.begin() + colour - 1);
    remark(set, [&](std::size_t, int mark) {
        return mark == colour ? 0 : mark > colour ? mark - 1 : mark;
    });
}

void setWangType(WangSet& set, WangSet::Type type) {
    set.type = type;
    remark(set, [&](std::size_t index, int mark) { return usesMark(type, index) ? mark : 0; });
}

} // namespace stile
