#include "tests/core/render/studio.h"

#include <random>

namespace stile::test {
namespace {

/// Paints every sprite from back to front, one pixel at a time.
Image paintedPlainly(const Batch& batch, const Pass& pass, double scale, Size size) {
    Image image{size,
                std::vector<std::uint32_t>(static_cast<std::size_t>(size.width) * size.height)};
    batch.backToFront([&](const Sprite& sprite) {
        const Affine toArt = sprite.toDevice(scale, -pass.offset).inverse();
        const IntRect area = devicePixels(sprite.area.rect(), scale, pass.offset);
        area.intersected(IntRect::at({}, size)).forEach([&](Point p) {
            Point at = floorToPoint(toArt(toVec(p) + Vec2{0.5, 0.5}) - sprite.samplingBias());
            at = {std::clamp(at.x, 0, sprite.art->size.width - 1),
                  std::clamp(at.y, 0, sprite.art->size.height - 1)};
            const std::uint32_t front = multiplied(sprite.art->at(at), sprite.tint);
            std::uint32_t& back = image.pixels[p.y * size.width + p.x];
            back = front + multiplied(back, 0x01010101 * (255 - (front >> 24)));
        });
    });
    return image;
}

int countFarApart(const Image& a, const Image& b) {
    int apart = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        int most = 0;
        for (int shift = 0; a.pixels[i] != b.pixels[i] && shift < 32; shift += 8)
            most = std::max(most, std::abs(static_cast<int>(a.pixels[i] >> shift & 255) -
                                           static_cast<int>(b.pixels[i] >> shift & 255)));
        apart += most > 3;
    }
    return apart;
}

TEST(Rasteriser, SkippingHiddenPixelsGivesThePlainPicture) {
    std::mt19937 random(1);
    const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
    const std::array<Affine, 4> turns{Affine{}, Affine::scaling({-1, 1}), Affine::rotation({90}),
                                      Affine::scaling({2, -0.5})};
    for (int round = 0; round < 24; ++round) {
        const bool hard = round % 2 == 0;
        const double scale = std::array{1.0, 1.0, 1.0, 1.0, 1.375, 3.0, 0.625, 0.125}[round % 8];
        const Rect page{{}, Vec2{330, 330} / scale};
        std::deque<Art> arts;
        std::vector<Sprite> sprites;
        for (int i = 0; i < 60; ++i) {
            arts.push_back(painted(IntRect::at({}, {2 + upTo(80), 2 + upTo(80)}), [&](Point) {
                return premultiplied(Colour::rgb(random()), hard ? upTo(3) > 0 : upTo(4) / 3.0);
            }));
            Placed placed{&arts.back(), round % 8 < 2 ? Affine{} : turns[upTo(3)]};
            placed.transform.origin =
                toVec(floorToPoint(toVec(Point{upTo(330), upTo(330)}) / scale)) - Vec2{20, 20};
            placed.tint = round % 8 < 2 || upTo(3) > 0 ? untinted : 0x80806040;
            if (const Sprite sprite = Sprite::of(placed, page); !sprite.area.empty())
                sprites.push_back(sprite);
        }
        DrawList list{scale};
        list.passes.push_back(
            {.offset = {7, 3},
             .batches = {{page, std::make_shared<const std::vector<Sprite>>(sprites)}}});
        const Pass& pass = list.passes.front();
        const Image expected = paintedPlainly(pass.batches.front(), pass, scale, {300, 290});
        Image actual{expected.size, std::vector<std::uint32_t>(expected.pixels.size(), 1)};
        rasterise(list, {actual.pixels.data(), 300, IntRect::at({}, actual.size)});
        EXPECT_EQ(countFarApart(actual, expected), 0) << round;
    }
}

TEST(Rasteriser, TilesLeaveNoSeamAndNoOverlapAtAnyScale) {
    Studio studio;
    studio.fill(studio.tileLayer("Ground"), studio.level.grid.cells(),
                studio.tile({16, 16}, 0x80800000));
    for (const double scale : {0.07, 0.3, 0.5, 0.77, 1.0, 1.1, 1.5, 2.53}) {
        const Image image = studio.draw({}, scale);
        EXPECT_EQ(count(image, 0x80800000), std::ssize(image.pixels)) << scale;
    }
}

TEST(Rasteriser, BlendsLayersByTheirMode) {
    Studio studio;
    studio.fill(studio.tileLayer("Under"), {{0, 0}, {1, 1}}, studio.tile({16, 16}, 0xff4080c0));
    const LayerId over = studio.tileLayer("Over");
    studio.fill(over, {{0, 0}, {2, 1}}, studio.tile({16, 16}, grey));
    for (const auto& [mode, expected] :
         std::map<std::string, std::uint32_t>{{"multiply", 0xff204060},
                                              {"add", 0xffc0ffff},
                                              {"darken", 0xff408080},
                                              {"difference", 0xff400040}}) {
        studio.level.findLayer(over)->blendMode = mode;
        const Image image = studio.draw();
        EXPECT_EQ(image.at({8, 8}), expected) << mode;
        EXPECT_EQ(image.at({24, 8}), grey) << mode;
    }
}

} // namespace
} // namespace stile::test
