#include "core/edit/commands/setup_proposal.h"

#include "core/base/text.h"
#include "core/level/fields.h"
#include "core/level/flat_layers.h"
#include "core/level/placement.h"
#include "core/level/vocabulary.h"

#include <unordered_map>

namespace stile {
namespace {

bool namedLike(const Layer& layer, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words,
                               [&](auto word) { return containsIgnoringCase(layer.name, word); });
}

bool namedCollision(const Layer& layer) {
    return namedLike(layer, {"collision", "collid", "solid", "obstacle", "blocking"});
}

bool namedScenery(const Layer& layer) {
    return namedLike(layer, {"background", "backdrop", "foreground", "deco", "sky", "cloud",
                             "parallax", "shadow"});
}

/// Counts of a layer's cells. On a large level they come from evenly spread rows.
struct Census {
    FlatLayer flat;
    double cells = 0;
    double blocking = 0;
    double sloped = 0;
    double tall = 0;
    std::array<double, 3> byThird{}; ///< Cells in the top, middle and bottom of the map.
    double coverage = 0;
    bool props = false;
    bool ladders = false;
};

bool hasSlantedEdge(const Tile& tile) {
    return std::ranges::any_of(tile.shapes, [](const Object& shape) {
        return shape.shape == Shape::Polygon &&
               (shape.points.size() == 3 || shape.points.size() == 4) &&
               std::abs(signedArea(shape.points)) <
                   0.8 * boundsOf(shape.points).width() * boundsOf(shape.points).height();
    });
}

Census count(const Level& level, const FlatLayer& flat, const IntRect& map) {
    Census census{flat};
    if (const auto* content = flat.layer->as<ObjectLayer>()) {
        for (const Object& object : content->objects) {
            census.props = census.props || object.shape == Shape::Tile;
            census.ladders = census.ladders || containsIgnoringCase(object.className, "ladder");
        }
    }
    const auto* tiles = flat.layer->as<TileLayer>();
    if (!tiles || map.empty())
        return census;
    constexpr int mostRows = 128;
    const int stride = (map.height() + mostRows - 1) / mostRows;
    std::unordered_map<std::uint32_t, double> uses;
    for (int y = map.min.y; y < map.max.y; y += stride) {
        tiles->cells.forEachIn({{map.min.x, y}, {map.max.x, y + 1}}, [&](Point, Cell cell) {
            uses[cell.gid()] += stride;
            census.byThird[(y - map.min.y) * 3 / map.height()] += stride;
        });
    }
    for (const auto& [gid, times] : uses) {
        const TileRef ref = level.tileOf({gid});
        census.cells += times;
        if (ref.exists() && ref.tileset->rectOf(ref.id).height() > 1.5 * level.grid.tileSize.height)
            census.tall += times;
        if (const Tile* tile = ref.tile()) {
            const bool blocks = !tile->shapes.empty() || fields::solid.get(tile->properties) ||
                                fields::collides.get(tile->properties);
            census.blocking += blocks ? times : 0;
            census.sloped += hasSlantedEdge(*tile) ? times : 0;
            const auto* name = std::get_if<std::string>(findProperty(tile->properties, "name"));
            census.ladders = census.ladders || (name && containsIgnoringCase(*name, "ladder"));
        }
    }
    census.coverage = census.cells / (static_cast<double>(map.width()) * map.height());
    return census;
}

View guessView(const Level& level, const std::vector<Census>& layers) {
    if (level.grid.orientation != Orientation::Orthogonal)
        return viewOf(level);
    // A level seen from above has a floor everywhere; one seen from the side has air over ground.
    bool floored = false;
    int signs = 0;
    std::array<double, 3> mass{};
    for (const Census& layer : layers) {
        const Layer& named = *layer.flat.layer;
        floored = floored || (layer.coverage > 0.85 && layer.blocking < layer.cells / 2 &&
                              !namedLike(named, {"background", "backdrop", "sky", "bg"}));
        signs += namedLike(named, {"platform", "ladder", "sky", "cloud", "parallax"}) ||
                 layer.flat.parallax != Vec2{1, 1};
        signs += (layer.sloped > 0) + 3 * layer.ladders;
        signs -= 2 * namedLike(named, {"fringe", "roof", "floor"});
        for (std::size_t third = 0; third < mass.size() && layer.coverage < 0.85; ++third)
            mass[third] += layer.byThird[third];
    }
    const Size size = level.grid.size;
    signs += (mass[2] > 2.5 * mass[0] && mass[2] > size.width / 2.0 &&
              (size.width > size.height || signs > 0))
                 ? 1
                 : 0;
    return signs >= (floored ? 3 : 1) ? View::Side : View::TopDown;
}

std::optional<bool> guessSolid(const Census& layer, View view, bool anyCollisionLayer,
                               bool anyBlockingTile) {
    const Layer& named = *layer.flat.layer;
    if (layer.flat.solid || !named.as<TileLayer>())
        return layer.flat.solid;
    if (namedCollision(named) && layer.blocking == 0)
        return true;
    if (layer.blocking > 0)
        return view == View::Side && namedScenery(named) ? std::optional(false) : std::nullopt;
    if (anyCollisionLayer || anyBlockingTile || namedScenery(named))
        return std::nullopt;
    const bool solidName =
        view == View::Side
            ? namedLike(named, {"ground", "platform", "terrain", "wall", "level", "main"})
            : namedLike(named, {"wall", "cliff", "fence"}) && layer.coverage < 0.85;
    return solidName ? std::optional(true) : std::nullopt;
}

bool guessSorted(const Census& layer, View view) {
    const Layer& named = *layer.flat.layer;
    if (layer.flat.sorted || view == View::Side)
        return layer.flat.sorted;
    if (namedCollision(named) ||
        namedLike(named, {"ground", "floor", "over", "above", "top", "water", "shadow"}))
        return false;
    return layer.props || namedLike(named, {"fringe", "object", "prop", "tree", "building"}) ||
           (layer.tall > layer.cells / 2 && layer.coverage < 0.5);
}

void addSpawnAtPlayer(Level& level) {
    std::optional<std::pair<LayerId, Vec2>> start;
    for (const FlatLayer& flat : flatLayers(level)) {
        const auto* content = flat.layer->as<ObjectLayer>();
        for (const Object& object : content ? content->objects : ObjectList{}) {
            if (hasClass(level, object, classes::spawn) ||
                containsIgnoringCase(object.name, classes::spawn))
                return;
            for (const std::string_view word :
                 {"player", "playerstart", "player_start", "hero", "start"})
                if (!start &&
                    (hasClass(level, object, word) || equalsIgnoringCase(object.name, word)))
                    start = {flat.layer->id, boundsOf(outlineOf(level, object)).bottomCentre()};
        }
    }
    if (start)
        level.addObject(start->first,
                        {.shape = Shape::Point,
                         .className = std::string(classes::spawn),
                         .position = level.grid.objectsToPixels().inverse()(start->second)});
}

} // namespace

bool needsSetup(const Level& level) {
    return !fields::view.find(level.properties);
}

Setup proposeSetup(const Level& level, std::optional<View> view) {
    const IntRect map = level.cellBounds();
    std::vector<Census> layers;
    for (const FlatLayer& flat : flatLayers(level))
        layers.push_back(count(level, flat, map));
    const auto any = [&](auto test) { return std::ranges::any_of(layers, test); };
    const bool anyCollisionLayer =
        any([](const Census& c) { return c.cells > 0 && namedCollision(*c.flat.layer); });
    const bool anyBlockingTile = any([](const Census& c) { return c.blocking > 0; });

    Setup setup{view ? *view : guessView(level, layers), {}};
    Setup::LayerRole* fullest = nullptr;
    double mostCells = 0;
    setup.layers.reserve(layers.size());
    for (const Census& layer : layers) {
        if (!layer.flat.layer->as<TileLayer>() && !layer.props)
            continue;
        const auto solid = guessSolid(layer, setup.view, anyCollisionLayer, anyBlockingTile);
        setup.layers.push_back({layer.flat.layer->id, solid, guessSorted(layer, setup.view),
                                solid.value_or(layer.blocking > 0)});
        if (layer.cells > mostCells && layer.coverage < 0.85 && !namedScenery(*layer.flat.layer)) {
            mostCells = layer.cells;
            fullest = &setup.layers.back();
        }
    }
    // In the side view something has to be stood on.
    const auto blocks = [](const Setup::LayerRole& role) { return role.blocks; };
    if (setup.view == View::Side && fullest && std::ranges::none_of(setup.layers, blocks))
        *fullest = {fullest->layer, true, false, true};
    return setup;
}

void applySetup(Level& level, const Setup& setup) {
    addSpawnAtPlayer(level);
    fields::view.set(level.properties, setup.view);
    for (const Setup::LayerRole& role : setup.layers) {
        const auto flat = flatLayer(level, role.layer);
        if (!flat)
            continue;
        Properties& properties = level.findLayer(role.layer)->properties;
        if (role.sorted != flat->sorted)
            fields::sorted.set(properties, role.sorted);
        if (!role.solid)
            removeProperty(properties, fields::layerSolid.info.name);
        else if (role.solid != flat->solid)
            fields::layerSolid.set(properties, *role.solid);
    }
}

} // namespace stile
