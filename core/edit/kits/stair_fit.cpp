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
        const auto [entry, isNew] = matches_.try_emplace(shift);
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
    std::map<Point, double> matches_;
};

/// Pixel art climbs by whole numbers of pixels, so these are tried first and win a tie.
std::vector<Degrees> pitchesToTry(const Grid& grid) {
    std::vector<Degrees> pitches;
    for (const Vec2 step : {Vec2{1, 1}, Vec2{2, 1}, Vec2{3, 1}, Vec2{4, 1}, Vec2{3, 2}, Vec2{4, 3},
                            Vec2{3, 4}, Vec2{2, 3}, Vec2{1, 2}})
        pitches.push_back(headingOf({step.x, -step.y}));
    for (int degrees = 12; degrees <= 66; ++degrees)
        pitches.push_back({static_cast<double>(degrees)});
    // Everything on an isometric map has edges along the axes, and a stair is steeper than they.
    const double axis = headingOf(-grid.tilesToPixels().yAxis).value;
    if (isIsometric(grid))
        std::erase_if(pitches, [&](Degrees pitch) { return pitch.value < axis + 10; });
    return pitches;
}

} // namespace

std::optional<Degrees> angleOfSteps(const Grid& grid, const Image& picture, const Polygon& area) {
    Edges edges(picture, area);
    if (edges.match({}) == 0)
        return std::nullopt;
    // Floors and walls repeat too, but alike to the left and to the right.
    double best = 0.012;
    std::optional<Degrees> angle;
    for (const Degrees pitch : pitchesToTry(grid)) {
        const Degrees mirrored{180 - pitch.value};
        const double right = edges.along(pitch);
        const double left = edges.along(mirrored);
        if (const double lead = std::max(right, left) - std::max(0.0, std::min(right, left));
            lead > 1.1 * best) {
            best = lead;
            angle = right > left ? pitch : mirrored;
        }
    }
    if (isIsometric(grid))
        return angle;
    // Steps seen from the front are long level lines.
    return edges.along({0}) > std::max(0.3, 12 * best) ? Degrees{90} : angle;
}

} // namespace stile
