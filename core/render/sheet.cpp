#include "core/render/sheet.h"

#include <bit>
#include <cstring>

// Highway compiles this file once for each of these instruction sets, and picks one at run time.
#define HWY_DISABLED_TARGETS                                                                       \
    (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/sheet.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stile::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using PixelTag = hn::CappedTag<std::uint32_t, 8>;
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

HWY_INLINE Pixels tinted(Pixels pixels, std::uint32_t tint) {
    return tint == untinted ? pixels : times(pixels, channelsOf(hn::Set(d, tint)));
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

HWY_INLINE std::uint32_t bitsOf(hn::Mask<PixelTag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(d, mask, bytes.data());
    return bytes[0];
}

/// The lanes whose bit is set in the low end of `bits`.
HWY_INLINE hn::Mask<PixelTag> lanesOf(std::uint32_t bits) {
    alignas(32) static constexpr std::array<std::uint32_t, 8> each{1, 2, 4, 8, 16, 32, 64, 128};
    return hn::TestBit(hn::Set(d, bits), hn::Load(d, each.data()));
}

/// `count` is from 0 to 32.
HWY_INLINE std::uint32_t lowBits(int count) {
    return static_cast<std::uint32_t>((std::uint64_t{1} << count) - 1);
}

/// Four bits for each lane, which tell the groups of `lanes` bits in it that are not all zero.
HWY_INLINE std::uint64_t groupsIn(Pixels words) {
#if HWY_TARGET == HWY_AVX2
    const hn::Repartition<std::uint8_t, PixelTag> bytes;
    std::uint64_t zeros = 0;
    hn::StoreMaskBits(bytes, hn::Eq(hn::BitCast(bytes, words), hn::Zero(bytes)),
                      reinterpret_cast<std::uint8_t*>(&zeros));
    return ~zeros & 0xffffffff;
#else
    std::array<std::uint32_t, lanes> each;
    hn::StoreU(words, d, each.data());
    std::uint64_t found = 0;
    for (int i = 0; i < 4 * lanes; ++i)
        found |= std::uint64_t{(each[i / 4] >> (i % 4 * lanes) & lowBits(lanes)) != 0} << i;
    return found;
#endif
}

/// Draws `source` under the sheet's pixels from `target` on, and returns the result.
HWY_INLINE Pixels putUnder(std::uint32_t* target, Pixels source, std::uint32_t tint) {
    const Pixels result = over(hn::LoadU(d, target), tinted(source, tint));
    hn::StoreU(result, d, target);
    return result;
}

/// For art drawn pixel for pixel at `at`. Its masks and the sheet's tell, for many rows at once,
/// which few pixels still show, and no others are touched. It `Copies` them where there is nothing
/// to blend.
template <bool Copies>
HWY_INLINE void drawUnscaled(Sheet& sheet, const IntRect& rect, std::uint32_t tint, const Art& art,
                             Point at) {
    constexpr int bits = Art::maskBits;
    constexpr int groups = 4; // Of one vector's worth of columns.
    constexpr int rowsAtOnce = 16;
    constexpr int span = groups * lanes;
    const Pixels hides = hn::Set(d, tint >> 24 == 255 ? ~0U : 0);
    const int width = art.size.width;
    for (int u = (rect.min.x - at.x) / span * span; at.x + u < rect.max.x; u += span) {
        const int x = at.x + u;
        const int shift = x & (bits - 1);
        const Pixels columns = hn::Set(d, lowBits(std::min(span, rect.max.x - x)) &
                                              ~lowBits(std::max(0, rect.min.x - x)));
        std::uint32_t* left = sheet.opaqueAt(x);
        std::uint32_t* right = sheet.opaqueAt(x + bits);
        const std::ptrdiff_t masks = std::ptrdiff_t{u / bits} * art.size.height - at.y;
        const std::uint32_t* visible = art.visible.data();
        const std::uint32_t* opaque = art.opaque.data();
        for (int top = rect.min.y; top < rect.max.y; top += rowsAtOnce) {
            alignas(32) std::array<std::uint32_t, rowsAtOnce> wanted;
            std::uint64_t jobs = 0; // A bit for each group of each row.
            for (int row = 0; row < std::min(rowsAtOnce, rect.max.y - top); row += lanes) {
                const int y = top + row;
                const Pixels within =
                    hn::IfThenElseZero(hn::RebindMask(d, hn::Lt(hn::Iota(indexTag, 0),
                                                                hn::Set(indexTag, rect.max.y - y))),
                                       columns);
                const Pixels was0 = hn::LoadU(d, left + y);
                const Pixels was1 = hn::LoadU(d, right + y);
                const Pixels covered =
                    hn::Or(hn::ShiftRightSame(was0, shift),
                           hn::ShiftLeft<1>(hn::ShiftLeftSame(was1, bits - 1 - shift)));
                const auto maskOf = [&](const std::uint32_t* words) HWY_ATTR {
                    const Pixels mask = hn::LoadU(d, words + (masks + y));
                    return hn::And(span == bits ? mask : hn::ShiftRightSame(mask, u % bits),
                                   within);
                };
                const Pixels shows = hn::AndNot(covered, maskOf(visible));
                const Pixels solid = hn::And(maskOf(opaque), hides);
                hn::StoreU(hn::Or(was0, hn::ShiftLeftSame(solid, shift)), d, left + y);
                hn::StoreU(
                    hn::Or(was1, hn::ShiftRight<1>(hn::ShiftRightSame(solid, bits - 1 - shift))), d,
                    right + y);
                hn::Store(shows, d, &wanted[row]);
                jobs |= groupsIn(shows) << (groups * row);
            }
            const std::uint32_t* source =
                art.pixels.data() + std::ptrdiff_t{top - at.y} * width + u;
            std::uint32_t* target = sheet.at({0, top});
            for (; jobs != 0; jobs &= jobs - 1) {
                const int row = std::countr_zero(jobs) / groups;
                const int column = std::countr_zero(jobs) % groups * lanes;
                std::uint32_t* to = target + (row * Sheet::stride + x + column);
                const auto which = lanesOf(wanted[row] >> column);
                const Pixels pixels = hn::LoadU(d, source + (row * width + column));
                if constexpr (Copies)
                    hn::StoreU(hn::IfThenElse(which, pixels, hn::LoadU(d, to)), d, to);
                else
                    putUnder(to, hn::IfThenElseZero(which, pixels), tint);
            }
        }
    }
}

/// Draws under what `rect` of the sheet holds. `column(x)` gives a function from a row to the
/// source's pixels there, from x on.
template <class Column>
HWY_INLINE void drawUnder(Sheet& sheet, const IntRect& rect, std::uint32_t tint, Column column) {
    for (int x = rect.min.x / lanes * lanes; x < rect.max.x; x += lanes) {
        const int shift = x % Art::maskBits;
        const std::uint32_t columns =
            lowBits(std::min(lanes, rect.max.x - x)) & ~lowBits(std::max(0, rect.min.x - x));
        const auto within = lanesOf(columns);
        const Pixels wanted = hn::Set(d, columns << shift);
        std::uint32_t* opaque = sheet.opaqueAt(x);
        for (int top = rect.min.y; top < rect.max.y; top += 64) {
            const int count = std::min(64, rect.max.y - top);
            std::uint64_t closed = 0;
            for (int row = 0; row < count; row += lanes)
                closed |= std::uint64_t{bitsOf(
                              hn::Eq(hn::And(hn::LoadU(d, opaque + top + row), wanted), wanted))}
                          << row;
            std::uint64_t rows = ~closed & ~std::uint64_t{0} >> (64 - count);
            if (rows == 0)
                continue;
            const auto source = column(x);
            for (; rows != 0; rows &= rows - 1) {
                const int y = top + std::countr_zero(rows);
                const Pixels result =
                    putUnder(sheet.at({x, y}), hn::IfThenElseZero(within, source(y)), tint);
                opaque[y] |= bitsOf(hn::Eq(hn::ShiftRight<24>(result), hn::Set(d, 255))) << shift;
            }
        }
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

/// For a sprite that has shrunk to a pixel or so, where setting up vectors would be most of the
/// work.
HWY_INLINE void drawSpeck(Sheet& sheet, const IntRect& rect, std::uint32_t tint, const Art& art,
                          const Affine& to, Vec2 bias) {
    const Vec2 perPixel{1 / to.xAxis.x, 1 / to.yAxis.y};
    for (int y = rect.min.y; y < rect.max.y; ++y) {
        for (int x = rect.min.x; x < rect.max.x; ++x) {
            std::uint32_t& target = *sheet.at({x, y});
            if (target >= 0xff000000)
                continue;
            const auto u = static_cast<int>((x + 0.5 - to.origin.x) * perPixel.x - bias.x);
            const auto v = static_cast<int>((y + 0.5 - to.origin.y) * perPixel.y - bias.y);
            const Pixels source = hn::Set(d, art.at({std::clamp(u, 0, art.size.width - 1),
                                                     std::clamp(v, 0, art.size.height - 1)}));
            target = hn::GetLane(over(hn::Set(d, target), tinted(source, tint)));
        }
    }
}

/// `corner` is where the page's corner falls on the sheet.
HWY_INLINE void drawSprite(const Sprite& sprite, const Pass& pass, double scale, Vec2 corner,
                           Sheet& sheet) {
    const IntRect rect = devicePixels(sprite.area.rect(), scale, -corner)
                             .intersected(IntRect::at({}, sheet.rect.size()));
    const std::uint32_t tint = pass.tintOf(sprite);
    if (rect.empty() || tint == 0)
        return;
    const Art& art = *sprite.art;
    const Affine to = sprite.toDevice(scale, corner);
    const bool unscaled = to.xAxis == Vec2{1, 0} && to.yAxis == Vec2{0, 1};
    sheet.hard = sheet.hard && unscaled && art.hard && tint == untinted;
    if (unscaled) {
        const Point at{pixelAfter(to.origin.x), pixelAfter(to.origin.y)};
        const IntRect own = rect.intersected(IntRect::at(at, art.size));
        if (own.empty())
            return;
        if (sheet.hard)
            drawUnscaled<true>(sheet, own, tint, art, at);
        else
            drawUnscaled<false>(sheet, own, tint, art, at);
    } else if (rect.width() * rect.height() <= 9 && sprite.xy == 0 && sprite.yx == 0) {
        drawSpeck(sheet, rect, tint, art, to, sprite.samplingBias());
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
            hn::Store(hn::Zero(d), d, sheet.at({x, y}));
    sheet.opaque = {};
    sheet.hard = true;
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
        front = times(front, fade);
        if (blend == Blend::Illuminate)
            return illuminated(back, front);
        const Pixels joined = over(front, back);
        const Pixels alpha = hn::Set(d, 0xff000000);
        return blend == Blend::Shade ? hn::Or(hn::AndNot(alpha, joined), hn::And(alpha, back))
                                     : joined;
    });
}

} // namespace stile::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stile {

// Highway's own choice is made in its shared library, which in version 1.0 spends 4 ms timing a
// clock as it loads. That would be a quarter of a command on a small level.
#if (HWY_TARGETS & HWY_AVX2) && defined(__GNUC__)
#define STILE_FASTEST(function)                                                                    \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")                              \
         ? N_AVX2::function                                                                        \
         : HWY_STATIC_DISPATCH(function))
#else
HWY_EXPORT(drawSprites);
HWY_EXPORT(overColour);
HWY_EXPORT(overRow);
#define STILE_FASTEST(function) HWY_DYNAMIC_DISPATCH(function)
#endif

void drawBatch(const Batch& batch, const Pass& pass, double scale, Sheet& sheet) {
    STILE_FASTEST(drawSprites)(batch, pass, scale, sheet);
}

void layOverColour(const std::uint32_t* source, std::uint32_t colour, std::uint32_t* target,
                   int count) {
    STILE_FASTEST(overColour)(source, colour, target, count);
}

void layOver(const std::uint32_t* source, Blend blend, int opacity, std::uint32_t* target,
             int count) {
    STILE_FASTEST(overRow)(source, blend, opacity, target, count);
}

} // namespace stile
#endif
