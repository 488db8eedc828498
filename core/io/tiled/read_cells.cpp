#include "core/base/text.h"
#include "core/io/cell_text.h"
#include "core/io/tiled/cells.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

[[noreturn]] void refuseCount(const Node& data, std::string_view layerName, const IntRect& area,
                              std::string_view found) {
    data.refuse(fmt::format("the layer {} needs {} x {} cells here, but {}", quote(layerName),
                            area.width(), area.height(), found));
}

/// An element's text, without a copy unless a comment or CDATA has split it.
std::string_view textOf(const Node& data, std::string& joined) {
    if (data.kind() == Node::Kind::Array && !data.children().empty())
        data.children().front().mustBe("a tile's number");
    if (!data.isXml())
        return data.kind() == Node::Kind::Array ? "[]" : data.text();
    const auto isText = [](const Node& child) { return child.kind() == Node::Kind::Text; };
    const auto children = data.children();
    if (std::ranges::count_if(children, isText) == 1)
        return std::ranges::find_if(children, isText)->text();
    return joined = data.content();
}

class CsvScanner {
public:
    CsvScanner(std::string_view text, const Node& data, std::string_view layerName)
        : at_(text.data()), end_(text.data() + text.size()), data_(data), layerName_(layerName) {}

    /// Returns how many cells there were, which is fewer only at the end of the text.
    std::size_t readRow(std::span<Cell> row, Point first) {
        const char* at = at_;
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (end_ - at >= 8) {
                const Digits digits = scanDigits(at);
                if (digits.count > 0 && digits.count < 8 && at[digits.count] == ',') {
                    row[i].bits = digits.value;
                    at += digits.count + 1;
                    continue;
                }
            }
            at_ = at;
            if (atEnd())
                return i;
            row[i] = readSlowly({first.x + static_cast<int>(i), first.y});
            at = at_;
        }
        at_ = at;
        return row.size();
    }

    bool atEnd() {
        while (at_ != end_ && (*at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t'))
            ++at_;
        return at_ == end_;
    }

private:
    Cell readSlowly(Point position) {
        const std::string_view rest(at_, end_);
        Cell cell;
        const auto [after, error] = std::from_chars(at_, end_, cell.bits);
        at_ = after;
        // Some scripts write every number with a point.
        if (std::string_view(at_, end_).starts_with(".0"))
            at_ += 2;
        if (error != std::errc() || (!atEnd() && *at_++ != ','))
            data_.refuse(fmt::format("cell {},{} of the layer {} must be a tile's number, not {}",
                                     position.x, position.y, quote(layerName_),
                                     quote(rest.substr(0, rest.find(',')))));
        return cell;
    }

    const char* at_;
    const char* end_;
    const Node& data_;
    std::string_view layerName_;
};

void decodeElements(const Node& data, const IntRect& area, std::string_view layerName,
                    TileGrid& cells) {
    const std::vector<const Node*> tiles = data.list(lists::tiles);
    if (std::ssize(tiles) != cellCount(area.size()))
        refuseCount(data, layerName, area, fmt::format("has {}", tiles.size()));
    auto next = tiles.begin();
    area.forEach([&](Point position) {
        if (const Node* gid = (*next++)->value("gid"))
            cells.set(position, {static_cast<std::uint32_t>(gid->integer(ranges::gid))});
    });
}

void decodeBase64(const StoredCells& stored, const StoredCells::Block& block, TileGrid& cells) {
    const Node& data = *block.data;
    const IntRect& area = block.area;
    std::string joined;
    const std::optional<std::string> bytes = fromBase64(textOf(data, joined));
    if (!bytes)
        data.refuse(
            fmt::format("the cells of the layer {} are not base64", quote(stored.layerName)));
    const auto count = static_cast<std::size_t>(cellCount(area.size()));
    const std::optional<Compression> method = compressionOf(stored.encoding);
    if (!method && bytes->size() != count * sizeof(Cell))
        refuseCount(data, stored.layerName, area,
                    fmt::format("has {} bytes, at 4 to a cell", bytes->size()));
    // Left uninitialised, so that a false size costs no memory.
    const auto buffer = std::make_unique_for_overwrite<std::byte[]>(count * sizeof(Cell));
    const std::span<std::byte> raw(buffer.get(), count * sizeof(Cell));
    if (!method)
        std::memcpy(raw.data(), bytes->data(), raw.size());
    else if (!decompress(*method, *bytes, raw))
        refuseCount(data, stored.layerName, area,
                    "its compressed data is damaged or of another size");
    const auto width = static_cast<std::size_t>(area.width());
    const auto* row = reinterpret_cast<const Cell*>(raw.data());
    for (int y = area.min.y; y < area.max.y; ++y, row += width)
        cells.writeRow({area.min.x, y}, {row, width});
}

CellEncoding readEncoding(const Node& node) {
    const Node* encoding = node.value("encoding");
    const Node* compression = node.value("compression");
    const bool compressed = compression && !compression->text().empty();
    if (!encoding || encoding->text().empty())
        return node.isXml() ? CellEncoding::Xml : CellEncoding::Csv;
    if (encoding->choice(names::of("csv", "base64")) == 0)
        return CellEncoding::Csv;
    if (!compressed)
        return CellEncoding::Base64;
    constexpr auto first = static_cast<std::size_t>(CellEncoding::Gzip);
    return static_cast<CellEncoding>(first +
                                     compression->choice(Names(names::encoding).subspan(first)));
}

bool holdsNothing(const Node& data) {
    const auto isBlank = [](const Node& child) {
        return child.kind() == Node::Kind::Attribute ||
               (child.kind() == Node::Kind::Text && trimmed(child.text()).empty());
    };
    return data.hasChildren() && std::ranges::all_of(data.children(), isBlank);
}

} // namespace

StoredCells findTiledCells(const Source& source, const Node& layer, const Level& level,
                           Foreign& foreign) {
    StoredCells stored{layer.text("name"), lowestGid(level)};
    const Node* holder = layer.isXml() ? layer.part("data") : &layer;
    if (!holder)
        return stored;
    stored.encoding = readEncoding(*holder);
    const auto add = [&](const Node& sized, const Node& data, Size size) {
        const IntRect area =
            IntRect::at({sized.integer("x", 0, ranges::cell), sized.integer("y", 0, ranges::cell)},
                        {sized.integer("width", size.width, ranges::cellCount),
                         sized.integer("height", size.height, ranges::cellCount)});
        if (!encloses(cellsWithinReach(level.grid), area))
            sized.refuse(fmt::format("these cells are further from the origin than the limit of {} "
                                     "cells or {} pixels",
                                     limits::cellReach, limits::pixelReach));
        // A thin strip takes as much memory as the chunks that it crosses.
        const Size least{std::max(area.width(), 16), std::max(area.height(), 16)};
        source.loader.reserveCells(cellCount(least), sized);
        if (!area.empty())
            stored.blocks.push_back({&data, area});
        return area.min;
    };
    const std::vector<const Node*> chunks = holder->list(lists::chunks);
    for (const Node* chunk : chunks) {
        const Point corner =
            add(*chunk, layer.isXml() ? *chunk : chunk->required("data"),
                {static_cast<int>(chunk->required("width").integer(ranges::cellCount)),
                 static_cast<int>(chunk->required("height").integer(ranges::cellCount))});
        if (layer.isXml())
            chunk->list(lists::tiles);
        keepForeignOfItem(source, *chunk, foreign, [&] { return chunkPart(corner); });
    }
    const Node* whole = layer.isXml() ? holder : layer.value("data");
    if (chunks.empty() && whole && !(level.infinite && holdsNothing(*whole)))
        add(layer, *whole, level.grid.size);
    else if (chunks.empty() && !level.infinite)
        layer.required("data");
    if (layer.isXml()) {
        holder->list(lists::tiles);
        keepForeign(source, *holder, foreign, "data");
    }
    return stored;
}

void decodeCsv(const Node& data, const IntRect& area, std::string_view layerName, TileGrid& cells) {
    std::string joined;
    std::string_view text = textOf(data, joined);
    if (!data.isXml()) {
        if (data.kind() == Node::Kind::String || !text.starts_with('[') || !text.ends_with(']'))
            data.mustBe("a list of numbers");
        text = text.substr(1, text.size() - 2);
    }
    CsvScanner scanner(text, data, layerName);
    std::vector<Cell> row(static_cast<std::size_t>(area.width()));
    for (int y = area.min.y; y < area.max.y; ++y) {
        const std::size_t count = scanner.readRow(row, {area.min.x, y});
        if (count < row.size())
            refuseCount(data, layerName, area,
                        fmt::format("has {}", row.size() * (y - area.min.y) + count));
        cells.writeRow({area.min.x, y}, row);
    }
    if (!scanner.atEnd())
        refuseCount(data, layerName, area, "has more");
}

TileGrid decodeTiledCells(const StoredCells& stored) {
    TileGrid cells;
    for (const StoredCells::Block& block : stored.blocks) {
        if (stored.encoding == CellEncoding::Csv)
            decodeCsv(*block.data, block.area, stored.layerName, cells);
        else if (stored.encoding == CellEncoding::Xml)
            decodeElements(*block.data, block.area, stored.layerName, cells);
        else
            decodeBase64(stored, block, cells);
    }
    if (stored.lowestGid > 1)
        cells.forEach([&](Point, Cell cell) {
            checkHasTileset(stored.lowestGid, cell, *stored.blocks[0].data);
        });
    return cells;
}

std::uint32_t lowestGid(const Level& level) {
    return level.tilesets.empty() ? Cell::allFlags : level.tilesets.front().firstGid;
}

void checkHasTileset(std::uint32_t lowestGid, Cell cell, const Node& where) {
    if (!cell.empty() && cell.gid() < lowestGid)
        where.refuse(fmt::format("tile {} is in none of the map's tilesets", cell.gid()));
}

} // namespace stile::io
