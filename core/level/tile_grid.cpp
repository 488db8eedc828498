#include "core/level/tile_grid.h"

namespace stile {
namespace {

constexpr Point regionOf(Point chunk) {
    return {chunk.x >> 4, chunk.y >> 4};
}
constexpr int indexInRegion(Point chunk) {
    return (chunk.y & 15) * 16 + (chunk.x & 15);
}
constexpr IntRect chunksOf(Point region) {
    return IntRect::at({region.x * 16, region.y * 16}, {16, 16});
}

constexpr auto beforePosition = [](const auto& region, Point position) {
    return region.position < position;
};

/// Cuts a row at the chunks' edges: `visit(first cell, offset in the row, count)`.
template <class Visit>
void forEachRun(Point first, std::size_t count, Visit&& visit) {
    for (std::size_t done = 0; done < count;) {
        const Point cell{first.x + static_cast<int>(done), first.y};
        const int room = TileGrid::cellsOf(TileGrid::chunkOf(cell)).max.x - cell.x;
        const std::size_t run = std::min(count - done, static_cast<std::size_t>(room));
        visit(cell, done, run);
        done += run;
    }
}

IntRect difference(Point position, const TileGrid::Chunk* a, const TileGrid::Chunk* b) {
    static constexpr TileGrid::Chunk blank{};
    const TileGrid::Chunk& left = a ? *a : blank;
    const TileGrid::Chunk& right = b ? *b : blank;
    IntRect changed;
    if (&left != &right && left != right) {
        TileGrid::cellsOf(position).forEach([&](Point cell) {
            const int index = TileGrid::indexInChunk(cell);
            if (left[index] != right[index])
                changed = changed.united(IntRect::at(cell, {1, 1}));
        });
    }
    return changed;
}

} // namespace

const TileGrid::Region* TileGrid::findRegion(Point position) const {
    const auto found = std::lower_bound(regions_.begin(), regions_.end(), position, beforePosition);
    return found != regions_.end() && found->position == position ? &*found : nullptr;
}

const TileGrid::Chunk* TileGrid::chunk(Point position) const {
    const Region* region = findRegion(regionOf(position));
    return region ? (*region->chunks)[indexInRegion(position)].get() : nullptr;
}

TileGrid::Chunk& TileGrid::editChunk(Point position) {
    const Point region = regionOf(position);
    auto found = std::lower_bound(regions_.begin(), regions_.end(), region, beforePosition);
    if (found == regions_.end() || found->position != region)
        found = regions_.insert(found, Region{region, {}});
    return found->chunks.edit()[indexInRegion(position)].edit();
}

void TileGrid::set(Point cell, Cell value) {
    if (at(cell) != value)
        editChunk(chunkOf(cell))[indexInChunk(cell)] = value;
}

void TileGrid::readRow(Point first, std::span<Cell> cells) const {
    forEachRun(first, cells.size(), [&](Point cell, std::size_t offset, std::size_t count) {
        if (const Chunk* found = chunk(chunkOf(cell)))
            std::copy_n(found->data() + indexInChunk(cell), count, cells.data() + offset);
        else
            std::fill_n(cells.data() + offset, count, Cell{});
    });
}

void TileGrid::writeRow(Point first, std::span<const Cell> cells) {
    forEachRun(first, cells.size(), [&](Point cell, std::size_t offset, std::size_t count) {
        const auto run = cells.subspan(offset, count);
        const bool blank = std::all_of(run.begin(), run.end(), [](Cell c) { return c.bits == 0; });
        if (!blank || chunk(chunkOf(cell)))
            std::copy(run.begin(), run.end(), editChunk(chunkOf(cell)).data() + indexInChunk(cell));
    });
}

void TileGrid::forEachChunkIn(const IntRect& area,
                              const std::function<void(Point, const Chunk&)>& visit) const {
    if (area.empty())
        return;
    const IntRect wanted = IntRect::spanning(chunkOf(area.min), chunkOf(area.max - Point{1, 1}));
    for (const Region& region : regions_) {
        chunksOf(region.position).intersected(wanted).forEach([&](Point position) {
            if (const auto& cells = (*region.chunks)[indexInRegion(position)])
                visit(position, *cells);
        });
    }
}

std::vector<Point> TileGrid::chunkPositions() const {
    std::vector<Point> positions;
    forEachChunkIn(everywhere,
                   [&](Point position, const Chunk&) { positions.push_back(position); });
    std::sort(positions.begin(), positions.end(),
              [](Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
    return positions;
}

IntRect TileGrid::bounds() const {
    IntRect used;
    forEachChunkIn(everywhere, [&](Point position, const Chunk& cells) {
        if (used.united(cellsOf(position)) != used)
            used = used.united(difference(position, &cells, nullptr));
    });
    return used;
}

std::vector<IntRect> TileGrid::differences(const TileGrid& other) const {
    std::vector<IntRect> changes;
    const auto compare = [&](Point region) {
        chunksOf(region).forEach([&](Point position) {
            const IntRect changed = difference(position, chunk(position), other.chunk(position));
            if (!changed.empty())
                changes.push_back(changed);
        });
    };
    for (const Region& region : regions_) {
        const Region* theirs = other.findRegion(region.position);
        if (!theirs || !theirs->chunks.sharesWith(region.chunks))
            compare(region.position);
    }
    for (const Region& region : other.regions_)
        if (!findRegion(region.position))
            compare(region.position);
    return changes;
}

} // namespace stile
