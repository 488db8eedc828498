#include "tests/support/box_scene.h"

#include "core/level/fields.h"

#include <random>

namespace stile::test {
namespace {

constexpr int mapSide = 12; // tiles

/// Tiles are 32 by 16 pixels on the isometric grid, and 16 by 16 on the other.
struct Projection {
    bool isometric;

    Size mapSize() const { return {mapSide * (isometric ? 32 : 16), mapSide * 16}; }

    IntRect outline(const Block& b) const {
        if (!isometric)
            return {{2 * b.min[0], 2 * b.min[1] - b.max[2]},
                    {2 * b.max[0], 2 * b.max[1] - b.min[2]}};
        const int middle = mapSide * 16;
        return {{middle + 2 * (b.min[0] - b.max[1]), b.min[0] + b.min[1] - b.max[2]},
                {middle + 2 * (b.max[0] - b.min[1]), b.max[0] + b.max[1] - b.min[2]}};
    }

    /// The height at which the line of sight through a pixel enters the block.
    std::optional<double> hit(const Block& b, Point pixel) const {
        const double x = pixel.x + 0.5;
        const double y = pixel.y + 0.5;
        double low = b.min[2];
        double high = b.max[2];
        if (isometric) {
            const double across = (x - mapSide * 16) / 2;
            low = std::max({low, 2 * b.min[0] - y - across, 2 * b.min[1] - y + across});
            high = std::min({high, 2 * b.max[0] - y - across, 2 * b.max[1] - y + across});
        } else if (x > 2 * b.min[0] && x < 2 * b.max[0]) {
            low = std::max(low, 2 * b.min[1] - y);
            high = std::min(high, 2 * b.max[1] - y);
        } else {
            return std::nullopt;
        }
        return low < high ? std::optional(high) : std::nullopt;
    }
};

bool intersect(const Block& a, const Block& b) {
    for (int axis = 0; axis < 3; ++axis)
        if (a.max[axis] <= b.min[axis] || b.max[axis] <= a.min[axis])
            return false;
    return true;
}

} // namespace

std::uint32_t colourOfBlock(std::size_t index) {
    return 0xff000000 | (static_cast<std::uint32_t>(index + 1) * 0x9e3779 & 0xffffff);
}

BoxScene::BoxScene(Orientation orientation, std::vector<Block> given, const std::string& folder)
    : blocks(std::move(given)) {
    const Projection view{orientation == Orientation::Isometric};
    level.grid = {orientation, {mapSide, mapSide}, {view.isometric ? 32 : 16, 16}};
    Layer layer{{.name = "Blocks"}, ObjectLayer{}};
    fields::sorted.set(layer.properties, true);
    const LayerId layerId = level.addLayer(layer);
    level.addTileset(
        {.name = "blocks", .tileSize = level.grid.tileSize, .objectAlignment = Alignment::TopLeft});
    Tileset& tileset = level.tilesets.front().tileset.edit();
    for (std::uint32_t i = 0; i < blocks.size(); ++i) {
        const Block& block = blocks[i];
        const IntRect outline = view.outline(block);
        const std::string path = folder + "/" + std::to_string(i) + ".png";
        Image& image = images[path] = {outline.size(), {}};
        outline.forEach(
            [&](Point p) { image.pixels.push_back(view.hit(block, p) ? colourOfBlock(i) : 0); });

        Tile& tile = tileset.tiles[i] = {.image = {path, image.size}};
        fields::boxX.set(tile.properties, (block.max[0] - block.min[0]) / 8.0);
        fields::boxY.set(tile.properties, (block.max[1] - block.min[1]) / 8.0);
        fields::boxZ.set(tile.properties, block.max[2] - block.min[2]);
        Object object{.shape = Shape::Tile,
                      .cell = {i + 1},
                      .position = level.grid.objectsToPixels().inverse()(toVec(outline.min)),
                      .size = toVec(image.size)};
        fields::elevation.set(object.properties, block.min[2]);
        level.addObject(layerId, object);
    }
}

std::vector<Pose> BoxScene::takePoses(std::size_t nth) {
    const Projection view{level.grid.orientation == Orientation::Isometric};
    std::vector<Pose> poses;
    for (std::uint32_t i = 0; i < blocks.size(); i += nth) {
        const Rect outline = toRect(view.outline(blocks[i]));
        poses.push_back({ActorId{i}, ActorKind::Crate, ObjectId{i + 1}, outline.bottomCentre(),
                         outline.size(), static_cast<double>(blocks[i].min[2])});
        level.editObject(ObjectId{i + 1})->position = {96, 96};
    }
    return poses;
}

ImageDecoder BoxScene::decoder() const {
    return [this](const ImageRef& image) -> Result<Image> {
        const auto found = images.find(image.path);
        if (found == images.end())
            return failure(image.path + ": no such image");
        return found->second;
    };
}

Image BoxScene::truth() const {
    const Projection view{level.grid.orientation == Orientation::Isometric};
    const Size size = view.mapSize();
    Image image{size,
                std::vector<std::uint32_t>(static_cast<std::size_t>(size.width) * size.height)};
    std::vector<double> heights(image.pixels.size(), -1);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        view.outline(blocks[i]).intersected(IntRect::at({}, size)).forEach([&](Point p) {
            const int at = p.y * size.width + p.x;
            if (const auto height = view.hit(blocks[i], p); height && *height > heights[at]) {
                heights[at] = *height;
                image.pixels[at] = colourOfBlock(i);
            }
        });
    }
    return image;
}

std::vector<Block> randomBlocks(unsigned seed) {
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
    std::vector<Block> blocks;
    if (seed % 2 == 0) {
        // Each of these three is behind the next, and the last is behind the first.
        const int x = 40 + upTo(30);
        const int y = 30 + upTo(30);
        blocks = {{{x, y + 8, 0}, {x + 8, y + 16, 32}},
                  {{x + 8, y, 0}, {x + 16, y + 16, 16}},
                  {{x, y, 16}, {x + 16, y + 8, 32}}};
    }
    const int step = seed % 3 == 0 ? 8 : 1;
    const auto snapped = [&](int value) { return std::max(step, value / step * step); };
    for (int attempt = 0; attempt < 150; ++attempt) {
        std::array size{snapped(1 + upTo(12)), snapped(1 + upTo(12)), 1 + upTo(30)};
        const int shape = upTo(5);
        if (shape < 2)
            size[shape] = snapped(16 + upTo(40));
        else if (shape == 2)
            size = {snapped(8 + upTo(24)), snapped(8 + upTo(24)), 1 + upTo(3)};
        else if (shape == 3)
            size[1] = size[0];
        const int rest = upTo(2);
        const int z = rest == 0 || blocks.empty() ? 0
                      : rest == 1 ? upTo(48)
                                  : blocks[upTo(static_cast<int>(blocks.size()) - 1)].max[2];
        const std::array at{snapped(24 + upTo(60)), snapped(24 + upTo(60)), z};
        const Block block{at, {at[0] + size[0], at[1] + size[1], z + size[2]}};
        if (std::ranges::none_of(blocks, [&](auto& each) { return intersect(each, block); }))
            blocks.push_back(block);
    }
    return blocks;
}

} // namespace stile::test
