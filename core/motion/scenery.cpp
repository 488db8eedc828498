#include "core/motion/scenery.h"

#include "core/level/movement_fields.h"
#include "core/level/placement.h"
#include "core/level/vocabulary.h"
#include "core/motion/stair.h"

namespace stile {
namespace {

bool clearsTiles(const Level& level, const Object& object) {
    return fields::clearsTiles.get(object.properties) && hasClass(level, object, classes::stair) &&
           viewOf(level) != View::Side;
}

/// Calls `visit(IntRect, Cell)` for each stretch of a row whose cells have the same `key(Point,
/// Cell)`. An empty key leaves a cell out.
template <class Key, class Visit>
void forEachRun(const TileGrid& grid, const IntRect& area, Key&& key, Visit&& visit) {
    std::vector<Cell> row(static_cast<std::size_t>(area.width()));
    for (int y = area.min.y; y < area.max.y; ++y) {
        grid.readRow({area.min.x, y}, row);
        int start = area.min.x;
        Cell current;
        for (int x = area.min.x; x <= area.max.x; ++x) {
            const Cell cell = x < area.max.x ? row[x - area.min.x] : Cell{};
            const Cell next = cell.empty() ? Cell{} : key(Point{x, y}, cell);
            if (next == current)
                continue;
            if (!current.empty())
                visit(IntRect{{start, y}, {x, y + 1}}, current);
            start = x;
            current = next;
        }
    }
}

Polygon outlineOfCells(const Grid& grid, const FlatLayer& layer, const IntRect& cells) {
    return transformed(toPolygon(toRect(cells)),
                       Affine::translation(layer.offset) * grid.tilesToPixels());
}

/// How far a tile's blockers reach beyond its cell, however it is flipped.
double overhangOf(const Level& level, Cell cell) {
    Layer layer{{}, TileLayer{}};
    const Rect own = level.grid.pixelBounds({{0, 0}, {1, 1}});
    Rect all = own;
    for (const std::uint32_t flips : {0U, Cell::flipX | Cell::flipY, Cell::flipDiagonal,
                                      Cell::flipDiagonal | Cell::flipX | Cell::flipY}) {
        layer.as<TileLayer>()->cells.set({}, {cell.bits | flips});
        for (const Blocker& blocker : blockersOfCell(level, {.layer = &layer, .solid = true}, {}))
            all = all.united(boundsOf(blocker.outline));
    }
    return std::max({own.min.x - all.min.x, own.min.y - all.min.y, all.max.x - own.max.x,
                     all.max.y - own.max.y});
}

} // namespace

Scenery::Scenery(Level level, std::vector<LayerObject>& classed)
    : level_(std::move(level)), layers_(flatLayers(level_)),
      objects_(16.0 * level_.grid.tileSize.height) {
    for (const TilesetRef& ref : level_.tilesets) {
        for (const auto& entry : ref.tileset->tiles) {
            const Cell cell{ref.firstGid + entry.first};
            const Traits traits{matters(natureOfTile(level_, {}, cell)) ||
                                    !entry.second.className.empty(),
                                fillsItsCell(level_, cell)};
            traits_[cell.gid()] = traits;
            if (traits.mattersByItself)
                mayMatter_.set(cell.gid() % mayMatter_.size());
            if (!traits.fillsCell)
                overhang_ = std::max(overhang_, overhangOf(level_, cell));
        }
    }
    // Past this, a shape is a slip of the hand, and looking that far would stall every chunk.
    overhang_ = std::min(overhang_, 64.0 * level_.grid.tileSize.height);
    for (std::uint32_t index = 0; index < layers_.size(); ++index) {
        const FlatLayer& layer = layers_[index];
        const auto* content = layer.layer->as<ObjectLayer>();
        if (!content)
            continue;
        const ObjectList::Slot slots = content->objects.end().slot();
        for (ObjectList::Slot slot = 0; slot < slots; ++slot) {
            const Object* object = content->objects.at(slot);
            if (!object || isMereDecor(layer, *object))
                continue;
            if (const auto reach = reachOf(layer, *object))
                objects_.insert(*reach, {index, slot});
            if (!classOf(level_, *object).empty())
                classed.push_back({&layer, object});
        }
    }
}

bool Scenery::isMereDecor(const FlatLayer& layer, const Object& object) const {
    const std::uint32_t gid = object.cell.gid();
    return object.className.empty() && object.properties.empty() && !layer.solid.value_or(false) &&
           !(mayMatter_[gid % mayMatter_.size()] && traitsOf(object.cell).mattersByItself);
}

const Scenery::Traits& Scenery::traitsOf(Cell cell) const {
    static constexpr Traits plain;
    const auto found = traits_.find(cell.gid());
    return found == traits_.end() ? plain : found->second;
}

const Object& Scenery::objectAt(Placed placed) const {
    return *layers_[placed.layer].layer->as<ObjectLayer>()->objects.at(placed.slot);
}

std::optional<Rect> Scenery::reachOf(const FlatLayer& layer, const Object& object) const {
    if (isMereDecor(layer, object))
        return std::nullopt;
    if (object.shape == Shape::Tile && object.properties.empty()) {
        // Props come in tens of thousands, so their blockers are not worked out until needed.
        const Placement placement = placeTileObject(level_, object);
        const double scale = std::max(length(placement.toMap.xAxis), length(placement.toMap.yAxis));
        const double beyond = level_.grid.tileSize.width + level_.grid.tileSize.height + overhang_;
        return placement.bounds().moved(layer.offset).grown(beyond * scale);
    }
    std::optional<Rect> reach;
    const auto include = [&](const Rect& bounds) { reach = reach.value_or(bounds).united(bounds); };
    for (const Blocker& blocker : blockersOfObject(level_, layer, object))
        include(boundsOf(blocker.outline));
    if (clearsTiles(level_, object))
        include(boundsOf(stairArea(level_, layer, object))
                    .grown(level_.grid.tileSize.width + level_.grid.tileSize.height + overhang_));
    return reach;
}

std::vector<Rect> Scenery::update(const Level& level, const Changes& changes) {
    const auto indexOf = [&](LayerId id) {
        const auto found = std::ranges::find_if(
            layers_, [&](const FlatLayer& flat) { return flat.layer->id == id; });
        return static_cast<std::uint32_t>(found - layers_.begin());
    };
    std::vector<Rect> touched;
    for (const Changes::Cells& cells : changes.cells)
        touched.push_back(level_.grid.pixelBounds(cells.area)
                              .moved(layers_[indexOf(cells.layer)].offset)
                              .grown(overhang_));
    for (const Changes::Objects& change : changes.objects) {
        const Placed placed{indexOf(change.layer), change.slot};
        const auto reach = [&](const Object* object) {
            return object ? reachOf(layers_[placed.layer], *object) : std::nullopt;
        };
        if (const auto before = reach(change.before))
            objects_.erase(touched.emplace_back(*before), placed);
        if (const auto after = reach(change.after))
            objects_.insert(touched.emplace_back(*after), placed);
    }
    level_ = level;
    layers_ = flatLayers(level_);
    return touched;
}

void Scenery::addTiles(const FlatLayer& layer, const Rect& area, std::span<const Polygon> clearings,
                       std::vector<Blocker>& out) const {
    const Affine toPixels = Affine::translation(layer.offset) * level_.grid.tilesToPixels();
    const auto isCleared = [&](Point position) {
        return std::ranges::any_of(clearings, [&](const Polygon& clearing) {
            return contains(clearing, toPixels(toVec(position) + Vec2{0.5, 0.5}));
        });
    };
    // Tiles that act alike share a key, so that a row of different art is still one blocker.
    Cell last;
    Cell lastKey;
    std::array<Cell, 16> keys{};
    const auto key = [&](Point position, Cell cell) {
        if (isCleared(position))
            return Cell{};
        if (cell == last)
            return lastKey;
        const Traits& traits = traitsOf(cell);
        if (!traits.fillsCell) {
            for (Blocker& blocker : blockersOfCell(level_, layer, position))
                if (boundsOf(blocker.outline).touches(area))
                    out.push_back(std::move(blocker));
            return Cell{};
        }
        last = cell;
        if (!traits.mattersByItself && !layer.solid.value_or(false))
            return lastKey = {};
        const Blocker n = natureOfTile(level_, layer, cell);
        Cell& alike = keys[n.blocks * 8 + n.oneWay * 4 + n.ladder * 2 + n.hazard];
        if (alike.empty() && matters(n))
            alike = cell;
        return lastKey = alike;
    };
    forEachRun(layer.layer->as<TileLayer>()->cells,
               level_.grid.cellsTouching(area.moved(-layer.offset).grown(overhang_)), key,
               [&](const IntRect& cells, Cell cell) {
                   out.push_back(natureOfTile(level_, layer, cell));
                   out.back().outline = outlineOfCells(level_.grid, layer, cells);
               });
}

std::vector<Blocker> Scenery::blockersIn(const Rect& area) const {
    std::vector<Placed> near;
    objects_.forEachTouching(area, [&](Placed placed) { near.push_back(placed); });
    std::ranges::sort(near);
    std::vector<Blocker> blockers;
    std::vector<Polygon> clearings;
    for (const Placed placed : near) {
        const FlatLayer& layer = layers_[placed.layer];
        const Object& object = objectAt(placed);
        if (clearsTiles(level_, object))
            clearings.push_back(stairArea(level_, layer, object));
        for (Blocker& blocker : blockersOfObject(level_, layer, object))
            if (boundsOf(blocker.outline).touches(area))
                blockers.push_back(std::move(blocker));
    }
    for (const FlatLayer& layer : layers_)
        if (layer.layer->as<TileLayer>())
            addTiles(layer, area, clearings, blockers);
    return blockers;
}

std::vector<Polygon> Scenery::paintedIn(const FlatLayer& layer, const Rect& area) const {
    std::vector<Polygon> rows;
    forEachRun(
        layer.layer->as<TileLayer>()->cells, level_.grid.cellsTouching(area.moved(-layer.offset)),
        [](Point, Cell) { return Cell{1}; },
        [&](const IntRect& cells, Cell) {
            rows.push_back(outlineOfCells(level_.grid, layer, cells));
        });
    return rows;
}

} // namespace stile
