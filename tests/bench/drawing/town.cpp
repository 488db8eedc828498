#include "tests/bench/drawing/town.h"

#include "core/level/box.h"
#include "core/level/fields.h"

#include <QPainter>
#include <fmt/core.h>

namespace stile::bench {
namespace {

constexpr int panPerFrame = 4; // device pixels

/// A round sprite, whose edge fades over three pixels if it is soft.
Image blob(Size size, Colour colour, bool soft) {
    Image image{size, {}};
    const Vec2 radius = toVec(size) / 2;
    IntRect::at({}, size).forEach([&](Point p) {
        const Vec2 away = toVec(p) + Vec2{0.5, 0.5} - radius;
        const double inside = (1 - length({away.x / radius.x, away.y / radius.y})) * radius.x;
        image.pixels.push_back(premultiplied(colour, soft ? inside / 3 : inside > 0));
    });
    return image;
}

QImage toQt(const Image& image) {
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.size.width,
                  image.size.height, QImage::Format_ARGB32_Premultiplied)
        .copy();
}

} // namespace

Town::Town(const Recipe& recipe) : recipe_(recipe) {
    level_.grid = {Orientation::Isometric, {2000, 2000}, {16, 8}};
    layer_ = level_.addLayer({{.properties = {{"sorted", true}}}, ObjectLayer{}});
    const Vec2 shown = toVec(recipe.screen) / recipe.zoom;
    constexpr double propsPerBlock = 9 - 2.0 / 8;
    const double blocks = recipe.sprites * 11 / 12.0 / propsPerBlock;
    lot_ = std::sqrt((shown.x + 24) * (shown.y + 24) / 64 / blocks) / 4;
    makeArt();

    const Rect area = cameraAt(0).visible().united(cameraAt(recipe.frames).visible()).grown(48);
    const Rect tiles = level_.grid.tilesToPixels().inverse().bounds(area);
    IntRect::covering({tiles.min / (4 * lot_), tiles.max / (4 * lot_)}).forEach([&](Point block) {
        const Vec2 corner = toVec(block) * (4 * lot_);
        if (area.contains(project(level_.grid, corner, 0)))
            addBlock(corner);
    });
}

void Town::makeArt() {
    Tileset tileset{.tileSize = level_.grid.tileSize};
    for (std::uint32_t kind = 0; kind < kinds; ++kind) {
        const auto side = [&] { return 16 + 2 * static_cast<int>(random_() % 9); };
        const std::string path = fmt::format("/{}.png", kind);
        const Size size{side(), side()};
        images_[path] = blob(size, Colour::rgb(random_()), recipe_.soft);
        qtImages_.push_back(toQt(images_[path]));
        Tile& tile = tileset.tiles[kind] = {.image = {path, size}};
        fields::boxX.set(tile.properties, kind < longKinds && kind % 2 == 0 ? 3 * lot_ : lot_);
        fields::boxY.set(tile.properties, kind < longKinds && kind % 2 == 1 ? 3 * lot_ : lot_);
    }
    level_.addTileset(tileset);

    const Image figure = blob({16, 24}, Colour::rgb(0xe0a060), recipe_.soft);
    qtImages_.push_back(toQt(figure));
    Image& sheet = images_["/villager.png"] = {{288, 160}, {}};
    IntRect::at({}, sheet.size).forEach([&](Point p) {
        const Point at{p.x % 24 - 4, p.y % 32 - 8};
        sheet.pixels.push_back(IntRect::at({}, figure.size).contains(at) ? figure.at(at) : 0);
    });
}

void Town::addBlock(Vec2 corner) {
    const std::uint32_t building = random_() % (8 * longKinds);
    const Size extent = building >= longKinds ? Size{}
                        : building % 2 == 0   ? Size{3, 1}
                                              : Size{1, 3};
    if (!extent.empty())
        addProp(building, {corner, corner + toVec(extent) * lot_});
    IntRect::at({}, {3, 3}).forEach([&](Point lot) {
        if (!IntRect::at({}, extent).contains(lot))
            addProp(longKinds + random_() % (kinds - longKinds),
                    Rect{{}, {lot_, lot_}}.moved(corner + toVec(lot) * lot_));
    });
    constexpr unsigned walkersPerThousandBlocks = 795;
    if (random_() % 1000 >= walkersPerThousandBlocks)
        return;
    const double speed = random_() % 2 ? 0.03 : -0.03;
    walks_.push_back(
        {corner - Vec2{lot_, lot_} / 2, random_() % 2 ? Vec2{speed, 0} : Vec2{0, speed}});
}

void Town::addProp(std::uint32_t kind, const Rect& footprint) {
    const Vec2 foot = level_.grid.tilesToPixels().bounds(footprint).bottomCentre();
    prop_.cell = {kind + 1};
    prop_.position = level_.grid.objectsToPixels().inverse()(foot);
    level_.addObject(layer_, prop_);
    const QImage& image = qtImages_[kind];
    still_.push_back({foot.y, foot - Vec2{image.width() / 2.0, 1.0 * image.height()}, &image});
}

std::unique_ptr<Scene> Town::newScene() const {
    auto scene = std::make_unique<Scene>(
        ArtSources{[this](const ImageRef& image) { return images_.at(image.path); }});
    scene->setBackdrop({}, {});
    scene->setLevel(level_);
    return scene;
}

Camera Town::cameraAt(int frame) const {
    return {{std::floor(frame * panPerFrame) / recipe_.zoom, 0}, recipe_.zoom, recipe_.screen};
}

std::vector<Pose> Town::posesAt(int frame) const {
    std::vector<Pose> poses;
    poses.reserve(walks_.size());
    const Affine toMap = level_.grid.tilesToPixels();
    for (const Segment& walk : walks_)
        poses.push_back({.id = static_cast<ActorId>(poses.size() + 1),
                         .kind = ActorKind::Npc,
                         .feet = toMap(walk.from + walk.to * frame),
                         .size = {8, 24},
                         .velocity = toMap.linear(walk.to) * 60,
                         .facing = toMap.linear(walk.to),
                         .walked = 1.0 * frame});
    return poses;
}

std::size_t Town::drawWithQt(int frame, QImage& target) const {
    const Camera camera = cameraAt(frame);
    const Rect visible = camera.visible();
    std::vector<Plain> sprites;
    sprites.reserve(still_.size() + walks_.size());
    const auto gather = [&](const Plain& sprite) {
        const Vec2 size = toVec(Point{sprite.image->width(), sprite.image->height()});
        if (visible.touches({sprite.corner, sprite.corner + size}))
            sprites.push_back(sprite);
    };
    std::ranges::for_each(still_, gather);
    for (const Pose& pose : posesAt(frame))
        gather({pose.feet.y, pose.feet - Vec2{8, 24}, &qtImages_.back()});
    std::ranges::stable_sort(sprites, [](auto& a, auto& b) { return a.depth < b.depth; });

    target.fill(Qt::black);
    QPainter painter(&target);
    painter.scale(camera.scale, camera.scale);
    for (const Plain& sprite : sprites) {
        const Vec2 at = sprite.corner - camera.topLeft;
        painter.drawImage(QPointF(at.x, at.y), *sprite.image);
    }
    return sprites.size();
}

} // namespace stile::bench
