#pragma once

#include "core/level/level.h"

namespace stile {

/// The tiles that a terrain set says can stand in for `cell`, itself among them.
std::vector<Cell> variantsOf(const Level& level, Cell cell);

/// Picks among tiles by their probabilities. A cell always gets the same one, so that a preview
/// shows what a click gives.
class TilePicker {
public:
    /// `choices` must outlive it.
    TilePicker(const Level& level, std::span<const Cell> choices);

    Cell at(Point cell) const;

private:
    std::span<const Cell> choices_;
    std::vector<double> weightsSoFar_;
};

inline Cell pickAt(const Level& level, std::span<const Cell> choices, Point cell) {
    return TilePicker(level, choices).at(cell);
}

} // namespace stile
