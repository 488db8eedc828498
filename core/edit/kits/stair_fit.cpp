#include "core/edit/kits/stair_fit.h"

#include "core/edit/kits/site.h"

namespace stile {
namespace {

/// How the colour changes from each pixel to the one below it. Steps repeat along their slope, and
/// only these edges tell one slope from another: a tread's side looks the same when moved up.
class Edges {
public:
    Edges(const Image& picture, const Polygon& area)
        : size_(picture.size), values_(picture.pixels.size()) {
        const auto inside = [&](Point p) { return contains(area, toVec(p) + Vec2{0.5, 0.5}); };
        IntRect::at({}, {size_.width, size_.height - 1}).forEach([&](Point p) {
            const Point below{p.x, p.y + 1};
            if (inside(p) && inside(below))
                values_[indexOf(p)] = changeOf(picture.at(p), picture.at(below));
        });
    }

    /// How well the edges match themselves when moved by `shift`.
    double match(Point shift) {
        const auto [entry, isNew] = matches_.try_emplace({shift.x, shift.y});
        const IntRect all = IntRect::at({}, size_);
        if (isNew) {
            all.intersected(all.moved(Point{} - shift)).forEach([&, &sum = entry->second](Point p) {
                const Change& a = values_[indexOf(p)];
                const Change& b = values_[indexOf(p + shift)];
                sum += a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
            });
        }
        return entry->second;
    }

    /// The mean match over shifts at `angle`, as a share of the match with no shift.
    double along(Degrees angle) {
        const Vec2 way = direction(angle);
        const Vec2 step = way / std::max(std::abs(way.x), std::abs(way.y));
        constexpr int nearest = 3;
        const int farthest = std::clamp(std::min(size_.width, size_.height) * 2 / 3, nearest, 40);
        double sum = 0;
        for (int i = nearest; i <= farthest; ++i)
            sum += match({static_cast<int>(std::lround(step.x * i)),
                          static_cast<int>(std::lround(step.y * i))});
        return sum / (farthest - nearest + 1) / match({});
    }

private:
    using Change = std::array<float, 3>;

    /// The root keeps one strong edge from outweighing a whole flight of faint ones.
    static Change changeOf(std::uint32_t from, std::uint32_t to) {
        Change change{};
        for (std::size_t channel = 0; channel < change.size(); ++channel) {
            const auto valueIn = [&](std::uint32_t pixel) {
                return static_cast<float>(pixel >> 8 * channel & 0xff);
            };
            const float step = valueIn(to) - valueIn(from);
            change[channel] = std::copysign(std::sqrt(std::abs(step)), step);
        }
        return change;
    }

    std::size_t indexOf(Point p) const { return static_cast<std::size_t>(p.y) * size_.width + p.x; }

    Size size_;
    std::vector<Change> values_;
    std::map<std::pair<int, int>, double> matches_;
};

/// Pixel art climbs by whole numbers of pixels, so these are tried first and win a tie.
std::vector<Degrees> pitchesToTry() {
    std::vector<Degrees> pitches;
    for (const Vec2 step : {Vec2{1, 1}, Vec2{2, 1}, Vec2{3, 1}, Vec2{4, 1}, Vec2{3, 2}, Vec2{4, 3},
                            Vec2{3, 4}, Vec2{2, 3}, Vec2{1, 2}})
        pitches.push_back(headingOf({step.x, -step.y}));
    const std::vector<Degrees> ratios = pitches;
    for (int degrees = 12; degrees <= 66; ++degrees)
        if (std::ranges::none_of(
                ratios, [&](Degrees ratio) { return std::abs(ratio.value - degrees) < 2; }))
            pitches.push_back({static_cast<double>(degrees)});
    return pitches;
}

/// Isometric treads are long lines along one axis, and the stair climbs along the other. They look
/// alike at any pitch, so that comes from a side of the area, or is a tile's height for each tile.
std::optional<Degrees> isometricAngle(const Grid& grid, Edges& edges, const Polygon& area) {
    const Affine axes = grid.tilesToPixels();
    const double alongX = edges.along(headingOf(-axes.xAxis));
    const double alongY = edges.along(headingOf(-axes.yAxis));
    if (std::abs(alongX - alongY) < 0.15)
        return std::nullopt;
    const Vec2 level = alongX > alongY ? -axes.yAxis : -axes.xAxis;
    for (std::size_t i = 0; i < area.size(); ++i) {
        const Vec2 side = area[(i + 1) % area.size()] - area[i];
        if (side.x * level.x > 0 && side.y / std::abs(side.x) < 1.2 * level.y / std::abs(level.x))
            return headingOf(side);
    }
    return headingOf(level - Vec2{0, static_cast<double>(grid.tileSize.height)});
}

} // namespace

std::optional<Degrees> angleOfSteps(const Grid& grid, const Image& picture, const Polygon& area) {
    Edges edges(picture, area);
    if (edges.match({}) == 0)
        return std::nullopt;
    if (isIsometric(grid))
        return isometricAngle(grid, edges, area);
    // Floors and walls repeat too, but alike to the left and to the right.
    double best = 0.012;
    std::optional<Degrees> angle;
    for (const Degrees pitch : pitchesToTry()) {
        const Degrees mirrored{180 - pitch.value};
        const double right = edges.along(pitch);
        const double left = edges.along(mirrored);
        if (const double lead = std::max(right, left) - std::max(0.0, std::min(right, left));
            lead > 1.1 * best) {
            best = lead;
            angle = right > left ? pitch : mirrored;
        }
    }
    // Steps seen from the front are long level lines.
    return edges.along({0}) > std::max(0.3, 12 * best) ? Degrees{90} : angle;
}

} // namespace stile
