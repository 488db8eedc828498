#pragma once

#include "core/level/level.h"

namespace stile {

/// Tiled's limit.
inline constexpr std::size_t mostWangColours = 254;

/// Whether sets of this type use that index of a WangId.
bool usesMark(WangSet::Type type, std::size_t index);

/// The part of a tile that stands for one index of a WangId, in a square from 0 to 1. Empty if sets
/// of this type do not use the index.
Polygon wangRegion(WangSet::Type type, std::size_t index);

/// From that square to the tile's picture, also measured from 0 to 1. On an isometric grid the
/// square is the cell's diamond.
Affine wangToPicture(const Level& level, Cell tile);

/// Paints the corner or edge at `within`, a point of that square, or the whole tile without one.
/// Colour 0 erases.
void paintWang(WangSet& set, TileId tile, std::optional<Vec2> within, std::uint8_t colour);

/// Appends a terrain in a colour that the set does not use yet, unless the set is full.
void addWangColour(WangSet& set, std::string name);
void removeWangColour(WangSet& set, std::uint8_t colour);

/// Drops the marks that the new type has no place for.
void setWangType(WangSet& set, WangSet::Type type);

} // namespace stile
