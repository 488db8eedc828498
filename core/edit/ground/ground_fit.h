#pragma once

#include "core/edit/ground/slope_set.h"

namespace stile {

/// The surface that ground should have, as a height for each x: drawing over a stretch again
/// replaces it. In tiles, y down.
class GroundOutline {
public:
    void draw(Vec2 from, Vec2 to);

    bool empty() const { return samples_.size() < 2; }
    double left() const { return samples_.begin()->first / perTile; }
    double right() const { return samples_.rbegin()->first / perTile; }
    /// The nearest end's height beyond the ends.
    double at(double x) const;
    Polygon points() const;

private:
    static constexpr double perTile = 8;
    std::map<int, double> samples_;
};

struct GroundSite {
    const Level& level;
    const TileGrid& cells;
    bool layerIsSolid;
    IntRect limits;
};

struct CellChange {
    Point at;
    Cell cell;
};

/// The tiles that follow `outline` best, the fill beneath them, and the slopes that join them to
/// the ground on both sides. Ground that stood higher is cleared.
std::vector<CellChange> fitGround(const GroundSite& site, const SlopeSet& set,
                                  const GroundOutline& outline);

} // namespace stile
