#include "core/render/decorations.h"

#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"
#include "core/render/dice.h"

namespace stile {
namespace {

/// The ground that is taken at one elevation, around some pixels of the map.
class Taken {
public:
    Taken(const Contents& contents, const Rect& area, double elevation)
        : grid_(contents.level().grid), elevation_(elevation) {
        for (const std::uint32_t piece : contents.rails().piecesIn(area))
            add(contents.rails().boxOf(piece));
        for (const Stage& stage : contents.stack().stages)
            if (stage.kind == Stage::Kind::Flat || stage.kind == Stage::Kind::World)
                for (const FlatLayer& layer : stage.layers)
                    addLayer(contents, layer, area.moved(-layer.offset));
    }

    bool at(Vec2 pixel) const {
        const Vec2 ground = unproject(grid_, pixel, elevation_);
        bool taken = false;
        footprints_.forEachTouching({ground, ground}, [&](bool) { taken = true; });
        return taken;
    }

private:
    void addLayer(const Contents& contents, const FlatLayer& layer, const Rect& area) {
        const Level& level = contents.level();
        const auto addTile = [&](Placement placement, PropertyView properties, double elevation) {
            placement.toMap.origin += layer.offset;
            add(boxOf(grid_, placement, properties, elevation));
        };
        if (const auto* content = layer.layer->as<ObjectLayer>()) {
            for (const auto slot : contents.objectsIn(*layer.layer, area))
                if (const Object& prop = *content->objects.at(slot); prop.shape == Shape::Tile)
                    addTile(placeTileObject(level, prop), propertiesOf(level, prop),
                            elevationOf(level, layer, prop));
        } else if (const auto* tiles = layer.layer->as<TileLayer>();
                   tiles && layer.sorted && !fields::decoration.get(layer.layer->properties)) {
            tiles->cells.forEachIn(contents.cellsShowingIn(area), [&](Point position, Cell cell) {
                const Look& look = contents.looks().of(cell);
                if (look.hasBox || layer.elevation.value_or(0) <= 0)
                    addTile(placeCell(level, position, cell), *look.properties,
                            layer.elevation.value_or(0));
            });
        }
    }

    void add(const Box& box) {
        constexpr double clearance = 0.1; // tiles
        if (std::abs(box.bottom - elevation_) <= 1)
            footprints_.insert(box.footprint.grown(clearance), true);
    }

    const Grid& grid_;
    double elevation_;
    SpatialIndex<bool> footprints_{4};
};

/// What one tile of a decoration layer asks for.
struct Seeds {
    double density = 0;
    std::vector<const Look*> looks;
};

Seeds seedsOf(const Contents& contents, Cell marker) {
    const Look& look = contents.looks().of(marker);
    const TileRef tile = contents.level().tileOf(marker);
    Seeds seeds{fields::density.get(*look.properties, contents.level())};
    for (const double id : numbersIn(fields::scatter.get(*look.properties)))
        if (id >= 0 && TileRef{tile.tileset, static_cast<TileId>(id)}.exists())
            seeds.looks.push_back(
                &contents.looks().of(Cell{marker.gid() - tile.id + static_cast<TileId>(id)}));
    if (seeds.looks.empty())
        seeds.looks.push_back(&look);
    return seeds;
}

} // namespace

double plantDetailAt(double scale) {
    constexpr double steps = 16;
    return std::clamp(std::round((1 + std::log2(scale) / 3) * steps) / steps, 0.0, 1.0);
}

std::vector<Plant> plantsIn(const Contents& contents, const FlatLayer& layer, const Rect& area,
                            double detail) {
    std::vector<Plant> plants;
    if (detail <= 0)
        return plants;
    const Grid& grid = contents.level().grid;
    const Rect feet = area.grown(contents.plantReach());
    std::optional<Taken> taken;
    std::map<std::uint32_t, Seeds> known;
    const auto sow = [&](Point position, Cell marker) {
        if (!taken)
            taken.emplace(contents, feet.grown(grid.tileSize.width), layer.elevation.value_or(0));
        Seeds& seeds = known[marker.gid()];
        if (seeds.looks.empty())
            seeds = seedsOf(contents, {marker.gid()});
        const Vec2 middle = grid.tileOrigin(position) + layer.offset +
                            Vec2{grid.tileSize.width / 2.0, -grid.tileSize.height / 2.0};
        for (int i = 0; i < seeds.density; ++i) {
            Dice dice(position.x, position.y, i + 16 * static_cast<int>(layer.layer->id));
            if (i + dice.roll() >= seeds.density)
                continue;
            // Each fades out over a few steps of detail, at a zoom of its own.
            const double opacity = std::min(1.0, (1.25 * detail - dice.roll()) * 4);
            const Vec2 within{dice.roll() - 0.5, dice.roll() - 0.5};
            const Vec2 foot = toVec(floorToPoint(middle + grid.tilesToPixels().linear(within)));
            if (opacity > 0 && feet.contains(foot) && !taken->at(foot))
                plants.push_back({seeds.looks[dice.pick(seeds.looks.size())], foot, opacity});
        }
    };
    layer.layer->as<TileLayer>()->cells.forEachIn(
        grid.cellsTouching(feet.moved(-layer.offset)).grown(1), sow);
    return plants;
}

} // namespace stile
