#include "core/base/parallel.h"
#include "core/io/cell_text.h"
#include "core/io/tiled/cells.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

/// JSON has no form with an element for each cell.
CellEncoding encodingIn(FileFormat format, const TileLayer& layer) {
    return format == FileFormat::Tmj && layer.encoding == CellEncoding::Xml ? CellEncoding::Csv
                                                                            : layer.encoding;
}

/// Each row starts a line, and the last ends in a comma too.
std::string spellCsv(const TileGrid& cells, const IntRect& area) {
    static const CellSpeller speller(',', "0,");
    std::vector<Cell> row(static_cast<std::size_t>(area.width()));
    const auto text = std::make_unique_for_overwrite<char[]>((row.size() * CellSpeller::room + 1) *
                                                             area.height());
    char* out = text.get();
    for (int y = area.min.y; y < area.max.y; ++y) {
        cells.readRow({area.min.x, y}, row);
        *out++ = '\n';
        for (const Cell cell : row)
            out = speller.put(out, cell);
    }
    return {text.get(), out};
}

std::string spellElements(const TileGrid& cells, const IntRect& area) {
    std::string text;
    area.forEach([&](Point position) {
        if (const Cell cell = cells.at(position); cell.bits == 0)
            text += "\n   <tile/>";
        else
            text += fmt::format("\n   <tile gid=\"{}\"/>", cell.bits);
    });
    return text;
}

void writeBands(Target& out, const TileGrid& cells, const IntRect& area, CellEncoding encoding) {
    if (area.empty())
        return;
    const int rows = std::max(1, 32'768 / area.width());
    const auto count = static_cast<std::size_t>((area.height() + rows - 1) / rows);
    const auto spell = [&](std::size_t index) {
        const Point first = area.min + Point{0, static_cast<int>(index) * rows};
        const IntRect band = IntRect::at(first, {area.width(), rows}).intersected(area);
        if (encoding == CellEncoding::Xml)
            return spellElements(cells, band);
        std::string text = spellCsv(cells, band);
        if (index + 1 == count)
            text.pop_back();
        return text;
    };
    streamInOrder(count, spell, [&](std::size_t, const std::string& text) { out.verbatim(text); });
}

std::string encodeBase64(const TileGrid& cells, const IntRect& area, CellEncoding encoding) {
    std::vector<Cell> all(static_cast<std::size_t>(cellCount(area.size())));
    const auto width = static_cast<std::size_t>(area.width());
    for (int y = 0; y < area.height(); ++y)
        cells.readRow(area.min + Point{0, y}, std::span(all).subspan(y * width, width));
    const std::string_view bytes(reinterpret_cast<const char*>(all.data()),
                                 all.size() * sizeof(Cell));
    const std::optional<Compression> method = compressionOf(encoding);
    return method ? toBase64(compress(*method, bytes)) : toBase64(bytes);
}

/// The chunks of the given size that hold something, by row and then column.
std::vector<IntRect> paintedChunks(const TileGrid& cells, Size size) {
    const auto start = [](int at, int side) { return at - (at % side + side) % side; };
    std::set<std::pair<int, int>> corners;
    IntRect last;
    cells.forEach([&](Point cell, Cell) {
        if (last.contains(cell))
            return;
        last = IntRect::at({start(cell.x, size.width), start(cell.y, size.height)}, size);
        corners.emplace(last.min.y, last.min.x);
    });
    std::vector<IntRect> areas;
    areas.reserve(corners.size());
    for (const auto& [y, x] : corners)
        areas.push_back(IntRect::at({x, y}, size));
    return areas;
}

void writeArea(Target& out, const IntRect& area) {
    out.integer("x", area.min.x);
    out.integer("y", area.min.y);
    out.integer("width", area.width());
    out.integer("height", area.height());
}

void writeEncoding(Target& out, CellEncoding encoding) {
    if (encoding >= CellEncoding::Base64)
        out.text("encoding", "base64");
    else if (encoding == CellEncoding::Csv && out.isXml())
        out.text("encoding", "csv");
    if (compressionOf(encoding))
        out.text("compression", names::encoding[static_cast<std::size_t>(encoding)]);
}

void writeData(Target& out, const TileGrid& cells, const CellBlock& block, CellEncoding encoding) {
    if (encoding < CellEncoding::Base64) {
        out.beginList({"data", ""});
        writeBands(out, cells, block.area, encoding);
        out.end();
    } else if (out.isXml()) {
        out.verbatim("\n");
        out.verbatim(out.indent());
        out.verbatim(block.base64);
    } else {
        out.literal("data", "\"");
        out.verbatim(block.base64);
        out.verbatim("\"");
    }
}

} // namespace

CellBlocks prepareTiledCells(const TileLayer& layer, const Level& level, Size chunkSize) {
    CellBlocks blocks;
    for (const IntRect& area :
         level.infinite ? paintedChunks(layer.cells, chunkSize) : std::vector{level.grid.cells()}) {
        const bool isBase64 = layer.encoding >= CellEncoding::Base64 && !area.empty();
        blocks.push_back({area, isBase64 ? encodeBase64(layer.cells, area, layer.encoding) : ""});
    }
    return blocks;
}

void writeTiledCellHeader(Target& out, const TileLayer& layer, const CellBlocks& blocks,
                          const Level& level) {
    if (level.infinite && !out.isXml()) {
        IntRect all;
        for (const CellBlock& block : blocks)
            all = all.united(block.area);
        out.integer("startx", all.min.x);
        out.integer("starty", all.min.y);
        out.integer("width", std::min(all.width(), limits::cellReach));
        out.integer("height", std::min(all.height(), limits::cellReach));
    } else {
        out.integer("width", level.grid.size.width);
        out.integer("height", level.grid.size.height);
    }
    if (!out.isXml())
        writeEncoding(out, encodingIn(out.format, layer));
}

void writeTiledCells(Target& out, const Layer& layer, const CellBlocks& blocks,
                     const Level& level) {
    const TileLayer& tiles = *layer.as<TileLayer>();
    const CellEncoding encoding = encodingIn(out.format, tiles);
    if (out.isXml()) {
        out.begin("data");
        writeEncoding(out, encoding);
    }
    writeForeign(out, layer.foreign, "data");
    if (level.infinite) {
        const ForeignOfItems unknown(layer.foreign);
        out.beginList(lists::chunks);
        for (const CellBlock& block : blocks) {
            out.begin(lists::chunks.item);
            writeArea(out, block.area);
            unknown.write(out, [&] { return chunkPart(block.area.min); });
            writeData(out, tiles.cells, block, encoding);
            out.end();
        }
        out.end();
    } else {
        writeData(out, tiles.cells, blocks.front(), encoding);
    }
    if (out.isXml())
        out.end();
}

} // namespace stile::io
