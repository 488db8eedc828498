#pragma once

#include "core/motion/terrain.h"

namespace stile {

/// The rectangle that a body covers with its feet anywhere in `feet`, and that holds the drawn
/// shape of whatever could stand in its way at `elevation`.
Rect reachOf(const Tuning& tuning, const Rect& feet, double elevation);

/// Whether something solid covers `point`.
bool isInsideSolid(Terrain& terrain, Vec2 point, double elevation);

/// Whether an actor fits with its feet at `feet`, with a floor under them if `needsFloor`.
bool isFree(Terrain& terrain, Vec2 feet, double elevation, bool needsFloor = true);

/// The nearest place at the same elevation where an actor fits, if there is one within `reach`.
std::optional<Vec2> nearestFreeSpot(Terrain& terrain, Vec2 feet, double elevation, double reach);

/// Whether a body that moved along `path` touched a hazard tile.
bool touchesHazard(Terrain& terrain, std::span<const Vec2> path, double elevation);

/// Whether `body`, moved along `path`, reaches into the convex `shape` at any time.
bool passesThrough(std::span<const Vec2> body, std::span<const Vec2> path,
                   std::span<const Vec2> shape);

} // namespace stile
