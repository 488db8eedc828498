#pragma once

#include "core/level/flat_layers.h"

namespace stile {

/// A point of a track.
struct TrackPoint {
    Vec2 ground;          ///< In tiles.
    double elevation = 0; ///< In pixels.
};

/// The line that a `track` object describes, with its corners rounded. Distances along it are in
/// tiles over the ground.
class Track {
public:
    /// Nothing unless the object has a length, of at most 100,000 tiles.
    static std::optional<Track> of(const Level& level, const FlatLayer& layer,
                                   const Object& object);

    bool loops() const { return loops_; }
    double length() const { return distances_.back(); }

    /// A loop goes round and round; any other track stops at its ends.
    TrackPoint at(double distance) const;

    /// The distance along it of the point that is drawn nearest to `mapPixel`.
    double nearestTo(const Grid& grid, Vec2 mapPixel) const;

    /// Where the front of a train is that was at `start` and has since run `run`, which may be
    /// negative. Its wagons lie at smaller distances. It turns back where the track ends.
    double frontAfter(double start, double run, double trainLength) const;

private:
    void append(const TrackPoint& point);
    void appendCorner(const TrackPoint& before, const TrackPoint& corner, const TrackPoint& after,
                      double radius);

    bool loops_ = false;
    std::vector<TrackPoint> points_;
    std::vector<double> distances_;
};

} // namespace stile
