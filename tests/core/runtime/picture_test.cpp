#include "tests/core/runtime/levels.h"

#include "core/io/image_file.h"
#include "core/level/drawing_fields.h"
#include "core/play/simulation.h"
#include "core/render/scene.h"

#include <cstring>
#include <filesystem>

namespace stile::test {
namespace {

using Pixels = std::vector<std::uint32_t>;

Pixels paintingOf(Game& game, const StileCamera& camera, double between = 1) {
    Pixels pixels(static_cast<std::size_t>(camera.width) * camera.height);
    EXPECT_TRUE(game.paint(camera, between, pixels.data(), camera.width));
    return pixels;
}

StileCamera onPlayer(const Game& game, double zoom) {
    return {game.poses().front().x, game.poses().front().y, zoom, 240, 160};
}

/// Draws a list as the header tells a game to, with no code in common with Stile's own drawing.
class Engine {
public:
    Engine(Game& game, const StileCamera& camera) : game_(game), camera_(camera) {}

    Pixels draw() {
        const StileDrawList list = game_.drawList(camera_);
        std::vector<Rgba> picture(static_cast<std::size_t>(camera_.width) * camera_.height,
                                  rgbaOf(list.background));
        for (const StilePass& pass : std::span(list.passes, list.pass_count)) {
            sheet_.assign(picture.size(), {});
            for (const StileSprite& sprite : std::span(pass.sprites, pass.sprite_count))
                drawSprite(sprite);
            for (std::size_t i = 0; i < picture.size(); ++i)
                for (int channel = 0; channel < 3; ++channel)
                    picture[i][channel] = laid(pass, sheet_[i][channel] * pass.opacity,
                                               sheet_[i][3] * pass.opacity, picture[i][channel]);
        }
        Pixels pixels;
        for (const Rgba& colour : picture) {
            std::uint32_t& pixel = pixels.emplace_back(0xff000000);
            for (int channel = 0; channel < 3; ++channel)
                pixel |= std::lround(colour[channel] * 255) << 8 * channel;
        }
        return pixels;
    }

private:
    using Rgba = std::array<double, 4>; ///< Blue first, and premultiplied.

    static Rgba rgbaOf(std::uint32_t colour) {
        const double alpha = (colour >> 24) / 255.0;
        const auto part = [&](int shift) { return (colour >> shift & 255) / 255.0 * alpha; };
        return {part(0), part(8), part(16), alpha};
    }

    static double laid(const StilePass& pass, double front, double alpha, double back) {
        if (pass.blend == STILE_BLEND_LIGHT)
            return std::min(1.0, back * (1 + 2 * front));
        return back * (1 - alpha) + (pass.blend == STILE_BLEND_SHADOW ? 0 : front);
    }

    void drawSprite(const StileSprite& sprite) {
        const StileImage image = game_.image(sprite.image);
        Polygon outline;
        for (const StileCorner& corner : sprite.corners)
            outline.push_back({corner.x, corner.y});
        const auto& [a, b, c, d] = sprite.corners;
        const Affine toImage =
            Affine{{b.u - a.u, b.v - a.v}, {c.u - a.u, c.v - a.v}, {a.u, a.v}} *
            Affine{outline[1] - outline[0], outline[2] - outline[0], outline[0]}.inverse();
        IntRect::covering(boundsOf(outline)).forEach([&](Point pixel) {
            const Vec2 centre = toVec(pixel) + Vec2{0.5, 0.5};
            if (!contains(outline, centre))
                return;
            const Vec2 at = toImage(centre);
            const int x = std::clamp(floorToInt(at.x * image.width), 0, image.width - 1);
            const int y = std::clamp(floorToInt(at.y * image.height), 0, image.height - 1);
            const Rgba colour = rgbaOf(image.pixels[y * image.width + x]);
            const Rgba tint = rgbaOf(sprite.tint);
            Rgba& under = sheet_.at(pixel.y * camera_.width + pixel.x);
            for (int i = 0; i < 4; ++i)
                under[i] = colour[i] * tint[i] + under[i] * (1 - colour[3] * tint[3]);
        });
    }

    Game& game_;
    StileCamera camera_;
    std::vector<Rgba> sheet_;
};

/// Blending in eight bits and in doubles may differ by a little.
int countDiffering(const Pixels& a, const Pixels& b) {
    int count = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        int worst = 0;
        for (int shift = 0; shift < 32; shift += 8)
            worst = std::max(worst, std::abs(static_cast<int>(a[i] >> shift & 255) -
                                             static_cast<int>(b.at(i) >> shift & 255)));
        count += worst > 6;
    }
    return count;
}

Level sample(const std::string& name) {
    return loadLevel(samplePath(name), {.measureImage = measureImageFile}).value().level;
}

TEST(GamePicture, PaintingShowsWhatTheEditorsSceneDoes) {
    for (const char* name : sampleNames) {
        Game game = loaded(samplePath(name));
        const StileCamera camera = onPlayer(game, 2);
        Scene scene({.decode = decodeImageFile, .actorFolder = sourcePath("resources/art")});
        const Simulation simulation = Simulation::start(sample(name)).value();
        scene.setBackdrop({}, {});
        scene.setLevel(sample(name));
        scene.setFrame(
            {.poses = {simulation.poses().begin(), simulation.poses().end()}, .parallax = true});
        DrawList list = scene.drawList({{camera.x - 60, camera.y - 40}, 2, {240, 160}});
        list.backdrop.outside = list.backdrop.inside;
        Pixels expected(std::size_t{240} * 160);
        rasterise(list, {expected.data(), 240, IntRect::at({}, {240, 160})});
        EXPECT_EQ(paintingOf(game, camera), expected) << name;
        EXPECT_EQ(game.warnings(), "");
    }
}

TEST(GamePicture, AnEngineThatDrawsTheListGetsThePaintingByDayAndByNight) {
    for (const char* name : sampleNames) {
        for (const double hour : {9.0, 22.0}) {
            const ScratchFolder folder;
            Level level = sample(name);
            fields::timeOfDay.set(level.properties, hour);
            Game game = loaded(saved(level, folder));
            for (const double zoom : {1.0, 3.0}) {
                StileCamera camera = onPlayer(game, zoom);
                camera.silhouettes = true;
                EXPECT_EQ(countDiffering(Engine(game, camera).draw(), paintingOf(game, camera)), 0)
                    << name << " at " << hour << ", zoom " << zoom;
            }
        }
    }
}

TEST(GamePicture, TurnedSpritesAreCutAtTheEdgesOfPagesAndOfThePicture) {
    const ScratchFolder folder;
    Level level = sample("top-down");
    int turned = 0;
    const Game plain = loaded(samplePath("top-down"));
    for (const StileObject& each : plain.objects())
        if (Object& object = *level.editObject(ObjectId{each.id}); object.shape == Shape::Tile)
            object.rotation = {17.0 * ++turned};
    Game game = loaded(saved(level, folder));
    const StileCamera camera{256, 256, 1, 400, 300};
    const Pixels painting = paintingOf(game, camera);
    Game upright = loaded(samplePath("top-down"));
    EXPECT_GT(countDiffering(paintingOf(upright, camera), painting), 3000);
    // Only a pixel whose centre is on the line between two of the image's may go either way.
    EXPECT_LT(countDiffering(Engine(game, camera).draw(), painting), 60);
}

TEST(GamePicture, ACostumeStandsAtTheActorsFeet) {
    const ScratchFolder folder;
    std::filesystem::copy(sourcePath("resources/art/crate.png"), folder.path("hero.png"));
    const Image hero = decodeImageFile({folder.path("hero.png")}).value();
    Playground ground(View::Side, {8, 8});
    ground.spawn({100, 100});
    Game game = loaded(saved(ground.level, folder));
    const StileCamera camera{100, 100, 1, 64, 64};
    const Pixels figure = paintingOf(game, camera);

    StileCostume costume{"hero.png", 2, 1, 10, 12, 3, 12};
    for (const bool mirrored : {false, true}) {
        costume.mirrored = mirrored;
        ASSERT_TRUE(game.setCostume(STILE_PLAYER, &costume));
        const Pixels pixels = paintingOf(game, camera);
        IntRect::at({}, {10, 12}).forEach([&](Point p) {
            EXPECT_EQ(pixels[(20 + p.y) * 64 + (mirrored ? 34 - p.x : 29 + p.x)],
                      hero.at(p + Point{2, 1}));
        });
    }
    for (const StileCostume wrong : {StileCostume{"hero.png"},
                                     {"hero.png", 9, 0, 999, 1},
                                     {"hero.png", -1, 0, 1, 1},
                                     {"absent.png", 0, 0, 1, 1},
                                     {}})
        EXPECT_FALSE(game.setCostume(STILE_PLAYER, &wrong));
    EXPECT_NE(game.warnings().find(folder.path("absent.png")), std::string::npos);
    EXPECT_TRUE(game.setCostume(STILE_PLAYER, nullptr));
    EXPECT_EQ(paintingOf(game, camera), figure);
}

TEST(GamePicture, APropIsSortedWithTheActors) {
    Playground ground(View::TopDown, {8, 8});
    ground.spawn({100, 100});
    Game game = gameOf(ground);
    const std::string crate = sourcePath("resources/art/crate.png");
    const auto pixelWithPropAt = [&](double y) {
        const StileProp prop{{100, y}, {crate.c_str(), 0, 0, 16, 16, 8, 16}};
        EXPECT_TRUE(game.setProps({&prop, 1}));
        return paintingOf(game, {100, 92, 1, 2, 2}).back();
    };
    const std::uint32_t figure = pixelWithPropAt(200);
    EXPECT_EQ(pixelWithPropAt(98), figure);
    EXPECT_EQ(pixelWithPropAt(102), decodeImageFile({crate}).value().at({8, 6}));
    const StileProp lost{{NAN, 0}, {crate.c_str(), 0, 0, 16, 16}};
    EXPECT_FALSE(game.setProps({&lost, 1}));
    EXPECT_EQ(game.poses().size(), 1U);
}

TEST(GamePicture, AnImageThatFailsWhenFirstDrawnIsReported) {
    const ScratchFolder folder;
    const std::string image =
        folder.write("cut.png", readFile(sourcePath("resources/art/character.png")).substr(0, 999));
    Game game = gameOf(Playground(View::TopDown, {8, 8}));
    const StileCostume costume{image.c_str(), 0, 0, 8, 8};
    ASSERT_TRUE(game.setCostume(STILE_PLAYER, &costume));
    game.drawList(onPlayer(game, 1));
    EXPECT_NE(game.warnings().find(image + ": cannot be read"), std::string::npos);
}

TEST(GamePicture, BetweenTwoTicksAnActorIsPartWay) {
    Playground ground(View::TopDown, {20, 20});
    Game game = gameOf(ground);
    game.setInput(STILE_PLAYER, {1, 0});
    for (int tick = 0; tick < 60; ++tick)
        game.step();
    const double x = game.poses().front().x;
    EXPECT_DOUBLE_EQ(game.shownPose(STILE_PLAYER, 0.25)->x, x - 1.5);
    EXPECT_EQ(game.shownPose(STILE_PLAYER, 7)->x, x);
    const StileCamera camera = onPlayer(game, 2);
    EXPECT_NE(paintingOf(game, camera, 0), paintingOf(game, camera, 1));
}

TEST(GamePicture, ARemovedPropLeavesTheList) {
    Game game = loaded(samplePath("top-down"));
    const auto shown = [&] {
        std::set<StileObjectId> objects;
        const StileDrawList list = game.drawList(onPlayer(game, 1));
        for (const StilePass& pass : std::span(list.passes, list.pass_count))
            for (const StileSprite& sprite : std::span(pass.sprites, pass.sprite_count))
                objects.insert(sprite.object);
        return objects;
    };
    const StileObjectId prop = *shown().rbegin();
    ASSERT_TRUE(game.removeObject(prop));
    EXPECT_FALSE(shown().contains(prop));
    game.restart();
    EXPECT_TRUE(shown().contains(prop));
}

TEST(GamePicture, AnUnusableCameraDrawsNothing) {
    Game game = loaded(samplePath("side"));
    std::uint32_t pixel = 5;
    for (const StileCamera camera : {StileCamera{},
                                     {NAN, 0, 1, 1, 1},
                                     {0, 0, -1, 1, 1},
                                     {0, 0, 1, 1, 1 << 30},
                                     {0, 1e99, 1, 1, 1}}) {
        EXPECT_EQ(game.drawList(camera).pass_count, 0U);
        EXPECT_FALSE(game.paint(camera, 1, &pixel, 1));
    }
    EXPECT_FALSE(game.paint({0, 0, 1, 2, 1}, 1, &pixel, 1));
    EXPECT_EQ(pixel, 5U);
    EXPECT_EQ(game.image(12345).pixels, nullptr);
}

TEST(GamePicture, TheFarthestUsableCamerasAreDrawn) {
    Game game = loaded(samplePath("isometric"));
    const std::uint32_t background = game.drawList(onPlayer(game, 1)).background;
    for (const double zoom : {1.0 / 1024, 1024.0})
        EXPECT_EQ(paintingOf(game, {-5e8, 5e8, zoom, 8, 8}), Pixels(64, background));
}

/// Serves the repository's resources as if they were at /archive, and its images as bare colours.
struct Archive {
    bool ownFormat = false;
    std::string bytes;
    Image image;

    StileOptions options() {
        const auto read = [](void* user, const char* path, const char** bytes, size_t* size) {
            auto& archive = *static_cast<Archive*>(user);
            const std::string real = sourcePath("resources") + (path + std::strlen("/archive"));
            archive.bytes = archive.ownFormat && real.ends_with(".png") ? real : readFile(real);
            *bytes = archive.bytes.data();
            *size = archive.bytes.size();
            return true;
        };
        const auto decode = [](void* user, const char* bytes, size_t size, StileImage* out) {
            Image& image = static_cast<Archive*>(user)->image;
            image = decodeImageFile({std::string(bytes, size)}).value();
            for (std::uint32_t& pixel : image.pixels)
                pixel = 0xff00ff00;
            *out = {image.size.width, image.size.height, image.pixels.data()};
            return true;
        };
        return {nullptr, read, decode, this};
    }
};

TEST(GamePicture, AGameMayReadItsOwnArchiveAndDecodeItsOwnImages) {
    Game plain = loaded(samplePath("side"));
    const StileCamera camera = onPlayer(plain, 1);
    Archive archive;
    Game packed = loaded("/archive/samples/side.tmx", archive.options());
    EXPECT_EQ(paintingOf(packed, camera), paintingOf(plain, camera));

    archive.ownFormat = true;
    Game green = loaded("/archive/samples/side.tmx", archive.options());
    EXPECT_EQ(green.warnings(), "");
    const Pixels pixels = paintingOf(green, camera);
    EXPECT_GT(std::ranges::count(pixels, 0xff00ff00), 1000);

    StileOptions undecoded = archive.options();
    undecoded.decode_image = nullptr;
    EXPECT_NE(loaded("/archive/samples/side.tmx", undecoded)
                  .warnings()
                  .find("/archive/art/side.png: cannot be read"),
              std::string::npos);
}

} // namespace
} // namespace stile::test
