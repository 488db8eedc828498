#include "core/render/contents.h"

#include "core/base/text.h"
#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

/// Around a tile and its attachments.
Rect reachOfTile(const Placement& placement, const Tileset* tileset, PropertyView properties) {
    Rect image{{}, placement.imageSize};
    for (const Attachment& child : attachmentsIn(fields::attachments.get(properties))) {
        const bool exists = TileRef{tileset, child.tile}.exists();
        const Vec2 size = exists ? toVec(tileset->rectOf(child.tile).size()) : placement.imageSize;
        image = image.united({child.offset, child.offset + size});
    }
    return placement.toMap.bounds(image);
}

Rect reachOfCells(const Level& level) {
    Rect reach = placeCell(level, {}, {}).bounds();
    const auto include = [&](const TilesetRef& ref, TileId id, const Properties& properties) {
        for (const std::uint32_t flips : {0U, Cell::flipX | Cell::flipY})
            for (const std::uint32_t turn : {0U, Cell::flipDiagonal})
                reach = reach.united(
                    reachOfTile(placeCell(level, {}, {(ref.firstGid + id) | flips | turn}),
                                ref.tileset.get(), properties));
    };
    for (const TilesetRef& ref : level.tilesets) {
        include(ref, 0, {});
        for (const auto& tile : ref.tileset->tiles)
            if (ref.tileset->isCollection() || !tile.second.properties.empty())
                include(ref, tile.first, tile.second.properties);
    }
    return reach.moved(-level.grid.tileOrigin({}));
}

std::vector<ObjectId> objectsOf(const std::vector<Pose>& poses) {
    std::vector<ObjectId> objects;
    for (const Pose& pose : poses)
        if (pose.object != ObjectId::None)
            objects.push_back(pose.object);
    std::ranges::sort(objects);
    return objects;
}

} // namespace

Contents::Contents(ArtSources sources) : sources_(std::move(sources)), images_(sources_.decode) {
    level_.grid.tileSize = {1, 1};
    rebuild();
}

Damage Contents::setLevel(const Level& level) {
    const Level before = std::exchange(level_, level);
    if (before.grid != level.grid || before.infinite != level.infinite ||
        before.tilesets != level.tilesets) {
        rebuild();
        return {.everything = true};
    }
    const Changes changes = changesBetween(before, level_);
    Damage damage{.everything = changes.structural()};
    refile(changes, before, damage);
    if (damage.everything)
        layTracks();
    restack();
    return damage;
}

void Contents::refile(const Changes& changes, const Level& before, Damage& damage) {
    std::map<LayerId, Vec2> offsets;
    for (const FlatLayer& flat : flatLayers(before))
        offsets[flat.layer->id] = flat.offset;
    const double spill = plantReach_ + (stack_.find(Stage::Kind::Shadows) ? longestShadow : 0);
    const auto touch = [&](LayerId layer, const Damage& own) {
        constexpr std::size_t mostAreas = 512;
        damage.everything = damage.everything || own.everything || damage.areas.size() > mostAreas;
        for (std::size_t i = 0; !damage.everything && i < own.areas.size(); ++i)
            damage.areas.push_back(own.areas[i].moved(offsets[layer]).grown(spill));
    };
    for (const Changes::Cells& cells : changes.cells) {
        cellBounds_ = cellBounds_.united(cells.area);
        const Rect pixels = level_.grid.pixelBounds(cells.area);
        touch(cells.layer, {.areas = {{pixels.min + cellReach_.min, pixels.max + cellReach_.max}}});
    }
    for (const Changes::Objects& change : changes.objects) {
        ObjectIndex& index = objects_[change.layer];
        const bool hadArt = index.count > 0;
        if (change.before)
            touch(change.layer, file(index, change.slot, *change.before, false));
        if (change.after)
            touch(change.layer, file(index, change.slot, *change.after, true));
        if (hadArt != (index.count > 0)) {
            const auto flat = flatLayer(level_, change.layer);
            damage.everything = damage.everything || !flat || !flat->sorted;
        }
    }
}

Damage Contents::setFrame(Frame frame) {
    std::vector<ObjectId> moving = objectsOf(frame.poses);
    const bool relayered =
        frame.parallax != frame_.parallax || frame.hiddenLayers != frame_.hiddenLayers;
    const bool changed =
        relayered || frame.focusedFloor != frame_.focusedFloor || moving != moving_;
    const double was = std::exchange(frame_, std::move(frame)).playSeconds;
    const double now = frame_.playSeconds;
    moving_ = std::move(moving);
    if (relayered) {
        layTracks();
        restack();
    } else if (now != was) {
        if (now < was)
            rails_->regrow();
        trains_->trim(*rails_, now < was ? 0 : was, now);
        daylight_ = daylightAt(level_, now);
    }
    return {.everything = changed};
}

Damage Contents::reloadImage(const std::string& path) {
    if (!images_.forget(path))
        return {};
    looks_ = std::make_unique<Looks>(level_, images_);
    return {.everything = true};
}

std::size_t Contents::objectCount() const {
    std::size_t count = 0;
    for (const auto& layer : objects_)
        count += layer.second.count;
    return count;
}

std::vector<ObjectList::Slot> Contents::objectsIn(const Layer& layer, const Rect& area) const {
    std::vector<ObjectList::Slot> slots;
    const auto index = objects_.find(layer.id);
    if (index == objects_.end())
        return slots;
    const ObjectList& objects = layer.as<ObjectLayer>()->objects;
    index->second.places.forEachTouching(area, [&](ObjectList::Slot slot) {
        if (moving_.empty() || !std::ranges::binary_search(moving_, objects.at(slot)->id))
            slots.push_back(slot);
    });
    return slots;
}

std::vector<ObjectList::Slot> Contents::lightsIn(LayerId layer, const Rect& area) const {
    std::vector<ObjectList::Slot> slots;
    if (const auto index = objects_.find(layer); index != objects_.end())
        index->second.lights.forEachTouching(area, [&](auto slot) { slots.push_back(slot); });
    std::ranges::sort(slots);
    return slots;
}

IntRect Contents::cellsShowingIn(const Rect& area) const {
    return level_.grid.cellsTouching({area.min - cellReach_.max, area.max - cellReach_.min})
        .grown(1)
        .intersected(cellBounds_);
}

void Contents::rebuild() {
    looks_ = std::make_unique<Looks>(level_, images_);
    cellBounds_ = level_.cellBounds();
    cellReach_ = reachOfCells(level_);
    objects_.clear();
    forEachLayer(level_.layers, [&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            for (auto each = content->objects.begin(); each != content->objects.end(); ++each)
                file(objects_[layer.id], each.slot(), *each, true);
    });
    layTracks();
    restack();
}

void Contents::restack() {
    stack_ = stackLayers(level_, frame_, !rails_->lines().empty(), [&](const Layer& layer) {
        return !layer.as<ObjectLayer>() || objects_[layer.id].count > 0;
    });
    daylight_ = daylightAt(level_, frame_.playSeconds);
    plantReach_ = 0;
    forEachLayer(level_.layers, [&](const Layer& layer) {
        if (fields::decoration.get(layer.properties))
            plantReach_ = std::max(cellReach_.width(), cellReach_.height());
    });
}

std::optional<Rect> Contents::reachOf(const Object& object) const {
    Rect reach;
    if (object.shape == Shape::Tile && !object.cell.empty())
        reach = reachOfTile(placeTileObject(level_, object), level_.tileOf(object.cell).tileset,
                            propertiesOf(level_, object));
    else if (object.shape == Shape::Text && object.text && sources_.paintText)
        reach = shapeToMap(level_, object).bounds({{}, object.size});
    const bool shows = reach.width() > 0 && reach.height() > 0 && isFinite(reach.size());
    return shows ? std::optional(reach) : std::nullopt;
}

Damage Contents::file(ObjectIndex& index, ObjectList::Slot slot, const Object& object,
                      bool add) const {
    Damage damage;
    const auto fileIn = [&](SpatialIndex<ObjectList::Slot>& places, const Rect& reach) {
        if (add)
            places.insert(reach, slot);
        else
            places.erase(reach, slot);
        damage.areas.push_back(reach);
    };
    if (!object.visible)
        return damage;
    if (const auto reach = reachOf(object)) {
        fileIn(index.places, *reach);
        index.count = add ? index.count + 1 : index.count - 1;
    }
    const std::string_view kind = trimmed(classOf(level_, object));
    if (equalsIgnoringCase(kind, classes::light)) {
        if (const Rect reach = lightOf(level_, object).bounds(); isFinite(reach.size()))
            fileIn(index.lights, reach);
    } else if (equalsIgnoringCase(kind, classes::track) ||
               equalsIgnoringCase(kind, classes::train)) {
        if (add)
            index.railway.insert(slot);
        else
            index.railway.erase(slot);
        damage.everything = true;
    }
    return damage;
}

void Contents::layTracks() {
    rails_ = std::make_unique<Rails>(level_.grid);
    trains_.emplace(level_);
    if (viewOf(level_) == View::Side)
        return;
    const std::vector<FlatLayer> layers = shownLayers(level_, frame_);
    const auto forEachOf = [&](std::string_view kind, auto visit) {
        for (const FlatLayer& layer : layers)
            for (const ObjectList::Slot slot : objects_[layer.layer->id].railway)
                if (const Object& object = *layer.layer->as<ObjectLayer>()->objects.at(slot);
                    hasClass(level_, object, kind) && object.shape != Shape::Tile)
                    visit(layer, object);
    };
    forEachOf(classes::track, [&](auto& layer, auto& track) { rails_->add(level_, layer, track); });
    forEachOf(classes::train,
              [&](auto& layer, auto& train) { trains_->add(level_, layer, train, *rails_); });
    trains_->trim(*rails_, 0, frame_.playSeconds);
}

} // namespace stile
