#pragma once

#include <cstdint>

namespace stile {

/// A reference to a tile, with its flips, in the same 32 bits as a Tiled file uses.
struct Cell {
    static constexpr std::uint32_t flipX = 0x80000000;
    static constexpr std::uint32_t flipY = 0x40000000;
    /// Swaps x and y, before the other flips. On hexagonal grids it turns by 60 degrees instead.
    static constexpr std::uint32_t flipDiagonal = 0x20000000;
    static constexpr std::uint32_t turn120 = 0x10000000;
    static constexpr std::uint32_t allFlags = flipX | flipY | flipDiagonal | turn120;

    std::uint32_t bits = 0;

    /// The tile's number within the level: its tileset's `firstGid` plus its id there.
    constexpr std::uint32_t gid() const { return bits & ~allFlags; }
    constexpr std::uint32_t flags() const { return bits & allFlags; }
    constexpr bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
    constexpr bool empty() const { return gid() == 0; }

    bool operator==(const Cell&) const = default;
};

} // namespace stile
