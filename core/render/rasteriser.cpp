#include "core/render/rasteriser.h"

#include "core/base/parallel.h"
#include "core/render/sheet.h"

namespace stile {
namespace {

float hardLight(float front, float back) {
    return front <= 0.5F ? 2 * front * back : 1 - 2 * (1 - front) * (1 - back);
}

float softLight(float front, float back) {
    const float lifted = back <= 0.25F ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    return back + (2 * front - 1) * (front <= 0.5F ? back * (1 - back) : lifted - back);
}

/// One channel of two opaque colours, from 0 to 1.
float mixed(Blend blend, float front, float back) {
    constexpr float tiny = 1e-6F;
    switch (blend) {
    case Blend::Multiply:
        return front * back;
    case Blend::Screen:
        return front + back - front * back;
    case Blend::Overlay:
        return hardLight(back, front);
    case Blend::Darken:
        return std::min(front, back);
    case Blend::Lighten:
        return std::max(front, back);
    case Blend::ColourDodge:
        return std::min(1.0F, back / std::max(1 - front, tiny));
    case Blend::ColourBurn:
        return 1 - std::min(1.0F, (1 - back) / std::max(front, tiny));
    case Blend::HardLight:
        return hardLight(front, back);
    case Blend::SoftLight:
        return softLight(front, back);
    case Blend::Difference:
        return std::abs(front - back);
    case Blend::Exclusion:
        return front + back - 2 * front * back;
    default:
        return front;
    }
}

std::uint32_t blended(Blend blend, std::uint32_t front, std::uint32_t back) {
    const auto channel = [](std::uint32_t pixel, int shift) {
        return static_cast<float>(pixel >> shift & 255) / 255;
    };
    const float frontAlpha = channel(front, 24);
    const float backAlpha = channel(back, 24);
    std::uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float f = channel(front, shift);
        const float b = channel(back, shift);
        float value = f + b;
        if (blend != Blend::Add && frontAlpha > 0 && backAlpha > 0)
            value += frontAlpha * backAlpha *
                         (shift == 24 ? 1 : mixed(blend, f / frontAlpha, b / backAlpha)) -
                     f * backAlpha - b * frontAlpha;
        result |= static_cast<std::uint32_t>(std::lround(std::clamp(value, 0.0F, 1.0F) * 255))
                  << shift;
    }
    return result;
}

/// The pixels of row `y`, from `left` to `right`, that `toUnit` takes into the unit square.
std::pair<int, int> insideSpan(const Affine& toUnit, int y, int left, int right) {
    const Vec2 start = toUnit({0, y + 0.5});
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double step = toUnit.xAxis.*axis;
        if (step != 0) {
            const double at0 = -(start.*axis) / step;
            const double at1 = at0 + 1 / step;
            left = std::clamp(pixelAfter(std::min(at0, at1)), left, right);
            right = std::clamp(pixelAfter(std::max(at0, at1)), left, right);
        } else if (start.*axis < 0 || start.*axis >= 1) {
            right = left;
        }
    }
    return {left, right};
}

void layOverBackdrop(const Sheet& sheet, const Backdrop& backdrop, const Surface& surface) {
    const IntRect& rect = sheet.rect;
    const Affine toUnit = backdrop.map.inverse();
    for (int y = rect.min.y; y < rect.max.y; ++y) {
        const auto lay = [&](int from, int to, std::uint32_t colour) {
            if (from < to)
                layOverColour(sheet.at(Point{from, y} - rect.min), colour, surface.at({from, y}),
                              to - from);
        };
        const auto inside = insideSpan(toUnit, y, rect.min.x, rect.max.x);
        lay(rect.min.x, inside.first, backdrop.outside);
        lay(inside.first, inside.second, backdrop.inside);
        lay(inside.second, rect.max.x, backdrop.outside);
    }
}

void layOverSurface(const Sheet& sheet, const Pass& pass, const Surface& surface) {
    const IntRect& rect = sheet.rect;
    const std::uint32_t fade = premultiplied(white, pass.opacity);
    for (int y = rect.min.y; y < rect.max.y; ++y) {
        const std::uint32_t* source = sheet.at({0, y - rect.min.y});
        std::uint32_t* target = surface.at({rect.min.x, y});
        if (pass.blend == Blend::Normal || pass.blend == Blend::Illuminate ||
            pass.blend == Blend::Shade) {
            layOver(source, pass.blend, static_cast<int>(fade & 255), target, rect.width());
            continue;
        }
        for (int x = 0; x < rect.width(); ++x)
            if (source[x] != 0)
                target[x] = blended(pass.blend, multiplied(source[x], fade), target[x]);
    }
}

Sheet& sheetOfThisThread() {
    thread_local const auto sheet = std::make_unique<Sheet>();
    return *sheet;
}

} // namespace

std::vector<IntRect> tilesOf(const IntRect& rect, Size most) {
    std::vector<IntRect> tiles;
    for (int y = rect.min.y; y < rect.max.y; y += most.height)
        for (int x = rect.min.x; x < rect.max.x; x += most.width)
            tiles.push_back(IntRect::at({x, y}, most).intersected(rect));
    return tiles;
}

void rasterise(const DrawList& list, const Surface& surface) {
    for (const Pass& pass : list.passes) {
        const bool first = &pass == &list.passes.front();
        std::vector<std::pair<const Batch*, IntRect>> jobs;
        for (const Batch& batch : pass.batches) {
            if (!first && batch.still->empty() && batch.moving.empty())
                continue;
            const IntRect pixels = devicePixels(batch.page, list.scale, pass.offset);
            for (const IntRect& tile :
                 tilesOf(pixels.intersected(surface.rect), {Sheet::side, Sheet::side}))
                jobs.emplace_back(&batch, tile);
        }
        inParallel(jobs.size(), [&](std::size_t i) {
            Sheet& sheet = sheetOfThisThread();
            sheet.rect = jobs[i].second;
            drawBatch(*jobs[i].first, pass, list.scale, sheet);
            if (first)
                layOverBackdrop(sheet, list.backdrop, surface);
            else
                layOverSurface(sheet, pass, surface);
        });
    }
}

} // namespace stile
