#pragma once

#include "core/base/shared.h"
#include "core/geometry/rect.h"
#include "core/level/cell.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace stile {

/// An endless field of cells, empty wherever nothing was set. Copies share their chunks, so a copy
/// costs little and an edit costs the chunks that it touches.
class TileGrid {
public:
    static constexpr int chunkSide = 32;
    static constexpr IntRect everywhere{{-(1 << 30), -(1 << 30)}, {1 << 30, 1 << 30}};
    /// Row by row.
    using Chunk = std::array<Cell, chunkSide * chunkSide>;

    static constexpr Point chunkOf(Point cell) { return {cell.x >> 5, cell.y >> 5}; }
    static constexpr IntRect cellsOf(Point chunk) {
        return IntRect::at({chunk.x * chunkSide, chunk.y * chunkSide}, {chunkSide, chunkSide});
    }
    static constexpr int indexInChunk(Point cell) {
        return (cell.y & (chunkSide - 1)) * chunkSide + (cell.x & (chunkSide - 1));
    }

    Cell at(Point cell) const {
        const Chunk* found = chunk(chunkOf(cell));
        return found ? (*found)[indexInChunk(cell)] : Cell{};
    }
    void set(Point cell, Cell value);
    /// The chunks that it covers whole share one copy.
    void fill(const IntRect& area, Cell value);

    /// A run of cells to the right of and including `first`.
    void readRow(Point first, std::span<Cell> cells) const;
    void writeRow(Point first, std::span<const Cell> cells);

    /// Null where nothing was ever set.
    const Chunk* chunk(Point position) const;
    /// Created if absent. The reference lasts until the grid is copied.
    Chunk& editChunk(Point position);

    /// Those that exist and touch `area`.
    void forEachChunkIn(const IntRect& area,
                        const std::function<void(Point, const Chunk&)>& visit) const;
    /// The chunks that exist, by row and then column.
    std::vector<Point> chunkPositions() const;

    bool empty() const;
    /// The smallest rectangle around the cells that are not empty.
    IntRect bounds() const;

    /// Calls `visit(Point, Cell)` for the cells of `area` that are not empty, chunk by chunk.
    template <class Visit>
    void forEachIn(const IntRect& area, Visit&& visit) const {
        forEachChunkIn(area, [&](Point position, const Chunk& cells) {
            cellsOf(position).intersected(area).forEach([&](Point cell) {
                if (const Cell value = cells[indexInChunk(cell)]; !value.empty())
                    visit(cell, value);
            });
        });
    }
    template <class Visit>
    void forEach(Visit&& visit) const {
        forEachIn(everywhere, visit);
    }

    /// For each chunk that differs from `other`'s, the smallest rectangle around the difference.
    std::vector<IntRect> differences(const TileGrid& other) const;

    bool operator==(const TileGrid& other) const;

private:
    static constexpr int regionSide = 16;
    struct Region {
        Point position;
        Shared<std::array<Shared<Chunk>, regionSide * regionSide>> chunks;
    };

    const Region* findRegion(Point position) const;
    Shared<Chunk>& placeOf(Point chunk);
    /// Stops once `visit` gives false, and says whether it never did.
    bool forEachUnshared(const TileGrid& other,
                         const std::function<bool(Point chunk)>& visit) const;

    std::vector<Region> regions_; ///< Sorted by position.
};

} // namespace stile
