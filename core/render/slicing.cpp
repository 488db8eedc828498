#include "core/render/slicing.h"

#include <utility>

namespace stile {
namespace {

/// How a sprite meets a map pixel. Off the pixel grid it may show there at some zooms only.
enum Cover : std::uint8_t { None, Fringe, Centre };

bool onPixelGrid(const Sprite& sprite) {
    return sprite.x == std::floor(sprite.x) && sprite.y == std::floor(sprite.y) &&
           std::abs(sprite.xx) == 1 && std::abs(sprite.yy) == 1 && sprite.xy == 0 && sprite.yx == 0;
}

/// A value for each map pixel of a rectangle.
template <class T>
class Plane {
public:
    explicit Plane(const IntRect& rect, T value = {})
        : rect_(rect), values_(static_cast<std::size_t>(rect.width()) * rect.height(), value) {}

    T& operator[](Point p) {
        return values_[static_cast<std::size_t>(p.y - rect_.min.y) * rect_.width() + p.x -
                       rect_.min.x];
    }

private:
    IntRect rect_;
    std::vector<T> values_;
};

/// Calls `visit(pixel, cover)` where `sprite` shows within `rect`, for the pixels that are
/// `wanted`.
template <class Wanted, class Visit>
void forEachCovered(const Sprite& sprite, const IntRect& rect, Wanted wanted, Visit visit) {
    const IntRect pixels = IntRect::covering(sprite.area.rect()).intersected(rect);
    if (sprite.xx == 1 && sprite.yy == 1 && sprite.upright()) {
        // The same without arithmetic: a map pixel meets the art at up to four whole offsets.
        const Art& art = *sprite.art;
        const IntRect corners = IntRect::covering(Rect{{sprite.x, sprite.y}, {sprite.x, sprite.y}});
        const Point nearest{ceilToInt(sprite.x - 0.5), ceilToInt(sprite.y - 0.5)};
        const auto shows = [&](Point p) {
            return IntRect::at({}, art.size).contains(p) && art.at(p) != 0;
        };
        pixels.forEach([&](Point pixel) {
            if (!wanted(pixel))
                return;
            const Point a = pixel - corners.min;
            const Point b = pixel - corners.max;
            if (shows(pixel - nearest))
                visit(pixel, Centre);
            else if (a != b && (shows(a) || shows(b) || shows({a.x, b.y}) || shows({b.x, a.y})))
                visit(pixel, Fringe);
        });
        return;
    }
    const Sampler sampler(sprite);
    const bool aligned = onPixelGrid(sprite);
    pixels.forEach([&](Point pixel) {
        if (!wanted(pixel))
            return;
        const Vec2 centre = toVec(pixel) + Vec2{0.5, 0.5};
        if (sampler.alphaAt(centre) != 0) {
            visit(pixel, Centre);
        } else if (!aligned) {
            const auto corners = Rect{centre, centre}.grown(0.499).corners();
            if (std::ranges::any_of(corners,
                                    [&](Vec2 corner) { return sampler.alphaAt(corner) != 0; }))
                visit(pixel, Fringe);
        }
    });
}

/// For a range that nothing can satisfy: in front of all that is behind.
KeyRange opened(KeyRange range) {
    return range.open() ? range : KeyRange{range.after, range.after + 2};
}

/// The range at each pixel. Where not every obstacle can be obeyed, the firm ones are.
Plane<KeyRange> rangesOver(std::span<const Sprite> sprites, const IntRect& rect,
                           std::span<const Obstacle> obstacles, const KeyRange& whole) {
    Plane<Cover> own(rect);
    for (const Sprite& sprite : sprites)
        forEachCovered(
            sprite, rect, [&](Point p) { return own[p] != Centre; },
            [&](Point p, Cover cover) { own[p] = cover; });

    // An obstacle that contradicts no other can be obeyed everywhere, without a look at its pixels.
    const auto involved = [&](const Obstacle& each) {
        return each.leaves.after != 0 ? !KeyRange{each.leaves.after, whole.before}.open()
                                      : !KeyRange{whole.after, each.leaves.before}.open();
    };
    KeyRange common;
    for (const Obstacle& each : obstacles)
        if (!involved(each))
            common = common.intersected(each.leaves);

    Plane<KeyRange> all(rect, common);
    Plane<KeyRange> firm(rect, common);
    for (const Obstacle& each : obstacles) {
        if (!involved(each))
            continue;
        const auto obey = [&](Point p, Cover cover) {
            all[p] = all[p].intersected(each.leaves);
            if (each.firm && cover == Centre && own[p] == Centre)
                firm[p] = firm[p].intersected(each.leaves);
        };
        for (const Sprite& sprite : each.sprites)
            forEachCovered(
                sprite, rect.intersected(IntRect::covering(each.area.rect())),
                [&](Point p) { return own[p] != None; }, obey);
    }
    rect.forEach([&](Point p) {
        if (!all[p].open())
            all[p] = opened(firm[p]);
    });
    return all;
}

} // namespace

std::vector<Slice> slice(std::span<const Sprite> sprites, const Area& area,
                         std::span<const Obstacle> obstacles) {
    KeyRange whole;
    for (const Obstacle& each : obstacles)
        whole = whole.intersected(each.leaves);
    const IntRect rect = IntRect::covering(area.rect());
    // Only the pages of a far zoom hold so much of one sprite, and there no slice would show.
    constexpr double mostPixels = 1 << 20;
    if (static_cast<double>(rect.width()) * rect.height() > mostPixels)
        return {{area, opened(whole)}};

    Plane<KeyRange> ranges = rangesOver(sprites, rect, obstacles, whole);
    std::vector<Slice> slices;
    const auto add = [&](const IntRect& part, const KeyRange& range) {
        if (!part.empty())
            slices.push_back({Area::of(toRect(part)).intersected(area), range});
    };
    // Grow a strip column by column. A column that contradicts itself is cut across.
    int left = rect.min.x;
    KeyRange strip;
    for (int x = rect.min.x; x < rect.max.x; ++x) {
        KeyRange column;
        int top = rect.min.y;
        for (int y = rect.min.y; y < rect.max.y; ++y) {
            if (!column.intersected(ranges[{x, y}]).open()) {
                add({{x, top}, {x + 1, y}}, std::exchange(column, {}));
                top = y;
            }
            column = column.intersected(ranges[{x, y}]);
        }
        const bool cut = top != rect.min.y;
        if (cut || !strip.intersected(column).open()) {
            add({{left, rect.min.y}, {x, rect.max.y}}, std::exchange(strip, {}));
            left = cut ? x + 1 : x;
        }
        if (cut)
            add({{x, top}, {x + 1, rect.max.y}}, column);
        else
            strip = strip.intersected(column);
    }
    add({{left, rect.min.y}, rect.max}, strip);
    return slices;
}

} // namespace stile
