#include "core/level/tile_grid.h"

#include <cstring>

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

const TileGrid::Chunk& orBlank(const TileGrid::Chunk* chunk) {
    static constexpr TileGrid::Chunk blank{};
    return chunk ? *chunk : blank;
}

bool sameCells(const Cell* a, const Cell* b, std::size_t count) {
    return a == b || std::memcmp(a, b, count * sizeof(Cell)) == 0;
}

bool sameChunk(const TileGrid::Chunk* a, const TileGrid::Chunk* b) {
    return sameCells(orBlank(a).data(), orBlank(b).data(), orBlank(a).size());
}

/// Closes in from the four sides, so a chunk that changed all over costs little.
IntRect difference(Point position, const TileGrid::Chunk* a, const TileGrid::Chunk* b) {
    if (sameChunk(a, b))
        return {};
    const TileGrid::Chunk& left = orBlank(a);
    const TileGrid::Chunk& right = orBlank(b);
    IntRect changed = TileGrid::cellsOf(position);
    const auto sameRow = [&](int y) {
        const int first = TileGrid::indexInChunk({0, y});
        return sameCells(&left[first], &right[first], TileGrid::chunkSide);
    };
    const auto sameColumn = [&](int x) {
        for (int y = changed.min.y; y < changed.max.y; ++y)
            if (const int index = TileGrid::indexInChunk({x, y}); left[index] != right[index])
                return false;
        return true;
    };
    while (sameRow(changed.min.y))
        ++changed.min.y;
    while (sameRow(changed.max.y - 1))
        --changed.max.y;
    while (sameColumn(changed.min.x))
        ++changed.min.x;
    while (sameColumn(changed.max.x - 1))
        --changed.max.x;
    return changed;
}

IntRect chunksTouching(const IntRect& area) {
    return area.empty() ? IntRect{}
                        : IntRect::spanning(TileGrid::chunkOf(area.min),
                                            TileGrid::chunkOf(area.max - Point{1, 1}));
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

Shared<TileGrid::Chunk>& TileGrid::placeOf(Point chunk) {
    const Point region = regionOf(chunk);
    auto found = std::lower_bound(regions_.begin(), regions_.end(), region, beforePosition);
    if (found == regions_.end() || found->position != region)
        found = regions_.insert(found, Region{region, {}});
    return found->chunks.edit()[indexInRegion(chunk)];
}

TileGrid::Chunk& TileGrid::editChunk(Point position) {
    return placeOf(position).edit();
}

void TileGrid::fill(const IntRect& area, Cell value) {
    Shared<Chunk> whole;
    whole.edit().fill(value);
    chunksTouching(area).forEach([&](Point position) {
        const IntRect part = cellsOf(position).intersected(area);
        if (part == cellsOf(position)) {
            placeOf(position) = whole;
        } else {
            Chunk& cells = editChunk(position);
            part.forEach([&](Point cell) { cells[indexInChunk(cell)] = value; });
        }
    });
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
        const bool blank = std::ranges::all_of(run, [](Cell c) { return c.bits == 0; });
        if (!blank || chunk(chunkOf(cell)))
            std::copy(run.begin(), run.end(), editChunk(chunkOf(cell)).data() + indexInChunk(cell));
    });
}

void TileGrid::forEachChunkIn(const IntRect& area,
                              const std::function<void(Point, const Chunk&)>& visit) const {
    const IntRect wanted = chunksTouching(area);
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
    std::ranges::sort(positions,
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

bool TileGrid::empty() const {
    return *this == TileGrid{};
}

bool TileGrid::forEachUnshared(const TileGrid& other,
                               const std::function<bool(Point)>& visit) const {
    const auto compare = [&](const Region& region, const Region* theirs) {
        if (theirs && theirs->chunks.sharesWith(region.chunks))
            return true;
        const Point corner = chunksOf(region.position).min;
        for (int index = 0; index < regionSide * regionSide; ++index) {
            const Chunk* their = theirs ? (*theirs->chunks)[index].get() : nullptr;
            if ((*region.chunks)[index].get() != their &&
                !visit(corner + Point{index % regionSide, index / regionSide}))
                return false;
        }
        return true;
    };
    return std::ranges::all_of(regions_,
                               [&](const Region& region) {
                                   return compare(region, other.findRegion(region.position));
                               }) &&
           std::ranges::all_of(other.regions_, [&](const Region& region) {
               return findRegion(region.position) || compare(region, nullptr);
           });
}

std::vector<IntRect> TileGrid::differences(const TileGrid& other) const {
    std::vector<IntRect> changes;
    forEachUnshared(other, [&](Point position) {
        const IntRect changed = difference(position, chunk(position), other.chunk(position));
        if (!changed.empty())
            changes.push_back(changed);
        return true;
    });
    return changes;
}

bool TileGrid::operator==(const TileGrid& other) const {
    return forEachUnshared(
        other, [&](Point position) { return sameChunk(chunk(position), other.chunk(position)); });
}

} // namespace stile
