#include "core/render/page.h"

#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"
#include "core/render/decorations.h"

namespace stile {
namespace {

/// Cells are drawn by rising key, which is the order that Tiled draws them in.
std::pair<int, int> drawingKey(const Level& level, Point cell) {
    const Grid& grid = level.grid;
    if (grid.orientation == Orientation::Isometric)
        return {cell.x + cell.y, cell.x};
    if (grid.isStaggered()) {
        const bool lowered = grid.staggerAxis == StaggerAxis::X &&
                             ((cell.x & 1) != 0) == (grid.staggerIndex == StaggerIndex::Odd);
        return {cell.y * 2 + lowered, cell.x};
    }
    const RenderOrder order = level.renderOrder;
    const bool up = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
    const bool left = order == RenderOrder::LeftDown || order == RenderOrder::LeftUp;
    return {up ? -cell.y : cell.y, left ? -cell.x : cell.x};
}

/// One tile, about to be drawn.
struct Instance {
    const Look& look;
    Placement placement; ///< With the layer's offset.
    PropertyView properties;
    double elevation = 0;
    std::uint32_t tint = untinted;
    std::uint32_t number = 0; ///< Breaks ties within its layer.
    ObjectId object = ObjectId::None;
    Vec2 middle; ///< Where the middle of its cell is drawn or, for an object, its image.
};

class Gatherer {
public:
    Gatherer(const Contents& contents, const PageRequest& request)
        : contents_(contents), level_(contents.level()), grid_(level_.grid), request_(request),
          depth_(grid_) {}

    Page gather();

private:
    void addLayer(const FlatLayer& layer);
    void addRails(std::size_t stage);
    void addLights();
    void addPlants();
    void addStanding(const Instance& tile, std::span<const Placed> parts, const Volume& volume);
    void addCells(const TileGrid& cells);
    void addObjects(const ObjectLayer& content);
    void addText(const Object& object);
    void addImage(const ImageLayer& content);
    void addTile(const Instance& tile);
    Box boxWithoutFields(const Instance& tile) const;
    void addSprites(std::span<const Placed> parts, const Affine& toMap, std::uint32_t tint,
                    ObjectId object);
    void addThing(Volume volume, std::uint32_t number);
    bool shows(const Rect& bounds) const;
    std::uint32_t tintAt(double elevation, double opacity) const;
    std::uint32_t dimmed(std::uint32_t tint, double elevation) const;

    const Contents& contents_;
    const Level& level_;
    const Grid& grid_;
    const PageRequest& request_;
    Depth depth_;
    Period period_;
    std::vector<Sprite> sprites_;

    // Where the gathering has got to.
    Stage::Kind kind_ = Stage::Kind::Flat;
    Rect sought_; ///< What is drawn outside this does nothing to the page.
    const FlatLayer* layer_ = nullptr;
    std::uint8_t layerIndex_ = 0;
    Ordering* ordering_ = nullptr; ///< Null in a flat stage.
    std::vector<Sprite> thing_;
};

Page Gatherer::gather() {
    Page page{request_.rect};
    const std::vector<Stage>& stages = contents_.stack().stages;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        if (stages[i].pass != request_.pass)
            continue;
        Page::Section& section = page.sections.emplace_back();
        section.stage = i;
        kind_ = stages[i].kind;
        sought_ = page.rect.grown(kind_ == Stage::Kind::Shadows ? longestShadow : 0);
        ordering_ = kind_ == Stage::Kind::World
                        ? &section.ordering.emplace(depth_, page.rect.size())
                        : nullptr;
        layerIndex_ = 0;
        for (const FlatLayer& layer : stages[i].layers) {
            if (!layer.locked || !request_.unlockedOnly)
                addLayer(layer);
            layerIndex_ = std::min(layerIndex_ + 1, Volume::railLayer - 1);
        }
        addRails(i);
        if (ordering_) {
            if (request_.rough)
                ordering_->resolveRoughly();
            else
                ordering_->resolve();
            ordering_->emit(sprites_, section.keys);
        }
        section.end = static_cast<std::uint32_t>(sprites_.size());
    }
    page.sprites = std::make_shared<const std::vector<Sprite>>(std::move(sprites_));
    page.period = period_;
    return page;
}

void Gatherer::addLayer(const FlatLayer& layer) {
    layer_ = &layer;
    const auto* tiles = layer.layer->as<TileLayer>();
    if (kind_ == Stage::Kind::Lights)
        addLights();
    else if (tiles && fields::decoration.get(layer.layer->properties))
        addPlants();
    else if (tiles)
        addCells(tiles->cells);
    else if (const auto* objects = layer.layer->as<ObjectLayer>())
        addObjects(*objects);
    else if (const auto* image = layer.layer->as<ImageLayer>())
        addImage(*image);
}

void Gatherer::addRails(std::size_t stage) {
    if (kind_ != Stage::Kind::Rails && kind_ != Stage::Kind::World)
        return;
    Rails& rails = contents_.rails();
    layerIndex_ = Volume::railLayer;
    for (const std::uint32_t piece : rails.piecesIn(sought_)) {
        const Box& box = rails.boxOf(piece);
        if (contents_.stack().railsAt(box.bottom) != stage)
            continue;
        addSprites(std::array{Placed{&rails.artOf(piece)}}, {}, dimmed(untinted, box.bottom),
                   ObjectId::None);
        addThing({box}, piece);
    }
}

void Gatherer::addLights() {
    for (const auto slot : contents_.lightsIn(layer_->layer->id, sought_.moved(-layer_->offset)))
        addSprites(std::array{lightOf(level_, *layer_->layer->as<ObjectLayer>()->objects.at(slot))},
                   Affine::translation(layer_->offset), untinted, ObjectId::None);
}

void Gatherer::addPlants() {
    if (kind_ == Stage::Kind::Shadows || request_.unlockedOnly)
        return;
    std::vector<Plant> plants = plantsIn(contents_, *layer_, sought_, request_.plantDetail);
    std::ranges::stable_sort(plants, [](const Plant& a, const Plant& b) {
        return std::pair(a.foot.y, a.foot.x) < std::pair(b.foot.y, b.foot.x);
    });
    const double elevation = layer_->elevation.value_or(0);
    for (const Plant& plant : plants) {
        const Look& look = plant.look->at(contents_.frame().seconds, period_);
        const Vec2 size = look.inCell.imageSize;
        addSprites(look.parts,
                   Affine::translation(plant.foot - Vec2{std::floor(size.x / 2), size.y}),
                   tintAt(elevation, plant.opacity), ObjectId::None);
        const Vec2 ground = unproject(grid_, plant.foot, elevation);
        addThing({{{ground, ground}, elevation, elevation + size.y}},
                 static_cast<std::uint32_t>(floorToInt(plant.foot.x)));
    }
}

void Gatherer::addCells(const TileGrid& cells) {
    const Rect& reach = contents_.cellReach();
    const IntRect range = contents_.cellsShowingIn(sought_.moved(-layer_->offset));
    struct Found {
        std::pair<int, int> key;
        const Look* look;
        Vec2 origin;
    };
    std::vector<Found> found;
    Affine origins = grid_.tilesToPixels();
    origins.origin = grid_.tileOrigin({});
    cells.forEachIn(range, [&](Point position, Cell cell) {
        const Vec2 origin =
            (grid_.isStaggered() ? grid_.tileOrigin(position) : origins(toVec(position))) +
            layer_->offset;
        if (!shows(reach.moved(origin)))
            return;
        const Look& look = contents_.looks().of(cell);
        const Rect bounds = look.animation.empty() ? look.inCell.toMap.bounds(look.bounds) : reach;
        if (shows(bounds.moved(origin)))
            found.push_back({drawingKey(level_, position), &look, origin});
    });
    const auto earlier = [](const Found& a, const Found& b) { return a.key < b.key; };
    const bool overlap =
        grid_.orientation != Orientation::Orthogonal || reach.size() != toVec(grid_.tileSize);
    if (kind_ == Stage::Kind::Flat && overlap && !std::ranges::is_sorted(found, earlier))
        std::ranges::sort(found, earlier);

    const double elevation = layer_->elevation.value_or(0);
    const std::uint32_t tint = tintAt(elevation, 1);
    const Vec2 toMiddle{grid_.tileSize.width / 2.0, -grid_.tileSize.height / 2.0};
    for (const Found& cell : found) {
        const Look& look = cell.look->at(contents_.frame().seconds, period_);
        Placement placement = look.inCell;
        placement.toMap.origin += cell.origin;
        addTile({look, placement, *look.properties, elevation, tint,
                 static_cast<std::uint32_t>(cell.key.second + (1 << 19)), ObjectId::None,
                 cell.origin + toMiddle});
    }
}

void Gatherer::addObjects(const ObjectLayer& content) {
    std::vector<std::pair<double, ObjectList::Slot>> order;
    const bool byY = content.drawOrder == ObjectLayer::DrawOrder::TopDown;
    for (const auto slot : contents_.objectsIn(*layer_->layer, sought_.moved(-layer_->offset)))
        order.emplace_back(byY ? content.objects.at(slot)->position.y : 0, slot);
    if (!ordering_)
        std::ranges::sort(order);
    for (const auto& next : order) {
        const Object& object = *content.objects.at(next.second);
        if (object.shape == Shape::Text) {
            if (kind_ != Stage::Kind::Shadows)
                addText(object);
            continue;
        }
        const Look& look = contents_.looks().of(object).at(contents_.frame().seconds, period_);
        Placement placement = placeTileObject(level_, object);
        placement.toMap.origin += layer_->offset;
        if (!shows(placement.toMap.bounds(look.bounds)))
            continue;
        const PropertyView properties(object.properties, look.properties);
        const double elevation =
            fields::elevation.find(properties).value_or(layer_->elevation.value_or(0));
        addTile({look, placement, properties, elevation, tintAt(elevation, object.opacity),
                 next.second, object.id, placement.toMap(placement.imageSize / 2)});
    }
}

void Gatherer::addText(const Object& object) {
    const Affine toMap = Affine::translation(layer_->offset) * shapeToMap(level_, object);
    // Larger text is drawn coarser, so that it cannot take all memory.
    constexpr double longestSide = 4096;
    const double scale = std::min(contents_.sources().textScale, longestSide / length(object.size));
    Affine toArt = Affine::scaling({scale, scale}) * toMap;
    const Vec2 pixel = toVec(floorToPoint(toArt.origin));
    toArt.origin = toVec(floorToPoint((toArt.origin - pixel) * 8)) / 8;
    const Placed text{&contents_.looks().of(object, contents_.sources().paintText, toArt),
                      Affine::translation(pixel)};
    const double elevation = elevationOf(level_, *layer_, object);
    addSprites({&text, 1}, Affine::scaling({1 / scale, 1 / scale}),
               tintAt(elevation, object.opacity), ObjectId::None);
    const Vec2 foot = unproject(grid_, toMap.bounds({{}, object.size}).bottomCentre(), elevation);
    addThing({{{foot, foot}, elevation, elevation + object.size.y}}, toNumber(object.id));
}

void Gatherer::addImage(const ImageLayer& content) {
    if (content.image.empty())
        return;
    const Size size = content.image.size.empty() ? grid_.tileSize : content.image.size;
    const Placed image{&contents_.looks().of(content.image, IntRect::at({}, size))};
    const Rect area = Affine::scaling({1.0 / size.width, 1.0 / size.height})
                          .bounds(request_.rect.moved(-layer_->offset));
    IntRect copies = IntRect::covering(area);
    if (!content.repeatX)
        copies = {{0, copies.min.y}, {1, copies.max.y}};
    if (!content.repeatY)
        copies = {{copies.min.x, 0}, {copies.max.x, 1}};
    // Copies far smaller than a pixel of the screen are drawn larger instead.
    constexpr int mostAcross = 512;
    const Point step{copies.width() / mostAcross + 1, copies.height() / mostAcross + 1};
    const std::uint32_t tint = tintAt(layer_->elevation.value_or(0), 1);
    for (int y = copies.min.y; y < copies.max.y; y += step.y) {
        for (int x = copies.min.x; x < copies.max.x; x += step.x) {
            Affine toMap = Affine::scaling(toVec(step));
            toMap.origin = Affine::scaling(toVec(size))(toVec(Point{x, y})) + layer_->offset;
            addSprites({&image, 1}, toMap, tint, ObjectId::None);
        }
    }
}

void Gatherer::addTile(const Instance& tile) {
    const Look& look = tile.look;
    if (kind_ == Stage::Kind::Flat)
        return addSprites(look.parts, tile.placement.toMap, tile.tint, tile.object);

    Volume volume{.flags = look.flags, .drawsAbove = look.drawsAbove};
    if (look.hasBox) {
        volume.box = boxOf(grid_, tile.placement, tile.properties, tile.elevation);
    } else {
        volume.box = boxWithoutFields(tile);
        volume.painted = tile.middle;
    }
    if (look.bodies.empty())
        return addStanding(tile, look.parts, volume);
    const Box main = volume.box;
    for (const Body& body : look.bodies) {
        volume.box = placeBox(grid_, tile.placement, main, body.box);
        addStanding(tile, body.parts, volume);
    }
}

void Gatherer::addStanding(const Instance& tile, std::span<const Placed> parts,
                           const Volume& volume) {
    if (kind_ == Stage::Kind::World) {
        addSprites(parts, tile.placement.toMap, tile.tint, tile.object);
        return addThing(volume, tile.number);
    }
    // A cell without a box is as often a part of a larger picture as a thing of its own.
    if (!tile.look.hasBox && (tile.object == ObjectId::None || volume.flat()))
        return;
    std::vector<Placed> onMap;
    for (const Placed& part : parts)
        onMap.push_back(part.then(tile.placement.toMap));
    std::vector<Placed> shadow;
    castShadow(grid_, contents_.daylight().sun, onMap, volume.box, shadow);
    const Rect limit = tile.placement.toMap.bounds(tile.look.bounds).grown(longestShadow);
    for (const Placed& part : shadow) {
        Sprite sprite = Sprite::of(part, request_.rect);
        sprite.area = sprite.area.intersected(Area::of(limit.moved(-request_.rect.min)));
        if (!sprite.area.empty())
            sprites_.push_back(sprite);
    }
}

/// A cell fills its cell, and an object stands on its bottom edge, so that both keep the order
/// that Tiled gives them. On an upper floor, what does not rise above its cell is the floor.
Box Gatherer::boxWithoutFields(const Instance& tile) const {
    const Rect art = tile.placement.toMap.bounds(tile.look.bounds);
    const double tileHeight = grid_.tileSize.height;
    Box box{{}, tile.elevation, tile.elevation + std::max(art.height(), 1.0)};
    bool stands = layer_->sorted;
    if (tile.object == ObjectId::None) {
        const Vec2 middle = unproject(grid_, tile.middle, tile.elevation);
        box.footprint = Rect{middle, middle}.grown(0.5);
        const bool rises = art.min.y < tile.middle.y - 0.75 * tileHeight;
        stands = tile.elevation <= 0 || layer_->solid.value_or(false) || (stands && rises);
    } else if (grid_.orientation == Orientation::Isometric) {
        box.footprint = boxOf(grid_, tile.placement, tile.properties, tile.elevation).footprint;
    } else {
        const Rect image = tile.placement.bounds();
        box.footprint = Rect::between(unproject(grid_, {image.min.x, image.max.y}, tile.elevation),
                                      unproject(grid_, image.max, tile.elevation));
    }
    if (!stands)
        box.top = box.bottom;
    return box;
}

void Gatherer::addSprites(std::span<const Placed> parts, const Affine& toMap, std::uint32_t tint,
                          ObjectId object) {
    for (const Placed& part : parts) {
        Sprite sprite =
            Sprite::of({part.art, toMap * part.transform,
                        part.tint == untinted ? tint : multiplied(part.tint, tint), part.glows},
                       request_.rect);
        sprite.object = object;
        if (!sprite.area.empty() && sprite.tint != 0)
            (ordering_ ? thing_ : sprites_).push_back(sprite);
    }
}

void Gatherer::addThing(Volume volume, std::uint32_t number) {
    if (!ordering_)
        return;
    volume.layer = layerIndex_;
    depth_.rank(volume, number);
    ordering_->add(thing_, volume);
    thing_.clear();
}

inline bool Gatherer::shows(const Rect& bounds) const {
    const auto& pixels = request_.pixels;
    return bounds.touches(sought_) &&
           !(pixels && devicePixels(bounds, pixels->scale, pixels->offset).empty());
}

std::uint32_t Gatherer::tintAt(double elevation, double opacity) const {
    return dimmed(premultiplied(layer_->tint, layer_->opacity * opacity), elevation);
}

std::uint32_t Gatherer::dimmed(std::uint32_t tint, double elevation) const {
    const std::optional<double>& floor = contents_.frame().focusedFloor;
    // What is above the floor in focus is seen through, and what is below it is darkened.
    if (floor && std::abs(elevation - *floor) > 0.5)
        tint = multiplied(tint, elevation > *floor ? 0x4c4c4c4c : 0xff707070);
    return tint;
}

} // namespace

Page gatherPage(const Contents& contents, const PageRequest& request) {
    return Gatherer(contents, request).gather();
}

} // namespace stile
