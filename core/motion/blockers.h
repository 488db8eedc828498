#pragma once

#include "core/level/flat_layers.h"

/// What tiles and objects are to someone who moves among them.
namespace stile {

/// A shape that stops, holds or hurts an actor.
struct Blocker {
    Polygon outline;    ///< In map pixels as drawn, with flips and the layer's offset applied.
    bool closed = true; ///< Otherwise a line without thickness.
    bool blocks = false;
    bool oneWay = false;
    bool ladder = false;
    bool hazard = false;

    /// In the top-down and isometric views: the elevation that it stands at. Without one it acts at
    /// every height, where it is drawn.
    std::optional<double> elevation;
    double height = 0; ///< How far above `elevation` it reaches.
};

/// What one cell of a tile layer holds.
std::vector<Blocker> blockersOfCell(const Level& level, const FlatLayer& layer, Point position);

/// Nothing for an object that moves (platforms, crates, balls) or only reports (triggers).
std::vector<Blocker> blockersOfObject(const Level& level, const FlatLayer& layer,
                                      const Object& object);

/// What a tile does on a layer, wherever it is put. Its outline is left empty.
Blocker natureOfTile(const Level& level, const FlatLayer& layer, Cell cell);

/// Whether a tile's blocker is its cell and nothing else.
bool fillsItsCell(const Level& level, Cell cell);

inline bool matters(const Blocker& blocker) {
    return blocker.blocks || blocker.ladder || blocker.hazard;
}

/// Convex pieces, or segments for a line.
std::vector<Polygon> piecesOf(const Blocker& blocker);

/// An object's outline in map pixels, with its layer's offset.
Polygon drawnOutline(const Level& level, const FlatLayer& layer, const Object& object);

/// An object's own elevation or its layer's, if either is stated.
std::optional<double> statedElevation(const Level& level, const FlatLayer& layer,
                                      const Object& object);

} // namespace stile
