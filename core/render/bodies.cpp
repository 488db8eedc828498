#include "core/render/bodies.h"

#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"

#include <limits>

namespace stile {
namespace {

/// How well `box` explains a pixel: the height at which the line of sight enters it or, far below
/// any height, less the more widely it misses.
double sighting(const Grid& grid, const Box& box, Vec2 pixel) {
    const Vec2 start = unproject(grid, pixel, 0);
    const Vec2 perPx = unproject(grid, pixel, 1) - start;
    double low = box.bottom;
    double high = box.top;
    double beside = 0;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double from = box.footprint.min.*axis - start.*axis;
        const double to = box.footprint.max.*axis - start.*axis;
        if (perPx.*axis > 0) {
            low = std::max(low, from / perPx.*axis);
            high = std::min(high, to / perPx.*axis);
        } else {
            beside = std::max({0.0, from, -to}) * grid.tileSize.width;
        }
    }
    const double miss = std::max(0.0, low - high) + beside;
    return miss > 0 ? -4 * fields::farthest - miss : high;
}

/// The part of `box` that is drawn between two columns of pixels.
Box between(const Grid& grid, Box box, double left, double right) {
    const Rect was = box.footprint;
    const Vec2 from = unproject(grid, {left, 0}, 0);
    const Vec2 to = unproject(grid, {right, 0}, 0);
    if (grid.orientation != Orientation::Isometric) {
        box.footprint.min.x = std::clamp(from.x, was.min.x, was.max.x);
        box.footprint.max.x = std::clamp(to.x, was.min.x, was.max.x);
        return box;
    }
    // A column of the screen is a line of equal x - y.
    const auto across = [&](Vec2 p) {
        return std::clamp(p.x - p.y, was.min.x - was.max.y, was.max.x - was.min.y);
    };
    const double a = across(from);
    const double b = across(to);
    box.footprint = {{std::max(was.min.x, was.min.y + a), std::max(was.min.y, was.min.x - b)},
                     {std::min(was.max.x, was.max.y + b), std::min(was.max.y, was.max.x - a)}};
    return box;
}

} // namespace

std::vector<Body> cutIntoBodies(const Grid& grid, Vec2 imageSize, PropertyView properties,
                                std::span<const Placed> parts, std::deque<Art>& store) {
    constexpr std::size_t mostOfEach = 64;
    std::vector<Box> boxes = boxesIn(fields::boxes.get(properties));
    std::vector<double> cuts = numbersIn(fields::slices.get(properties));
    if (boxes.empty() && cuts.empty())
        return {};
    boxes.resize(std::min(boxes.size(), mostOfEach));
    cuts.resize(std::min(cuts.size(), mostOfEach));

    const Placement unmoved{imageSize, {}};
    const Box main = boxOf(grid, unmoved, properties, 0);
    for (Box& box : boxes)
        box = placeBox(grid, unmoved, main, box);
    if (boxes.empty())
        boxes.push_back(main);
    cuts.insert(cuts.end(), {-2 * fields::farthest, 2 * fields::farthest});
    std::ranges::sort(cuts);

    std::vector<Body> bodies;
    for (const Box& box : boxes) {
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            Box strip = between(grid, box, cuts[i - 1], cuts[i]);
            strip.footprint = strip.footprint.moved(-main.footprint.min);
            bodies.push_back({strip, {}});
        }
    }
    const auto bodyAt = [&](Vec2 pixel) {
        const auto box = std::ranges::max_element(boxes, [&](auto& a, auto& b) {
            return sighting(grid, a, pixel) < sighting(grid, b, pixel);
        });
        const auto strip = std::upper_bound(cuts.begin() + 1, cuts.end() - 1, pixel.x);
        return (box - boxes.begin()) * (std::ssize(cuts) - 1) + (strip - cuts.begin() - 1);
    };
    for (const Placed& part : parts) {
        const Art& whole = *part.art;
        std::vector<std::ptrdiff_t> owners;
        whole.area().forEach(
            [&](Point p) { owners.push_back(bodyAt(part.transform(toVec(p) + Vec2{0.5, 0.5}))); });
        for (std::ptrdiff_t i = 0; i < std::ssize(bodies); ++i) {
            Art share = painted(whole.area(), [&](Point p) {
                const Point own = p - whole.corner;
                return owners[own.y * whole.size.width + own.x] == i ? whole.at(own) : 0;
            });
            if (!share.size.empty())
                bodies[i].parts.push_back(
                    {&store.emplace_back(std::move(share)), part.transform, part.tint, part.glows});
        }
    }
    return bodies;
}

} // namespace stile
