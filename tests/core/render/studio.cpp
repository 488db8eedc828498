#include "tests/core/render/studio.h"

#include "core/render/extent.h"

namespace stile::test {
namespace {

Image filled(Size size, std::uint32_t colour) {
    return {size, std::vector(static_cast<std::size_t>(size.width) * size.height, colour)};
}

Surface surfaceOf(Image& image) {
    return {image.pixels.data(), image.size.width, IntRect::at({}, image.size)};
}

/// No drawing gives this, so a pixel that was missed shows.
constexpr std::uint32_t untouched = 0x00abcdef;

} // namespace

Image viewed(Scene& scene, const Camera& camera) {
    Image image = filled(camera.size, untouched);
    rasterise(scene.drawList(camera), surfaceOf(image));
    return image;
}

Image exported(Scene& scene, const Camera& camera) {
    Image image = filled(camera.size, untouched);
    scene.paint(camera, surfaceOf(image));
    return image;
}

int countDifferences(const Image& a, const Image& b) {
    EXPECT_EQ(a.size, b.size);
    int differences = 0;
    if (a.size == b.size && a.pixels != b.pixels)
        for (std::size_t i = 0; i < a.pixels.size(); ++i)
            differences += a.pixels[i] != b.pixels[i];
    return differences;
}

int count(const Image& image, std::uint32_t colour) {
    return static_cast<int>(std::ranges::count(image.pixels, colour));
}

Studio::Studio(Orientation orientation) : scene(sources()) {
    level.grid = {orientation, {20, 20}, {orientation == Orientation::Isometric ? 32 : 16, 16}};
    level.addTileset({.tileSize = level.grid.tileSize, .objectAlignment = Alignment::Bottom});
    images["/art/character.png"] = filled({288, 160}, actorColour);
}

ArtSources Studio::sources() {
    const auto decode = [this](const ImageRef& image) -> Result<Image> {
        if (!images.contains(image.path))
            return failure(image.path + ": no such image");
        return images.at(image.path);
    };
    return {.decode = decode, .actorFolder = "/art"};
}

Cell Studio::tile(Size size, std::uint32_t colour, Properties properties) {
    Tileset& tileset = level.tilesets.front().tileset.edit();
    const TileId id = tileset.idLimit();
    const std::string path = "/" + std::to_string(id) + ".png";
    images[path] = filled(size, colour);
    tileset.tiles[id] = {.image = {path, size}, .properties = std::move(properties)};
    return {id + 1};
}

LayerId Studio::tileLayer(const std::string& name, Properties properties) {
    return level.addLayer({{.name = name, .properties = std::move(properties)}, TileLayer{}});
}

LayerId Studio::objectLayer(const std::string& name, Properties properties) {
    return level.addLayer({{.name = name, .properties = std::move(properties)}, ObjectLayer{}});
}

void Studio::fill(LayerId layer, const IntRect& cells, Cell cell) {
    TileGrid& grid = level.findLayer(layer)->as<TileLayer>()->cells;
    cells.forEach([&](Point at) { grid.set(at, cell); });
}

ObjectId Studio::prop(LayerId layer, Cell cell, Vec2 foot, Properties properties) {
    return level.addObject(layer, {.shape = Shape::Tile,
                                   .cell = cell,
                                   .position = level.grid.objectsToPixels().inverse()(foot),
                                   .properties = std::move(properties)});
}

ObjectId Studio::shape(LayerId layer, std::string_view className, Shape shape, Polygon points,
                       Properties properties) {
    points = transformed(std::move(points), level.grid.objectsToPixels().inverse());
    const Vec2 first = points.front();
    return level.addObject(layer, {.shape = shape,
                                   .className = std::string(className),
                                   .position = first,
                                   .points = transformed(points, Affine::translation(-first)),
                                   .properties = std::move(properties)});
}

Camera Studio::wholeMap(double scale) const {
    const Vec2 size = mapBounds(level).size() * scale;
    return {{}, scale, {floorToInt(size.x), floorToInt(size.y)}};
}

Image Studio::draw(const Frame& frame, double scale) {
    scene.setLevel(level);
    scene.setFrame(frame);
    return viewed(scene, wholeMap(scale));
}

Image Studio::drawAfresh(const Frame& frame, double scale) {
    Scene fresh(sources());
    fresh.setLevel(level);
    fresh.setFrame(frame);
    return viewed(fresh, wholeMap(scale));
}

Frame playerAt(Vec2 feet, double elevation, ObjectId stair) {
    return {.poses = {{.feet = feet, .size = {10, 24}, .elevation = elevation, .stair = stair}}};
}

} // namespace stile::test
