#include "core/io/ldtk/ldtk_level.h"

#include "core/io/ldtk/field_values.h"
#include "core/io/ldtk/tile_stack.h"
#include "core/io/ldtk/tilesets.h"
#include "core/io/tiled/cells.h"
#include "core/level/collision_name.h"
#include "core/level/drawing_lists.h"
#include "core/level/fields.h"
#include "core/level/nine_slice.h"

#include <fmt/core.h>

#include <numeric>

namespace stile::io {
namespace {

int gridSizeOf(const Node& layer) {
    return static_cast<int>(layer.required("__gridSize").integer(ranges::gridTile));
}

bool isIntGrid(const Node& layer) {
    return layer.text("__type") == "IntGrid";
}

std::vector<const Node*> tilesOf(const Node& layer) {
    std::vector<const Node*> tiles = arrayIn(layer, "autoLayerTiles");
    const std::vector<const Node*> placed = arrayIn(layer, "gridTiles");
    tiles.insert(tiles.end(), placed.begin(), placed.end());
    return tiles;
}

/// Each layer has its own grid. The level's divides those of all the IntGrid layers, whose values
/// can only be cells, and those of the others too unless that would make it tiny.
int commonGridSize(const std::vector<const Node*>& layers, int fallback) {
    int values = 0;
    int all = 0;
    int smallest = limits::tileSide;
    for (const Node* layer : layers) {
        if (!isIntGrid(*layer) && tilesOf(*layer).empty())
            continue;
        all = std::gcd(all, gridSizeOf(*layer));
        smallest = std::min(smallest, gridSizeOf(*layer));
        if (isIntGrid(*layer))
            values = std::gcd(values, gridSizeOf(*layer));
    }
    if (all == 0)
        return fallback;
    return all * 4 >= smallest ? all : values > 0 ? values : smallest;
}

/// Either a "tileRect" of today, or one with the "srcRect" of before LDtk 1.0.
IntRect readTileRect(const Node& tile) {
    int values[4];
    for (std::size_t i = 0; i < 4; ++i)
        values[i] = tile.value("srcRect")
                        ? static_cast<int>(numberAt(tile, "srcRect", i, ranges::image))
                        : tile.integer(std::string_view("xywh").substr(i, 1), 0, ranges::image);
    return IntRect::at({values[0], values[1]}, {values[2], values[3]});
}

/// At most `size` of `pixels`, kept around the pivot.
IntRect cropped(const IntRect& pixels, Vec2 size, Vec2 pivot) {
    const auto kept = [](double wanted, int most) {
        return wanted < most ? std::max(1, floorToInt(wanted + 0.5)) : most;
    };
    const Size rest{kept(size.x, pixels.width()), kept(size.y, pixels.height())};
    const Vec2 share{std::clamp(pivot.x, 0.0, 1.0), std::clamp(pivot.y, 0.0, 1.0)};
    const Vec2 shift = Affine::scaling(toVec(pixels.size()) - toVec(rest))(share);
    return IntRect::at(pixels.min + floorToPoint(shift), rest);
}

class Importer {
public:
    Importer(const Source& source, const Node& project, const Node& node)
        : source_(source), project_(project), node_(node), layerDefinitions_(project, "layers"),
          entityDefinitions_(project, "entities"), sheetDefinitions_(project, "tilesets"),
          tilesets_(source, level_), layers_(arrayIn(node, "layerInstances")) {
        std::ranges::reverse(layers_);
    }

    Level run() {
        readGrid();
        for (const Node* layer : layers_)
            prepare(*layer);
        addBackground();
        for (const Node* layer : layers_)
            addLayers(*layer);
        tilesets_.finish();
        forEachLayer(level_.layers,
                     [&](Layer& layer) { layer.id = LayerId{level_.nextLayerId++}; });

        FieldReader(node_).always("__bgColor", level_.background);
        level_.properties = readLdtkFields(source_, node_, entities_);
        for (const std::string_view name : {"identifier", "worldX", "worldY", "worldDepth"}) {
            const Node* value = node_.value(name);
            if (value && !findProperty(level_.properties, name))
                setProperty(level_.properties, name,
                            name == "identifier" ? PropertyValue(std::string(value->text()))
                                                 : PropertyValue(value->integer({})));
        }
        return std::move(level_);
    }

private:
    void readGrid() {
        const int side =
            commonGridSize(layers_, project_.integer("defaultGridSize", 16, ranges::gridTile));
        const auto cells = [&](std::string_view name) {
            return static_cast<int>(
                (node_.required(name).integer({1, limits::pixelReach}) + side - 1) / side);
        };
        level_.grid = {Orientation::Orthogonal, {cells("pxWid"), cells("pxHei")}, {side, side}};
        checkGrid(level_.grid, node_);
    }

    const Node& definitionOf(const Node& layer) const {
        layer.required("layerDefUid");
        return *layerDefinitions_.namedBy(layer, "layerDefUid");
    }

    /// Tilesets and ids come first, because cells and fields refer to them.
    void prepare(const Node& layer) {
        if (const Node* sheet = sheetDefinitions_.namedBy(layer, "__tilesetDefUid"))
            tilesets_.addSheet(*sheet);
        if (isIntGrid(layer))
            values_[&layer] = tilesets_.addValues(definitionOf(layer),
                                                  isCollisionName(layer.text("__identifier")));
        for (const Node* entity : arrayIn(layer, "entityInstances")) {
            objectIds_[entity] = ObjectId{level_.nextObjectId++};
            if (const std::string_view iid = entity->text("iid"); !iid.empty())
                entities_[iid] = objectIds_[entity];
        }
    }

    void addBackground() {
        ImageRef image{source_.resolve(node_.text("bgRelPath"))};
        const Node* place = node_.part("__bgPos");
        if (image.empty() || !place)
            return;
        source_.loader.measure(image, node_);
        Layer& layer = level_.layers.emplace_back();
        layer.name = "Background image";
        if (node_.text("bgPos") == "Repeat") {
            layer.content = ImageLayer{image, true, true};
            return;
        }
        const auto pair = [&](std::string_view name, std::size_t first, Range range) {
            return Vec2{numberAt(*place, name, first, range),
                        numberAt(*place, name, first + 1, range)};
        };
        const Vec2 half{0.5, 0.5};
        const Vec2 crop = pair("cropRect", 2, ranges::image);
        const Point cropSize = floorToPoint(crop + half);
        const Point cropCorner = floorToPoint(pair("cropRect", 0, ranges::image));
        const Vec2 scale = pair("scale", 0, {0, 10'000});
        const Vec2 size{crop.x * scale.x, crop.y * scale.y};
        ObjectLayer content;
        content.objects.append(
            {.id = ObjectId{level_.nextObjectId++},
             .shape = Shape::Tile,
             .cell = tilesets_.addBackground(image, {cropCorner, cropCorner + cropSize}, node_),
             .position = pair("topLeftPx", 0, ranges::pixels) + Vec2{0, size.y},
             .size = size});
        layer.content = std::move(content);
        layer.locked = true;
    }

    LayerInfo readInfo(const Node& layer) const {
        const Node& definition = definitionOf(layer);
        LayerInfo info;
        const FieldReader fields(layer);
        fields.required("__identifier", info.name);
        fields.always("visible", info.visible);
        fields.always("__opacity", info.opacity, ranges::fraction);
        fields.always("__pxTotalOffsetX", info.offset.x, ranges::pixels);
        fields.always("__pxTotalOffsetY", info.offset.y, ranges::pixels);
        constexpr Range factor{-1000, 1000};
        info.parallax = {1 - definition.number("parallaxFactorX", 0, factor),
                         1 - definition.number("parallaxFactorY", 0, factor)};
        const Node* scales = definition.value("parallaxScaling");
        if (info.parallax != Vec2{1, 1} && scales && scales->flag())
            source_.loader.note(
                fmt::format("{}: the layer {} keeps its parallax, but is not scaled "
                            "by it as in LDtk",
                            source_.path, quote(info.name)));
        return info;
    }

    void addLayers(const Node& node) {
        Layer layer{readInfo(node), {}};
        if (node.text("__type") == "Entities") {
            layer.content = readEntities(node);
            level_.layers.push_back(std::move(layer));
            return;
        }
        std::vector<Layer> art = stackTiles(node);
        if (isIntGrid(node)) {
            // LDtk shows the colours of the values only where no rules draw over them.
            Layer values{layer, readValues(node)};
            values.name += " values";
            values.visible = values.visible && art.empty();
            level_.layers.push_back(std::move(values));
            if (art.empty())
                return;
        }
        if (art.size() == 1) {
            layer.opacity *= art.front().opacity;
            layer.content = std::move(art.front().content);
        } else if (art.size() > 1) {
            for (std::size_t i = 0; i < art.size(); ++i)
                art[i].name = fmt::format("{} {}", layer.name, i + 1);
            layer.content = GroupLayer{std::move(art)};
        }
        // The values say what blocks, and the art around them must not for the sake of its name.
        if (isIntGrid(node) && isCollisionName(layer.name))
            layer.name += " art";
        level_.layers.push_back(std::move(layer));
    }

    std::vector<Layer> stackTiles(const Node& layer) {
        const std::vector<const Node*> tiles = tilesOf(layer);
        const Node* sheet = sheetDefinitions_.namedBy(layer, "__tilesetDefUid");
        if (tiles.empty() || !sheet)
            return {};
        if (sheet->text("relPath").empty()) {
            source_.loader.note(fmt::format("{}: the tiles of the layer {} are left out, because "
                                            "their tileset has no image file",
                                            source_.path, quote(layer.text("__identifier"))));
            return {};
        }
        const auto side =
            static_cast<int>(sheet->required("tileGridSize").integer(ranges::gridTile));
        const Vec2 pivot{definitionOf(layer).number("tilePivotX", 0, ranges::fraction),
                         definitionOf(layer).number("tilePivotY", 0, ranges::fraction)};
        const Point shift = floorToPoint(pivot * (gridSizeOf(layer) - side));
        const int span = side / level_.grid.tileSize.width + 2;
        source_.loader.reserveCells(std::ssize(tiles) * span * span, layer);
        constexpr Range place{-limits::pixelReach / 2.0, limits::pixelReach / 2.0};
        TileStack stack(level_);
        for (const Node* tile : tiles) {
            const auto square = [&](std::string_view name, Range range) {
                return IntRect::at(floorToPoint({numberAt(*tile, name, 0, range),
                                                 numberAt(*tile, name, 1, range)}),
                                   {side, side});
            };
            Cell cell = tilesets_.cellFor(*sheet, square("src", ranges::image));
            const int flips = tile->integer("f", 0, {0, 3});
            cell.bits |=
                ((flips & 1) != 0 ? Cell::flipX : 0) | ((flips & 2) != 0 ? Cell::flipY : 0);
            stack.add(cell, square("px", place).moved(shift),
                      tile->number("a", 1, ranges::fraction));
        }
        return stack.take();
    }

    TileLayer readValues(const Node& layer) {
        const Size size{static_cast<int>(layer.required("__cWid").integer({1, limits::cellReach})),
                        static_cast<int>(layer.required("__cHei").integer({1, limits::cellReach}))};
        source_.loader.reserveCells(std::max(cellCount(size), cellCount(level_.grid.size)), layer);
        TileGrid numbers;
        if (const Node* csv = layer.value("intGridCsv")) {
            decodeCsv(*csv, IntRect::at({}, size), layer.text("__identifier"), numbers);
        } else {
            // Before LDtk 0.8.
            for (const Node* entry : arrayIn(layer, "intGrid")) {
                const int index = entry->integer("coordId", 0, {0, cellCount(size) - 1.0});
                numbers.set(
                    {index % size.width, index / size.width},
                    {static_cast<std::uint32_t>(entry->integer("v", 0, ranges::tileId) + 1)});
            }
        }
        const std::map<std::uint32_t, Cell>& cells = values_[&layer];
        const int span = gridSizeOf(layer) / level_.grid.tileSize.width;
        const IntRect inLevel{
            {}, {level_.grid.size.width / span + 1, level_.grid.size.height / span + 1}};
        TileLayer content;
        numbers.forEachIn(inLevel, [&](Point at, Cell number) {
            const auto known = cells.find(number.bits);
            if (known == cells.end())
                layer.refuse(fmt::format("cell {},{} of the layer {} is {}, which is not among its "
                                         "values",
                                         at.x, at.y, quote(layer.text("__identifier")),
                                         number.bits));
            IntRect::at({at.x * span, at.y * span}, {span, span})
                .intersected(level_.grid.cells())
                .forEach([&](Point cell) { content.cells.set(cell, known->second); });
        });
        return content;
    }

    ObjectLayer readEntities(const Node& layer) {
        ObjectLayer content{{}, ObjectLayer::DrawOrder::Index};
        for (const Node* entity : arrayIn(layer, "entityInstances"))
            content.objects.append(readEntity(*entity));
        return content;
    }

    Object readEntity(const Node& entity) {
        entity.required("defUid");
        const Node& definition = *entityDefinitions_.namedBy(entity, "defUid");
        constexpr Range extent{0, limits::pixelReach / 4.0};
        constexpr Range place{-limits::pixelReach / 4.0, limits::pixelReach / 4.0};
        const auto pivotOn = [&](std::size_t axis, std::string_view name) {
            return entity.value("__pivot") ? numberAt(entity, "__pivot", axis, {-1, 2})
                                           : definition.number(name, 0, {-1, 2});
        };
        const Vec2 pivot{pivotOn(0, "pivotX"), pivotOn(1, "pivotY")};
        Object object;
        object.id = objectIds_[&entity];
        object.name = object.className = entity.required("__identifier").text();
        object.size = {entity.number("width", definition.number("width", 0, extent), extent),
                       entity.number("height", definition.number("height", 0, extent), extent)};
        object.position = Vec2{numberAt(entity, "px", 0, place), numberAt(entity, "px", 1, place)} -
                          Affine::scaling(object.size)(pivot);
        object.properties = readLdtkFields(source_, entity, entities_);
        if (const Node* tile = entity.part("__tile"))
            showTile(*tile, definition, pivot, object);
        if (!object.cell.empty()) {
            object.shape = Shape::Tile;
            object.position.y += object.size.y;
        } else if (definition.text("renderMode") == "Ellipse") {
            object.shape = Shape::Ellipse;
        }
        return object;
    }

    void showTile(const Node& tile, const Node& definition, Vec2 pivot, Object& object) {
        const Node* sheet = sheetDefinitions_.namedBy(tile, "tilesetUid");
        IntRect pixels = readTileRect(tile);
        if (!sheet || pixels.empty())
            return;
        const std::string_view mode = definition.text("tileRenderMode");
        const Vec2 scale{object.size.x / pixels.width(), object.size.y / pixels.height()};
        if (mode == "Cover" || mode == "FullSizeCropped")
            pixels = cropped(
                pixels, object.size / (mode == "Cover" ? std::max({scale.x, scale.y, 1e-6}) : 1),
                pivot);
        const bool fitted = mode == "FitInside" || mode.starts_with("FullSize");
        const bool sameShape = object.size.x * pixels.height() == object.size.y * pixels.width();
        object.cell = tilesets_.cellFor(*sheet, pixels, fitted && !sameShape);
        if (object.cell.empty() || (mode != "NineSlice" && mode != "Repeat"))
            return;
        std::vector<double> borders;
        if (mode == "NineSlice")
            for (const Node* border : arrayIn(definition, "nineSliceBorders"))
                borders.push_back(border->number(ranges::image));
        borders.resize(4);
        fields::nineSlice.set(object.properties, toText(borders));
    }

    const Source& source_;
    const Node& project_;
    const Node& node_;
    Definitions layerDefinitions_;
    Definitions entityDefinitions_;
    Definitions sheetDefinitions_;
    Level level_;
    LdtkTilesets tilesets_;
    std::vector<const Node*> layers_; ///< Bottom to top.
    std::map<const Node*, std::map<std::uint32_t, Cell>> values_;
    std::map<const Node*, ObjectId> objectIds_;
    EntityIds entities_;
};

} // namespace

Level importLdtkLevel(const Source& source, const Node& project, const Node& level) {
    return Importer(source, project, level).run();
}

} // namespace stile::io
