#pragma once

#include "core/level/tile_grid.h"

/// For work on many cells: these keep hold of the last cell's chunk instead of finding it again.
namespace stile {

/// The grid must not change while it is in use.
class TileReader {
public:
    explicit TileReader(const TileGrid& grid) : grid_(grid), chunk_(grid.chunk(position_)) {}

    Cell at(Point cell) {
        if (const Point position = TileGrid::chunkOf(cell); position != position_) {
            position_ = position;
            chunk_ = grid_.chunk(position);
        }
        return chunk_ ? (*chunk_)[TileGrid::indexInChunk(cell)] : Cell{};
    }

private:
    const TileGrid& grid_;
    Point position_;
    const TileGrid::Chunk* chunk_;
};

/// The grid must not be copied, or changed by another, while it is in use.
class TileWriter {
public:
    explicit TileWriter(TileGrid& grid) : grid_(grid), chunk_(grid.chunk(position_)) {}

    Cell at(Point cell) {
        if (const Point position = TileGrid::chunkOf(cell); position != position_) {
            position_ = position;
            chunk_ = grid_.chunk(position);
            own_ = nullptr;
        }
        return chunk_ ? (*chunk_)[TileGrid::indexInChunk(cell)] : Cell{};
    }

    void set(Point cell, Cell value) {
        if (at(cell) == value)
            return;
        if (!own_)
            chunk_ = own_ = &grid_.editChunk(position_);
        (*own_)[TileGrid::indexInChunk(cell)] = value;
    }

private:
    TileGrid& grid_;
    Point position_;
    const TileGrid::Chunk* chunk_;
    TileGrid::Chunk* own_ = nullptr; ///< The same, once it is shared with no other grid.
};

} // namespace stile
