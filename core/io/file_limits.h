#pragma once

#include <cstdint>

/// What a file may hold. docs/file-format.md lists these for users.
namespace stile::limits {

inline constexpr std::int64_t fileBytes = 1 << 30;
/// XML elements and attributes, or JSON values other than cells.
inline constexpr std::int64_t fileValues = 40'000'000;
inline constexpr int syntaxDepth = 512;
/// Of groups, and of class and list properties.
inline constexpr int nesting = 64;

/// In all of a level's layers together. It is 1 GiB when decompressed.
inline constexpr std::int64_t cells = 1 << 28;
/// How far a cell may be from the origin, in cells.
inline constexpr int cellReach = 1 << 20;
/// How far anything may be from the origin, in pixels.
inline constexpr int pixelReach = 500'000'000;

inline constexpr int tileSide = 16'384;
inline constexpr int imageSide = 32'768;
inline constexpr std::int64_t imagePixels = 1 << 28;
/// Of the tiles that are made for an LDtk level's IntGrid values.
inline constexpr std::int64_t swatchPixels = 1 << 24;
inline constexpr int tilesInTileset = 1 << 24;
inline constexpr std::int64_t id = 2'147'483'647;

} // namespace stile::limits
