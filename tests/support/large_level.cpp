#include "tests/support/large_level.h"

#include <random>

namespace stile::test {

Level makeLevel(const LargeLevel& recipe) {
    Level level;
    level.grid = {recipe.orientation, recipe.size, recipe.tileSize};
    const Tileset tileset{.name = "tiles", .image = recipe.sheet, .tileSize = recipe.tileSize};
    const std::uint32_t firstGid = level.addTileset(tileset);
    const TileId tiles = tileset.idLimit();

    // The standard's distributions differ between libraries; its engines do not.
    std::mt19937 random(recipe.seed);
    const auto below = [&](std::uint32_t limit) {
        return static_cast<std::uint32_t>(random() % limit);
    };
    std::vector<Cell> row(static_cast<std::size_t>(recipe.size.width));
    for (const double fill : recipe.fills) {
        TileLayer content{{}, recipe.encoding};
        for (int y = 0; y < recipe.size.height; ++y) {
            for (Cell& cell : row)
                cell = below(1000) < fill * 1000 ? Cell{firstGid + below(tiles)} : Cell{};
            content.cells.writeRow({0, y}, row);
        }
        level.addLayer(
            {{.name = "Tiles " + std::to_string(level.nextLayerId)}, std::move(content)});
    }

    const bool isometric = recipe.orientation == Orientation::Isometric;
    const int width =
        recipe.size.width * (isometric ? recipe.tileSize.height : recipe.tileSize.width);
    const int height = recipe.size.height * recipe.tileSize.height;
    const LayerId props = level.addLayer({{.name = "Props"}, ObjectLayer{}});
    for (int i = 0; i < recipe.objects; ++i)
        level.addObject(props, {.shape = Shape::Tile,
                                .cell = {firstGid + below(tiles)},
                                .position = {1.0 * below(width), 1.0 * below(height)},
                                .size = toVec(recipe.tileSize)});
    return level;
}

} // namespace stile::test
