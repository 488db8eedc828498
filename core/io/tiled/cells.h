#pragma once

#include "core/io/codecs.h"
#include "core/io/map/reading.h"
#include "core/io/map/writing.h"

/// A tile layer's cells in TMX and TMJ.
namespace stile::io {

/// Cells that have been found and counted against the limits, but not yet decoded.
struct StoredCells {
    struct Block {
        const Node* data;
        IntRect area;
    };

    std::string_view layerName;
    std::uint32_t lowestGid;
    CellEncoding encoding = CellEncoding::Csv;
    std::vector<Block> blocks;
};

StoredCells findTiledCells(const Source& source, const Node& layer, const Level& level,
                           Foreign& foreign);
TileGrid decodeTiledCells(const StoredCells& stored);

/// Decimal cells with commas, as in a packed JSON array or an element's text.
void decodeCsv(const Node& data, const IntRect& area, std::string_view layerName, TileGrid& cells);

std::uint32_t lowestGid(const Level& level);
/// Refuses a cell whose number is below every tileset's, as Tiled does.
void checkHasTileset(std::uint32_t lowestGid, Cell cell, const Node& where);

/// The whole of a layer, or one chunk of an infinite one.
struct CellBlock {
    IntRect area;
    std::string base64; ///< Empty for the encodings that are written as they are spelled.
};
using CellBlocks = std::vector<CellBlock>;

/// `chunkSize` is for infinite levels. Safe on any thread.
CellBlocks prepareTiledCells(const TileLayer& layer, const Level& level, Size chunkSize);

/// The size and encoding, which go among the layer's values, and then the cells.
void writeTiledCellHeader(Target& out, const TileLayer& layer, const CellBlocks& blocks,
                          const Level& level);
void writeTiledCells(Target& out, const Layer& layer, const CellBlocks& blocks, const Level& level);

/// Nothing for an encoding without compression.
inline std::optional<Compression> compressionOf(CellEncoding encoding) {
    if (encoding < CellEncoding::Gzip)
        return std::nullopt;
    return static_cast<Compression>(static_cast<int>(encoding) -
                                    static_cast<int>(CellEncoding::Gzip));
}

} // namespace stile::io
