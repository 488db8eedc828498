#include "core/render/rails.h"

#include "core/level/drawing_fields.h"
#include "core/render/dice.h"

#include <limits>
#include <set>

namespace stile {
namespace {

constexpr double sleeperSpacing = 1.0 / 3; // tiles
/// Half a sleeper's length, in gauges.
constexpr double sleeperReach = 0.85;

constexpr std::uint32_t railTop = 0xffc9ced6;
constexpr std::uint32_t railSide = 0xff4a4852;
constexpr std::uint32_t sleeperTop = 0xff7a563a;
constexpr std::uint32_t sleeperSide = 0xff483226;

/// The size of one dot of the rails' and weeds' art, to suit the size of the tiles.
double dotSize(const Grid& grid) {
    return std::max(1.0, std::round(grid.tileSize.height / 24.0));
}

/// Three blades, standing on the origin.
const Art& tuft(std::size_t kind) {
    static const std::array<Art, 3> tufts = [] {
        std::array<Art, 3> arts;
        for (int i = 0; i < 3; ++i)
            arts[i] = painted({{-2, -5}, {3, 0}}, [&](Point p) -> std::uint32_t {
                const int up = -p.y;
                const int height = 3 + (i + (p.x > 0) + 2 * (p.x == 0)) % 3;
                const bool blade = p.x == 0 || std::abs(p.x) == 1 + (up > 2);
                if (!blade || up > height)
                    return 0;
                return up == height ? 0xff8fbf4f : up == 1 ? 0xff2f5e33 : 0xff4f8c3c;
            });
        return arts;
    }();
    return tufts[kind];
}

} // namespace

void Usage::setSecond(int second) {
    second_ = {static_cast<std::uint8_t>(second), static_cast<std::uint8_t>(second >> 8)};
}

std::uint8_t Usage::growthAt(double seconds, double overgrowSeconds) {
    if (overgrowSeconds <= 0)
        return growth_;
    // Counting steps from the start of time loses no fraction, however often this is called.
    const int now = floorToInt(seconds);
    const int then = now - static_cast<std::uint16_t>(now - second());
    const auto stepsBy = [&](int second) { return std::floor(second * 255.0 / overgrowSeconds); };
    growth_ = static_cast<std::uint8_t>(std::min(255.0, growth_ + stepsBy(now) - stepsBy(then)));
    setSecond(now);
    return growth_;
}

void Usage::trim(double seconds) {
    growth_ = 0;
    setSecond(floorToInt(seconds));
}

void Rails::add(const Level& level, const FlatLayer& layer, const Object& object) {
    std::optional<Track> track = Track::of(level, layer, object);
    if (!track)
        return;
    const PropertyView properties = propertiesOf(level, object);
    const auto count = static_cast<std::size_t>(std::ceil(track->length() / sleeperSpacing));
    lineById_.emplace(object.id, lines_.size());
    lines_.push_back(
        {object.id, std::move(*track), fields::gauge.get(properties, level),
         static_cast<std::uint8_t>(std::lround(255 * fields::overgrowth.get(properties, level))),
         fields::overgrowTime.get(properties, level), pieces_.size(), count});
    const Line& line = lines_.back();
    for (std::size_t i = 0; i < count; ++i) {
        Piece& piece = pieces_.emplace_back();
        piece.track = static_cast<std::uint32_t>(lines_.size() - 1);
        piece.start = static_cast<double>(i) * line.pieceLength();
        piece.usage = Usage(line.growth);
        const TrackPoint from = line.track.at(piece.start);
        const TrackPoint to = line.track.at(piece.start + line.pieceLength());
        const Vec2 aside = perpendicular(normalised(to.ground - from.ground)) *
                           (std::max(line.gauge, sleeperSpacing) * sleeperReach);
        // The first piece of a ramp must lie on it, and not under it.
        const double lowest = std::min(from.elevation, to.elevation);
        const double elevation =
            std::max(from.elevation, to.elevation) > 0.5 ? std::max(lowest, 1.0) : 0;
        piece.box = {Rect::between(from.ground - aside, to.ground + aside)
                         .united(Rect::between(from.ground + aside, to.ground - aside)),
                     elevation, elevation};
        index_.insert(boundsOf(piece), static_cast<std::uint32_t>(pieces_.size() - 1));
    }
}

std::size_t Rails::lineFor(ObjectId id, Vec2 mapPixel) const {
    if (const auto named = lineById_.find(id); named != lineById_.end())
        return named->second;
    std::pair<double, std::size_t> nearest{std::numeric_limits<double>::infinity(), 0};
    constexpr double farthest = 1e10;
    for (double reach = grid_.tileSize.width; reach < farthest; reach *= 4) {
        std::set<std::size_t> near;
        index_.forEachTouching(Rect{mapPixel, mapPixel}.grown(reach),
                               [&](std::uint32_t piece) { near.insert(pieces_[piece].track); });
        for (const std::size_t line : near) {
            const Track& track = lines_[line].track;
            const TrackPoint point = track.at(track.nearestTo(grid_, mapPixel));
            nearest = std::min(
                nearest, {distance(project(grid_, point.ground, point.elevation), mapPixel), line});
        }
        if (nearest.first <= reach)
            break;
    }
    return nearest.second;
}

std::vector<std::uint32_t> Rails::piecesIn(const Rect& area) const {
    std::vector<std::uint32_t> found;
    index_.forEachTouching(area, [&](std::uint32_t piece) { found.push_back(piece); });
    std::ranges::sort(found);
    return found;
}

Vec2 Rails::pixelAt(const Track& track, double along, double aside) const {
    constexpr double nudge = 0.05;
    const TrackPoint point = track.at(along);
    const Vec2 ahead = normalised(track.at(along + nudge).ground - track.at(along - nudge).ground);
    return project(grid_, point.ground + perpendicular(ahead) * aside, point.elevation);
}

Rect Rails::boundsOf(const Piece& piece) const {
    const Line& line = lines_[piece.track];
    Polygon corners;
    for (const double along : {piece.start, piece.start + line.pieceLength()})
        for (const double side : {-sleeperReach, sleeperReach})
            corners.push_back(pixelAt(line.track, along, side * line.gauge));
    return stile::boundsOf(corners).grown(6 * dotSize(grid_));
}

const Art& Rails::artOf(std::uint32_t index) {
    Piece& piece = pieces_[index];
    std::call_once(piece.once, [&] {
        const Line& line = lines_[piece.track];
        const IntRect area = IntRect::covering(boundsOf(piece));
        constexpr int largest = 1024;
        if (line.gauge <= 0 || std::max(area.width(), area.height()) > largest)
            return;
        const auto at = [&](double share, double gauges) {
            return pixelAt(line.track, piece.start + share * line.pieceLength(),
                           gauges * line.gauge);
        };
        const Polygon sleeper{at(0.3, -sleeperReach), at(0.7, -sleeperReach), at(0.7, sleeperReach),
                              at(0.3, sleeperReach)};
        const std::array rails{Segment{at(0, -0.5), at(1, -0.5)}, Segment{at(0, 0.5), at(1, 0.5)}};
        const Vec2 down{0, dotSize(grid_)};
        const auto onRail = [&](Vec2 point) {
            return std::ranges::any_of(rails, [&](const Segment& rail) {
                return distance(nearestOn(rail, point), point) <= 0.52 * down.y;
            });
        };
        piece.art = painted(area, [&](Point pixel) -> std::uint32_t {
            const Vec2 point = toVec(pixel) + Vec2{0.5, 0.5};
            if (onRail(point + down))
                return railTop;
            if (onRail(point))
                return railSide;
            return contains(sleeper, point)          ? sleeperTop
                   : contains(sleeper, point - down) ? sleeperSide
                                                     : 0;
        });
    });
    return piece.art;
}

void Rails::addWeeds(std::uint32_t index, double seconds, std::vector<Placed>& weeds) {
    Piece& piece = pieces_[index];
    const Line& line = lines_[piece.track];
    const int growth = piece.usage.growthAt(seconds, line.overgrowSeconds);
    Dice dice(static_cast<int>(line.id), static_cast<int>(index - line.firstPiece), 0);
    constexpr int mostTufts = 3;
    for (int i = 0; i < mostTufts && (i + dice.roll()) * 255 < growth * mostTufts; ++i) {
        const double along = piece.start + dice.roll() * line.pieceLength();
        const double aside = (2 * dice.roll() - 1) * sleeperReach * line.gauge;
        Affine toMap = Affine::scaling(Vec2{1, 1} * dotSize(grid_));
        toMap.origin = toVec(floorToPoint(pixelAt(line.track, along, aside)) + Point{0, 1});
        weeds.push_back({&tuft(dice.pick(3)), toMap});
    }
}

void Rails::trim(const Line& line, double from, double to, double seconds) {
    const auto count = static_cast<int>(line.pieceCount);
    const int first = floorToInt(from / line.pieceLength());
    const int last = std::min(floorToInt(to / line.pieceLength()), first + count);
    for (int i = first; i <= last; ++i) {
        const int piece =
            line.track.loops() ? (i % count + count) % count : std::clamp(i, 0, count - 1);
        pieces_[line.firstPiece + piece].usage.trim(seconds);
    }
}

void Rails::regrow() {
    for (Piece& piece : pieces_)
        piece.usage = Usage(lines_[piece.track].growth);
}

} // namespace stile
