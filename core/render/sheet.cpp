#include "core/render/sheet.h"

#include <bit>
#include <cstring>

// Highway compiles this file once for each of these instruction sets, and picks one at run time.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/sheet.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stile::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using PixelTag = hn::CappedTag<std::uint32_t, 16>;
using IndexTag = hn::RebindToSigned<PixelTag>;
using Pixels = hn::Vec<PixelTag>;
constexpr PixelTag d;
constexpr IndexTag indexTag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(d));

/// Factors from 0 to 255 for the blue and red, and for the green and alpha, of each pixel.
struct Factors {
    Pixels blueRed;
    Pixels greenAlpha;
};

HWY_INLINE Factors channelsOf(Pixels pixels) {
    const Pixels low = hn::Set(d, 0x00ff00ff);
    return {hn::And(pixels, low), hn::And(hn::ShiftRight<8>(pixels), low)};
}

/// Multiplies both halves of each lane, and divides by 255.
HWY_INLINE Pixels timesHalves(Pixels a, Pixels b) {
#if HWY_TARGET == HWY_SCALAR
    const auto half = [](std::uint32_t x, std::uint32_t y) { return (x * y + 127) / 255; };
    return hn::Set(d, half(a.raw >> 16, b.raw >> 16) << 16 | half(a.raw & 255, b.raw & 255));
#else
    const hn::Repartition<std::uint16_t, PixelTag> halves;
    const auto product = hn::Mul(hn::BitCast(halves, a), hn::BitCast(halves, b));
    return hn::BitCast(d,
                       hn::MulHigh(hn::Add(product, hn::Set(halves, 128)), hn::Set(halves, 257)));
#endif
}

HWY_INLINE Pixels times(Pixels pixels, const Factors& by) {
    const Factors own = channelsOf(pixels);
    return hn::Or(timesHalves(own.blueRed, by.blueRed),
                  hn::ShiftLeft<8>(timesHalves(own.greenAlpha, by.greenAlpha)));
}

HWY_INLINE Pixels over(Pixels front, Pixels back) {
    const Pixels clear = hn::ShiftRight<24>(hn::Not(front));
    const Pixels both = hn::Or(clear, hn::ShiftLeft<16>(clear));
    return hn::Add(front, times(back, {both, both}));
}

HWY_INLINE Pixels illuminated(Pixels pixels, Pixels light) {
    static_assert(illumination == 2);
    const Factors own = channelsOf(pixels);
    const Factors gain = channelsOf(times(pixels, channelsOf(light)));
    const Pixels alpha = hn::ShiftRight<24>(pixels);
    const Pixels blueRed = hn::Add(own.blueRed, hn::ShiftLeft<1>(gain.blueRed));
    const Pixels greenAlpha = hn::Add(own.greenAlpha, hn::ShiftLeft<1>(gain.greenAlpha));
    const Pixels low = hn::Set(d, 0xffff);
    const Pixels blue = hn::Min(hn::And(blueRed, low), alpha);
    const Pixels green = hn::ShiftLeft<8>(hn::Min(hn::And(greenAlpha, low), alpha));
    const Pixels red = hn::ShiftLeft<16>(hn::Min(hn::ShiftRight<16>(blueRed), alpha));
    return hn::Or(hn::Or(blue, green), hn::Or(red, hn::ShiftLeft<24>(alpha)));
}

template <class Tag, class Mask>
HWY_INLINE std::uint64_t bitsOf(Tag tag, Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    return bytes[0] | bytes[1] << 8;
}

HWY_INLINE std::uint64_t lowBits(int count) {
    return ~std::uint64_t{0} >> (64 - count);
}

/// A bit for each of `count` rows, up to 64, in which some of `columns` are not yet opaque.
HWY_INLINE std::uint64_t openRows(const std::uint64_t* opaque, int count, std::uint64_t columns) {
    const hn::CappedTag<std::uint64_t, 8> words;
    const auto wanted = hn::Set(words, columns);
    std::uint64_t closed = 0;
    for (int row = 0; row < count; row += static_cast<int>(hn::Lanes(words)))
        closed |= bitsOf(words, hn::Eq(hn::And(hn::LoadU(words, opaque + row), wanted), wanted))
                  << row;
    return ~closed & lowBits(count);
}

/// Draws under what `rect` of the sheet holds. `column(x)` gives a function from a row to the
/// source's pixels there, from x on.
template <class Column>
HWY_INLINE void drawUnder(Sheet& sheet, const IntRect& rect, std::uint32_t tint, Column column) {
    const Factors tints = channelsOf(hn::Set(d, tint));
    for (int x = rect.min.x; x < rect.max.x;) {
        const int shift = x % Sheet::wordBits;
        const int width = std::min({rect.max.x - x, lanes, Sheet::wordBits - shift});
        const auto within = hn::FirstN(d, static_cast<std::size_t>(width));
        std::uint64_t* opaque = sheet.opaque[x / Sheet::wordBits].data();
        for (int top = rect.min.y; top < rect.max.y; top += 64) {
            std::uint64_t rows =
                openRows(opaque + top, std::min(64, rect.max.y - top), lowBits(width) << shift);
            if (rows == 0)
                continue;
            const auto source = column(x);
            for (; rows != 0; rows &= rows - 1) {
                const int y = top + std::countr_zero(rows);
                std::uint32_t* target = &sheet.pixels[y * Sheet::stride + x];
                Pixels back = hn::IfThenElseZero(within, source(y));
                if (tint != untinted)
                    back = times(back, tints);
                const Pixels result = over(hn::LoadU(d, target), back);
                hn::StoreU(result, d, target);
                opaque[y] |= bitsOf(d, hn::Gt(result, hn::Set(d, 0xfeffffff))) << shift;
            }
        }
        x += width;
    }
}

/// Which pixel of the art's row or column each device pixel shows, in 32.32 fixed point.
struct Stepper {
    /// The art starts at device position `edge`, and each of its `count` pixels is `size` long.
    Stepper(double edge, double size, int count, int first, double bias)
        : last(count - 1), step(static_cast<std::int64_t>(one / size)),
          start(static_cast<std::int64_t>(((first + 0.5 - edge) / size - bias) * one) -
                step * first) {}

    int operator()(int device) const {
        return std::clamp(static_cast<int>((start + step * device) >> 32), 0, last);
    }

    static constexpr double one = 4294967296.0;
    int last;
    std::int64_t step;
    std::int64_t start;
};

/// For art that is scaled, mirrored or turned by right angles. `to` leads to the sheet's pixels.
HWY_INLINE void drawUpright(Sheet& sheet, const IntRect& rect, std::uint32_t tint, const Art& art,
                            const Affine& to, Vec2 bias) {
    const bool turned = to.xAxis.x == 0;
    const Size size = art.size;
    const Stepper across(to.origin.x, turned ? to.yAxis.x : to.xAxis.x,
                         turned ? size.height : size.width, rect.min.x, turned ? bias.y : bias.x);
    const Stepper down(to.origin.y, turned ? to.xAxis.y : to.yAxis.y,
                       turned ? size.width : size.height, rect.min.y, turned ? bias.x : bias.y);
    const std::uint32_t* pixels = art.pixels.data();
    const auto offsetsFrom = [&](int x, int times, int less) HWY_ATTR {
        alignas(64) std::array<std::int32_t, lanes> offsets;
        for (int lane = 0; lane < lanes; ++lane)
            offsets[lane] = across(x + lane) * times - less;
        return hn::Load(indexTag, offsets.data());
    };
    if (turned || std::abs(to.xAxis.x) < 0.5) {
        drawUnder(sheet, rect, tint, [&](int x) HWY_ATTR {
            const auto offsets = offsetsFrom(x, turned ? size.width : 1, 0);
            return [=, rowStep = turned ? 1 : size.width](int y)
                       HWY_ATTR { return hn::GatherIndex(d, pixels + down(y) * rowStep, offsets); };
        });
        return;
    }
    // The pixels wanted lie within two vectors, and shuffling those is faster than gathering.
    drawUnder(sheet, rect, tint, [&](int x) HWY_ATTR {
        const int first = std::min(across(x), across(x + lanes - 1));
        const auto offsets = offsetsFrom(x, 1, first);
        const auto lastLane = hn::Set(indexTag, lanes - 1);
        const auto inSecond = hn::RebindMask(d, hn::Gt(offsets, lastLane));
        const auto shuffle = hn::IndicesFromVec(d, hn::And(offsets, lastLane));
        return [=](int y) HWY_ATTR {
            const std::uint32_t* row = pixels + down(y) * size.width + first;
            return hn::IfThenElse(inSecond,
                                  hn::TableLookupLanes(hn::LoadU(d, row + lanes), shuffle),
                                  hn::TableLookupLanes(hn::LoadU(d, row), shuffle));
        };
    });
}

void drawSlanted(Sheet& sheet, const IntRect& rect, std::uint32_t tint, const Art& art,
                 const Affine& to, Vec2 bias) {
    const Affine toArt = to.inverse();
    const hn::Rebind<float, PixelTag> reals;
    drawUnder(sheet, rect, tint, [&](int x) HWY_ATTR {
        return [&, x](int y) HWY_ATTR {
            const Vec2 first = toArt({x + 0.5, y + 0.5}) - bias;
            const auto along = [&](double start, double step) HWY_ATTR {
                return hn::BitCast(
                    d, hn::ConvertTo(indexTag, hn::Floor(hn::MulAdd(
                                                   hn::Iota(reals, 0),
                                                   hn::Set(reals, static_cast<float>(step)),
                                                   hn::Set(reals, static_cast<float>(start))))));
            };
            const Pixels u = along(first.x, toArt.xAxis.x);
            const Pixels v = along(first.y, toArt.xAxis.y);
            const Pixels width = hn::Set(d, art.size.width);
            // Without a sign, what is before the art's start is beyond its end.
            const auto inside = hn::And(hn::Lt(u, width), hn::Lt(v, hn::Set(d, art.size.height)));
            const Pixels index = hn::IfThenElseZero(inside, hn::Add(hn::Mul(v, width), u));
            return hn::IfThenElseZero(
                inside, hn::GatherIndex(d, art.pixels.data(), hn::BitCast(indexTag, index)));
        };
    });
}

/// `corner` is where the page's corner falls on the sheet.
HWY_INLINE void drawSprite(const Sprite& sprite, const Pass& pass, double scale, Vec2 corner,
                           Sheet& sheet) {
    IntRect rect = devicePixels(sprite.area.rect(), scale, -corner)
                       .intersected(IntRect::at({}, sheet.rect.size()));
    const std::uint32_t tint = pass.tintOf(sprite);
    if (rect.empty() || tint == 0)
        return;
    const Art& art = *sprite.art;
    const Affine to = sprite.toDevice(scale, corner);
    if (to.xAxis == Vec2{1, 0} && to.yAxis == Vec2{0, 1}) {
        const Point at{pixelAfter(to.origin.x), pixelAfter(to.origin.y)};
        rect = rect.intersected(IntRect::at(at, art.size));
        const std::uint32_t* pixels = art.pixels.data();
        drawUnder(sheet, rect, tint, [&](int x) HWY_ATTR {
            return [=, width = art.size.width](int y)
                       HWY_ATTR { return hn::LoadU(d, pixels + (y - at.y) * width + (x - at.x)); };
        });
    } else if (sprite.upright()) {
        drawUpright(sheet, rect, tint, art, to, sprite.samplingBias());
    } else {
        drawSlanted(sheet, rect, tint, art, to, sprite.samplingBias());
    }
}

/// Sets each pixel of `target` to `join(source, target)`. Only `source` may be read past its end.
template <class Join>
HWY_INLINE void joinRows(const std::uint32_t* source, std::uint32_t* target, int count, Join join) {
    int x = 0;
    for (; x + lanes <= count; x += lanes)
        hn::StoreU(join(hn::LoadU(d, source + x), hn::LoadU(d, target + x)), d, target + x);
    if (x >= count)
        return;
    std::array<std::uint32_t, lanes> rest{};
    std::copy(target + x, target + count, rest.begin());
    hn::StoreU(join(hn::LoadU(d, source + x), hn::LoadU(d, rest.data())), d, rest.data());
    std::copy_n(rest.begin(), count - x, target + x);
}

} // namespace

void drawSprites(const Batch& batch, const Pass& pass, double scale, Sheet& sheet) {
    for (int y = 0; y < sheet.rect.height(); ++y)
        for (int x = 0; x < sheet.rect.width(); x += lanes)
            hn::Store(hn::Zero(d), d, &sheet.pixels[y * Sheet::stride + x]);
    sheet.opaque = {};
    const Vec2 corner = batch.page.min * scale - pass.offset - toVec(sheet.rect.min);
    const Sprite* still = batch.still->data();
    std::size_t stillLeft = batch.still->size();
    std::size_t movingLeft = batch.moving.size();
    while (stillLeft + movingLeft > 0) {
        const bool moving = movingLeft > 0 && batch.places[movingLeft - 1] == stillLeft;
        drawSprite(moving ? batch.moving[--movingLeft] : still[--stillLeft], pass, scale, corner,
                   sheet);
    }
}

void overColour(const std::uint32_t* source, std::uint32_t colour, std::uint32_t* target,
                int count) {
    joinRows(source, target, count,
             [&](Pixels front, Pixels) HWY_ATTR { return over(front, hn::Set(d, colour)); });
}

void overRow(const std::uint32_t* source, Blend blend, int opacity, std::uint32_t* target,
             int count) {
    const Factors fade = channelsOf(hn::Set(d, 0x01010101U * static_cast<unsigned>(opacity)));
    joinRows(source, target, count, [&](Pixels front, Pixels back) HWY_ATTR {
        return blend == Blend::Normal ? over(times(front, fade), back)
                                      : illuminated(back, times(front, fade));
    });
}

} // namespace stile::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stile {

HWY_EXPORT(drawSprites);
HWY_EXPORT(overColour);
HWY_EXPORT(overRow);

void drawBatch(const Batch& batch, const Pass& pass, double scale, Sheet& sheet) {
    HWY_DYNAMIC_DISPATCH(drawSprites)(batch, pass, scale, sheet);
}

void layOverColour(const std::uint32_t* source, std::uint32_t colour, std::uint32_t* target,
                   int count) {
    HWY_DYNAMIC_DISPATCH(overColour)(source, colour, target, count);
}

void layOver(const std::uint32_t* source, Blend blend, int opacity, std::uint32_t* target,
             int count) {
    HWY_DYNAMIC_DISPATCH(overRow)(source, blend, opacity, target, count);
}

} // namespace stile
#endif
