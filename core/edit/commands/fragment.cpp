#include "core/edit/commands/fragment.h"

#include "core/edit/cells.h"
#include "core/edit/commands/layer_edits.h"
#include "core/edit/commands/object_edits.h"
#include "core/edit/commands/tileset_edits.h"
#include "core/edit/targets.h"
#include "core/level/fields.h"
#include "core/level/placement.h"
#include "core/level/tile_cursor.h"

namespace stile {
namespace {

/// Renumbers one level's tiles for another, adding tilesets to it as they are needed.
class TileTranslator {
public:
    TileTranslator(const Level& from, Level& to) : from_(from), to_(to) {}

    Cell operator()(Cell cell) {
        if (cell.empty())
            return {};
        if (cell.gid() < owned_.first || cell.gid() > owned_.second) {
            const TileRef tile = from_.tileOf(cell);
            if (!tile.tileset)
                return {};
            auto [entry, isNew] = firstGids_.try_emplace(tile.tileset);
            if (isNew)
                entry->second = ensureTileset(to_, *tile.tileset);
            const std::uint32_t first = cell.gid() - tile.id;
            owned_ = {first, std::max(cell.gid(), first == owned_.first ? owned_.second : 0)};
            shift_ = entry->second - first;
        }
        return {cell.flags() | (cell.gid() + shift_)};
    }

    Object operator()(Object object, Vec2 shift) {
        object.cell = (*this)(object.cell);
        object.templateLink.reset();
        object.position = to_.grid.objectsToPixels().inverse()(anchorOf(from_, object) + shift);
        return object;
    }

private:
    const Level& from_;
    Level& to_;
    std::map<const Tileset*, std::uint32_t> firstGids_;
    /// The lowest and highest gid known to be of the last tile's tileset, and what they gain.
    std::pair<std::uint32_t, std::uint32_t> owned_;
    std::uint32_t shift_ = 0;
};

} // namespace

Level stampFragment(const Level& level, const Stamp& stamp) {
    Level fragment;
    fragment.grid = level.grid;
    fragment.grid.size = {std::max(1, stamp.size.width), std::max(1, stamp.size.height)};
    fields::view.set(fragment.properties, viewOf(level));
    if (stamp.empty())
        return fragment;
    TileTranslator translate(level, fragment);
    TileLayer tiles;
    TileWriter cells(tiles.cells);
    IntRect::at({}, stamp.size).forEach([&](Point cell) {
        cells.set(cell, translate(stamp.at(cell)));
    });
    fragment.addLayer(makeLayer("Tiles", std::move(tiles)));
    return fragment;
}

Level copyFragment(const Level& level, const Selection& selection, const ToolOptions& options) {
    const auto layer = tileLayerFor(level, options);
    Level fragment = stampFragment(
        level, layer ? stampOf(level.grid, layer->layer->as<TileLayer>()->cells, selection.cells)
                     : Stamp{});

    const std::vector<Located> objects = locate(level, selection.objects);
    if (objects.empty())
        return fragment;
    const Rect bounds = boundsOf(level, objects);
    // Whole tiles of shift keep the objects where they were on the grid.
    const Affine tiles = level.grid.tilesToPixels();
    const Vec2 shift = fragment.grid.tilesToPixels().origin -
                       tiles(toVec(floorToPoint(tiles.inverse()(bounds.min))));
    TileTranslator translate(level, fragment);
    ObjectLayer content;
    for (const Located& located : objects) {
        Object copy = translate(*located.object, located.layer.offset + shift);
        if (const double elevation = elevationOf(level, located.layer, *located.object);
            elevation != 0)
            fields::elevation.set(copy.properties, elevation);
        content.objects.append(std::move(copy));
    }
    fragment.nextObjectId = level.nextObjectId;
    fragment.addLayer(makeLayer("Objects", std::move(content)));
    return fragment;
}

Stamp adoptStamp(Level& level, const Level& fragment) {
    for (const Layer& layer : fragment.layers) {
        if (const auto* tiles = layer.as<TileLayer>()) {
            Stamp stamp = Stamp::from(tiles->cells, fragment.grid.cells());
            TileTranslator translate(fragment, level);
            for (Cell& cell : stamp.cells)
                cell = translate(cell);
            return stamp;
        }
    }
    return {};
}

void takeStamp(Editor& editor, const Level& fragment) {
    Stamp stamp;
    editor.document().edit("Add tileset", [&](Level& level, Selection& selection) {
        stamp = adoptStamp(level, fragment);
        // A selection would mask the painting.
        selection = {};
    });
    editor.setOptions([&](ToolOptions& options) { options.stamp = Shared(stamp); });
    if (editor.tool().palette != Tool::Palette::Tiles)
        editor.setTool(tools::brush);
}

bool hasObjectLayer(const Level& fragment) {
    return std::ranges::any_of(fragment.layers,
                               [](const Layer& layer) { return layer.as<ObjectLayer>(); });
}

Selection pasteObjects(Level& level, const Level& fragment, const ToolOptions& options,
                       Vec2 centre) {
    std::vector<Located> originals;
    for (const FlatLayer& flat : flatLayers(fragment))
        if (const auto* content = flat.layer->as<ObjectLayer>())
            for (const Object& object : content->objects)
                originals.push_back({flat, 0, &object});
    const Affine tiles = level.grid.tilesToPixels();
    const Vec2 origins = tiles.origin - fragment.grid.tilesToPixels().origin;
    const Vec2 away =
        tiles.inverse().linear(centre - boundsOf(fragment, originals).centre() - origins);
    const Vec2 shift = origins + tiles.linear(rounded(away));

    TileTranslator translate(fragment, level);
    std::vector<Object> objects;
    for (const Located& located : originals)
        objects.push_back(translate(*located.object, shift));
    giveNewIds(level, objects);
    Selection selection;
    for (const Object& object : objects)
        selection.objects.push_back(object.id);
    appendOnFloor(level, options, objects);
    return selection;
}

} // namespace stile
