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

TextPieces encodeCsv(const TileGrid& cells, const IntRect& area) {
    static const CellSpeller speller(',', "0,");
    TextPieces text;
    std::vector<Cell> row(static_cast<std::size_t>(area.width()));
    std::string line(row.size() * CellSpeller::room + 1, '\n');
    for (int y = area.min.y; y < area.max.y; ++y) {
        cells.readRow({area.min.x, y}, row);
        char* out = line.data() + 1;
        for (const Cell cell : row)
            out = speller.put(out, cell);
        text.append({line.data(), y + 1 < area.max.y ? out : out - 1});
    }
    return text;
}

TextPieces encodeElements(const TileGrid& cells, const IntRect& area) {
    TextPieces text;
    area.forEach([&](Point position) {
        const Cell cell = cells.at(position);
        if (cell.bits == 0)
            text.append("\n   <tile/>");
        else
            text.append(fmt::format("\n   <tile gid=\"{}\"/>", cell.bits));
    });
    return text;
}

TextPieces encodeBase64(const TileGrid& cells, const IntRect& area, CellEncoding encoding) {
    std::vector<Cell> all(static_cast<std::size_t>(cellCount(area.size())));
    const auto width = static_cast<std::size_t>(area.width());
    for (int y = 0; y < area.height(); ++y)
        cells.readRow(area.min + Point{0, y}, std::span(all).subspan(y * width, width));
    const std::string_view bytes(reinterpret_cast<const char*>(all.data()),
                                 all.size() * sizeof(Cell));
    const std::optional<Compression> method = compressionOf(encoding);
    return {{method ? toBase64(compress(*method, bytes)) : toBase64(bytes)}};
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

void writeData(Target& out, const TextPieces& text, CellEncoding encoding) {
    const bool isBase64 = encoding >= CellEncoding::Base64;
    if (out.isXml()) {
        if (isBase64)
            out.verbatim("\n" + std::string(out.indent()));
        out.pieces(text);
    } else if (isBase64) {
        out.literal("data", "\"");
        out.pieces(text);
        out.verbatim("\"");
    } else {
        out.beginList({"data", ""});
        out.pieces(text);
        out.end();
    }
}

} // namespace

CellBlocks encodeTiledCells(const TileLayer& layer, const Level& level, FileFormat format,
                            Size chunkSize) {
    const CellEncoding encoding = encodingIn(format, layer);
    CellBlocks blocks;
    for (const IntRect& area :
         level.infinite ? paintedChunks(layer.cells, chunkSize) : std::vector{level.grid.cells()}) {
        if (area.empty())
            blocks.push_back({area, {}});
        else if (encoding == CellEncoding::Csv)
            blocks.push_back({area, encodeCsv(layer.cells, area)});
        else if (encoding == CellEncoding::Xml)
            blocks.push_back({area, encodeElements(layer.cells, area)});
        else
            blocks.push_back({area, encodeBase64(layer.cells, area, encoding)});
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
    const CellEncoding encoding = encodingIn(out.format, *layer.as<TileLayer>());
    if (out.isXml()) {
        out.begin("data");
        writeEncoding(out, encoding);
    }
    writeForeign(out, layer.foreign, "data");
    if (level.infinite) {
        out.beginList(lists::chunks);
        for (const CellBlock& block : blocks) {
            out.begin(lists::chunks.item);
            writeArea(out, block.area);
            writeData(out, block.text, encoding);
            out.end();
        }
        out.end();
    } else {
        writeData(out, blocks.front().text, encoding);
    }
    if (out.isXml())
        out.end();
}

} // namespace stile::io
