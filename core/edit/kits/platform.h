#pragma once

#include "core/edit/kits/kit.h"

/// Platforms are the filled floors of a level. Areas are cells of the ground beneath them.
namespace stile {

/// The elevations that have a platform layer, ascending.
std::vector<double> platformHeights(const Level& level);

/// The highest platform that is drawn at `pixel`, or 0.
double platformAt(const Level& level, Vec2 pixel);

/// Joins `area` to the platform at `height` and to those beneath it, with their edges, cliffs and
/// shadows. Cells whose place in the outline stays the same keep what was painted on them.
void raisePlatform(Level& level, const Kit& kit, const IntRect& area, double height);

/// Takes `area` from the platform at `height` and from those above it.
void cutPlatform(Level& level, const Kit& kit, const IntRect& area, double height);

enum class Rim { Open, Closed };

/// Takes the rim from the platforms at `height` where they border on `landing`, or puts it back.
void setRim(Level& level, const Kit& kit, const IntRect& landing, double height, Rim rim);

} // namespace stile
