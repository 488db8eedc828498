#pragma once

#include "core/geometry/spatial_index.h"
#include "core/level/box.h"
#include "core/render/sprite.h"
#include "core/render/track.h"

#include <deque>
#include <mutex>

namespace stile {

/// How overgrown a piece of track is. It is brought up to date only when it is used or drawn.
class Usage {
public:
    explicit Usage(std::uint8_t growth = 0) : growth_(growth) {}

    /// From 0 to 255, which takes `overgrowSeconds`. Time must not run backward.
    std::uint8_t growthAt(double seconds, double overgrowSeconds);
    void trim(double seconds);

private:
    std::uint16_t second() const { return second_[0] | second_[1] << 8; }
    void setSecond(int second);

    std::uint8_t growth_;
    std::array<std::uint8_t, 2> second_{}; ///< Of the last update; it wraps after 18 hours.
};
static_assert(sizeof(Usage) == 3);

/// The rails and sleepers of a level's tracks, in pieces of one sleeper each.
class Rails {
public:
    struct Piece {
        std::uint32_t track = 0;
        double start = 0; ///< Along the track.
        Box box;          ///< Flat.
        Usage usage;
        std::once_flag once;
        Art art;
    };
    struct Line {
        ObjectId id;
        Track track;
        double gauge = 0;
        std::uint8_t growth = 0; ///< At the start.
        double overgrowSeconds = 0;
        std::size_t firstPiece = 0;
        std::size_t pieceCount = 0;

        double pieceLength() const { return track.length() / static_cast<double>(pieceCount); }
    };

    explicit Rails(const Grid& grid) : grid_(grid) {}

    void add(const Level& level, const FlatLayer& layer, const Object& object);
    const std::vector<Line>& lines() const { return lines_; }
    /// The index of the line with that id or, failing that, of the one that is drawn nearest to
    /// `mapPixel`. There must be one.
    std::size_t lineFor(ObjectId id, Vec2 mapPixel) const;

    /// The indices of the pieces that may show in `area` of the map, rising.
    std::vector<std::uint32_t> piecesIn(const Rect& area) const;
    const Box& boxOf(std::uint32_t piece) const { return pieces_[piece].box; }
    /// It is painted when first asked for, on any thread, and lies in map pixels.
    const Art& artOf(std::uint32_t piece);

    /// Appends the weeds on a piece.
    void addWeeds(std::uint32_t piece, double seconds, std::vector<Placed>& weeds);
    /// Clears the weeds between two distances along a line.
    void trim(const Line& line, double from, double to, double seconds);
    /// Puts the weeds back as they are at the start.
    void regrow();

private:
    /// Where a point is drawn that is `aside` tiles to the right of the middle of a track.
    Vec2 pixelAt(const Track& track, double along, double aside) const;
    Rect boundsOf(const Piece& piece) const;

    Grid grid_;
    std::vector<Line> lines_;
    std::unordered_map<ObjectId, std::size_t> lineById_;
    std::deque<Piece> pieces_;
    SpatialIndex<std::uint32_t> index_;
};

} // namespace stile
