#include "core/render/contents.h"

#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"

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
    std::sort(objects.begin(), objects.end());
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
    restack();
    return damage;
}

void Contents::refile(const Changes& changes, const Level& before, Damage& damage) {
    std::map<LayerId, Vec2> offsets;
    for (const FlatLayer& flat : flatLayers(before))
        offsets[flat.layer->id] = flat.offset;
    const auto touch = [&](LayerId layer, const Rect& area) {
        constexpr std::size_t mostAreas = 512;
        damage.everything = damage.everything || damage.areas.size() == mostAreas;
        if (!damage.everything)
            damage.areas.push_back(area.moved(offsets[layer]));
    };
    for (const Changes::Cells& cells : changes.cells) {
        cellBounds_ = cellBounds_.united(cells.area);
        const Rect pixels = level_.grid.pixelBounds(cells.area);
        touch(cells.layer, {pixels.min + cellReach_.min, pixels.max + cellReach_.max});
    }
    for (const Changes::Objects& change : changes.objects) {
        ObjectIndex& index = objects_[change.layer];
        const bool hadArt = index.count > 0;
        if (const auto reach = change.before ? reachOf(*change.before) : std::nullopt) {
            index.places.erase(*reach, change.slot);
            --index.count;
            touch(change.layer, *reach);
        }
        if (const auto reach = change.after ? reachOf(*change.after) : std::nullopt) {
            file(change.layer, change.slot, *change.after);
            touch(change.layer, *reach);
        }
        if (hadArt != (index.count > 0)) {
            const auto flat = flatLayer(level_, change.layer);
            damage.everything = damage.everything || !flat || !flat->sorted;
        }
    }
}

Damage Contents::setFrame(Frame frame) {
    std::vector<ObjectId> moving = objectsOf(frame.poses);
    const bool changed = frame.parallax != frame_.parallax ||
                         frame.focusedFloor != frame_.focusedFloor ||
                         frame.hiddenLayers != frame_.hiddenLayers || moving != moving_;
    frame_ = std::move(frame);
    moving_ = std::move(moving);
    if (changed)
        restack();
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

std::vector<ObjectList::Slot> Contents::objectsIn(LayerId layer, const Rect& area) const {
    std::vector<ObjectList::Slot> slots;
    const auto index = objects_.find(layer);
    if (index == objects_.end())
        return slots;
    const ObjectList& objects = level_.findLayer(layer)->as<ObjectLayer>()->objects;
    index->second.places.forEachTouching(area, [&](ObjectList::Slot slot) {
        if (moving_.empty() ||
            !std::binary_search(moving_.begin(), moving_.end(), objects.at(slot)->id))
            slots.push_back(slot);
    });
    return slots;
}

void Contents::rebuild() {
    looks_ = std::make_unique<Looks>(level_, images_);
    cellBounds_ = level_.cellBounds();
    cellReach_ = reachOfCells(level_);
    objects_.clear();
    forEachLayer(level_.layers, [&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            for (auto each = content->objects.begin(); each != content->objects.end(); ++each)
                file(layer.id, each.slot(), *each);
    });
    restack();
}

void Contents::restack() {
    stack_ = stackLayers(level_, frame_, [&](const Layer& layer) {
        return !layer.as<ObjectLayer>() || objects_[layer.id].count > 0;
    });
}

std::optional<Rect> Contents::reachOf(const Object& object) const {
    if (!object.visible)
        return std::nullopt;
    Rect reach;
    if (object.shape == Shape::Tile && !object.cell.empty())
        reach = reachOfTile(placeTileObject(level_, object), level_.tileOf(object.cell).tileset,
                            propertiesOf(level_, object));
    else if (object.shape == Shape::Text && object.text && sources_.paintText)
        reach = shapeToMap(level_, object).bounds({{}, object.size});
    const bool shows = reach.width() > 0 && reach.height() > 0 && isFinite(reach.size());
    return shows ? std::optional(reach) : std::nullopt;
}

void Contents::file(LayerId layer, ObjectList::Slot slot, const Object& object) {
    if (const auto reach = reachOf(object)) {
        ObjectIndex& index = objects_[layer];
        index.places.insert(*reach, slot);
        ++index.count;
    }
}

} // namespace stile
