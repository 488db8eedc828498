#pragma once

#include "core/geometry/affine.h"
#include "core/level/ids.h"
#include "core/render/art.h"

namespace stile {

/// The tint that changes nothing.
inline constexpr std::uint32_t untinted = 0xffffffff;

/// A rectangle in map pixels from a page's corner, where floats are exact enough.
struct Area {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    static Area of(const Rect& r) {
        return {static_cast<float>(r.min.x), static_cast<float>(r.min.y),
                static_cast<float>(r.max.x), static_cast<float>(r.max.y)};
    }
    Rect rect() const { return {{left, top}, {right, bottom}}; }

    bool empty() const { return !(left < right && top < bottom); }
    bool overlaps(const Area& a) const {
        return (left < a.right) & (a.left < right) & (top < a.bottom) & (a.top < bottom);
    }
    Area intersected(const Area& a) const {
        return {std::max(left, a.left), std::max(top, a.top), std::min(right, a.right),
                std::min(bottom, a.bottom)};
    }
    Area united(const Area& a) const {
        return {std::min(left, a.left), std::min(top, a.top), std::max(right, a.right),
                std::max(bottom, a.bottom)};
    }
};

/// Art, put somewhere.
struct Placed {
    const Art* art = nullptr;
    Affine transform;              ///< From the pixels of the picture that `art` is a part of.
    std::uint32_t tint = untinted; ///< Premultiplied; it multiplies each pixel.
    bool glows = false;            ///< It shows only in the dark, which does not dim it.

    Rect bounds() const { return transform.bounds(toRect(art->area())); }
    Placed then(const Affine& next) const { return {art, next * transform, tint, glows}; }
};

/// One thing for a back end to draw, in map pixels from the corner of its page.
struct Sprite {
    const Art* art = nullptr;
    /// Draw only this part. It is less than the whole for a slice, and at the edge of the page.
    Area area;
    /// The art's pixel (u, v) lies at (x + u * xx + v * yx, y + u * xy + v * yy).
    float x = 0;
    float y = 0;
    float xx = 1;
    float xy = 0;
    float yx = 0;
    float yy = 1;
    std::uint32_t tint = untinted;
    ObjectId object = ObjectId::None; ///< What a click on it picks.
    bool glows = false;

    /// `page` is in the space that `placed` leads to.
    static Sprite of(const Placed& placed, const Rect& page) {
        const Affine& to = placed.transform;
        const Vec2 corner = to(toVec(placed.art->corner)) - page.min;
        const auto narrow = [](double value) { return static_cast<float>(value); };
        return {placed.art,
                Area::of(placed.bounds().moved(-page.min)).intersected(Area::of({{}, page.size()})),
                narrow(corner.x),
                narrow(corner.y),
                narrow(to.xAxis.x),
                narrow(to.xAxis.y),
                narrow(to.yAxis.x),
                narrow(to.yAxis.y),
                placed.tint,
                ObjectId::None,
                placed.glows};
    }

    /// From the art's pixels, where the page's corner is drawn at `corner`.
    Affine toDevice(double scale, Vec2 corner) const {
        return {Vec2{xx, xy} * scale, Vec2{yx, yy} * scale, Vec2{x, y} * scale + corner};
    }

    /// Its sides are parallel to the picture's.
    bool upright() const { return (xy == 0 && yx == 0) || (xx == 0 && yy == 0); }

    /// To take from a point in the art before rounding it down, so that a point on the line between
    /// two pixels gives the one that Qt would draw.
    Vec2 samplingBias() const { return Vec2{xx < 0 ? -1.0 : 1.0, yx < 0 ? -1.0 : 1.0} / 4096; }
};

/// Reads a sprite at points of its page.
class Sampler {
public:
    explicit Sampler(const Sprite& sprite)
        : sprite_(sprite), toArt_(sprite.toDevice(1, {}).inverse()) {}

    std::uint32_t alphaAt(Vec2 point) const {
        const Point pixel = floorToPoint(toArt_(point) - sprite_.samplingBias());
        const bool within = sprite_.area.rect().contains(point) &&
                            IntRect::at({}, sprite_.art->size).contains(pixel);
        return within ? sprite_.art->at(pixel) >> 24 : 0;
    }

private:
    const Sprite& sprite_;
    Affine toArt_;
};

} // namespace stile
