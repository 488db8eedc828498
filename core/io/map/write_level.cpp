#include "core/base/parallel.h"
#include "core/io/loader.h"
#include "core/io/map/writing.h"
#include "core/io/paths.h"
#include "core/io/stile/layout.h"
#include "core/io/stile/rows.h"
#include "core/io/tiled/cells.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

class LevelWriter {
public:
    LevelWriter(Target& out, const Level& level) : out_(out), level_(level) {}

    void write() {
        if (out_.isStile())
            beginStileFile(out_);
        else
            beginTiledFile(out_, "map");
        levelFields(out_, level_);
        prepareCells();
        if (!out_.isStile()) {
            out_.integer("nextlayerid", level_.nextLayerId, ranges::id);
            out_.integer("nextobjectid", level_.nextObjectId, ranges::id);
        }
        writeForeign(out_, level_.foreign);
        writeProperties(out_, level_.properties, level_.foreign);
        out_.beginList(lists::tilesets);
        const ForeignOfItems unknown(level_.foreign);
        for (const TilesetRef& ref : level_.tilesets)
            writeTilesetRef(out_, ref, unknown);
        out_.end();
        writeLayers(level_.layers, 1);
        if (out_.isStile())
            writeCounters(out_, level_);
        out_.end();
    }

private:
    /// Refuses a level that could not be opened again.
    void checkSize(const std::vector<const Layer*>& layers) {
        const Grid& grid = level_.grid;
        const IntRect reach = cellsWithinReach(grid);
        bool fits = cellCount(grid.size) <= limits::cells && encloses(reach, grid.cells());
        std::int64_t cells = 0;
        for (const Layer* layer : layers) {
            const TileGrid& content = layer->as<TileLayer>()->cells;
            const std::vector<Point> chunks = content.chunkPositions();
            const auto staysIn = [&](const IntRect& area) {
                const auto isInside = [&](Point at) {
                    return encloses(area, TileGrid::cellsOf(at));
                };
                return std::ranges::all_of(chunks, isInside) || encloses(area, content.bounds());
            };
            const bool cropped = !level_.infinite && !out_.isStile();
            cells +=
                cropped ? cellCount(grid.size) : std::ssize(chunks) * std::ssize(TileGrid::Chunk());
            fits = fits && staysIn(reach);
            if (cropped && !staysIn(grid.cells()))
                out_.note(fmt::format("the layer {} has cells outside the map, which are left out",
                                      quote(layer->name)));
        }
        if (!fits || cells > limits::cells)
            throw Unwritable{
                fmt::format("the level is past the limit of {} cells in all, or reaches "
                            "further than {} cells or {} pixels",
                            limits::cells, limits::cellReach, limits::pixelReach)};
    }

    void prepareCells() {
        std::vector<const Layer*> layers;
        forEachLayer(level_.layers, [&](const Layer& layer) {
            if (layer.as<TileLayer>())
                layers.push_back(&layer);
        });
        checkSize(layers);
        if (out_.isStile())
            return;
        // Compression is the slow part, so all layers do theirs at once.
        const Size chunkSize = chunkSizeIn(level_.foreign);
        cells_.resize(layers.size());
        const auto prepare = [&](std::size_t i) {
            cells_[i] = prepareTiledCells(*layers[i]->as<TileLayer>(), level_, chunkSize);
        };
        if (!hasFewCells(level_, layers.size()))
            return inParallel(layers.size(), prepare);
        for (std::size_t i = 0; i < layers.size(); ++i)
            prepare(i);
    }

    void writeLayers(const std::vector<Layer>& layers, int depth) {
        if (depth > limits::nesting + 1)
            throw Unwritable{fmt::format("groups are nested deeper than the limit of {} levels",
                                         limits::nesting)};
        out_.beginList(lists::layers);
        for (const Layer& layer : layers)
            writeLayer(layer, depth);
        out_.end();
    }

    void writeLayer(const Layer& layer, int depth) {
        out_.begin(names::xmlLayer[layer.content.index()]);
        if (!out_.isXml())
            out_.text("type", names::jsonLayer[layer.content.index()]);
        layerFields(out_, layer);
        if (out_.isTmj()) {
            out_.integer("x", 0);
            out_.integer("y", 0);
        }
        const auto* tiles = layer.as<TileLayer>();
        const CellBlocks cells =
            tiles && !out_.isStile() ? std::move(cells_[nextCells_++]) : CellBlocks();
        if (tiles && out_.isStile())
            out_.optional("encoding", tiles->encoding, CellEncoding::Csv, names::encoding);
        else if (tiles)
            writeTiledCellHeader(out_, *tiles, cells, level_);
        writeForeign(out_, layer.foreign);
        writeProperties(out_, layer.properties, layer.foreign);

        if (tiles && out_.isStile())
            writeRows(out_, tiles->cells, level_.grid);
        else if (tiles)
            writeTiledCells(out_, layer, cells, level_);
        else if (const auto* objects = layer.as<ObjectLayer>())
            writeObjects(objects->objects);
        else if (const auto* image = layer.as<ImageLayer>())
            writeLayerImage(image->image, layer.foreign);
        else
            writeLayers(layer.as<GroupLayer>()->layers, depth + 1);
        out_.end();
    }

    void writeLayerImage(const ImageRef& image, const Foreign& foreign) {
        if (out_.isTmj() && image == ImageRef{})
            out_.text("image", "");
        writeImage(out_, image, foreign);
    }

    void writeObjects(const ObjectList& objects) {
        out_.beginList(lists::objects);
        if (out_.isStile())
            writeObjectsByPlace(out_, objects, level_.grid);
        else
            for (const Object& object : objects)
                writeObject(out_, object);
        out_.end();
    }

    Target& out_;
    const Level& level_;
    std::vector<CellBlocks> cells_; ///< For each tile layer, in order.
    std::size_t nextCells_ = 0;
};

} // namespace

Target::Target(FileFormat format, std::string folder, std::ostream& out)
    : Writer(format == FileFormat::Tmx ? Syntax::Xml : Syntax::Json, &out), format(format),
      folder_(std::move(folder)) {}

void Target::note(std::string text) {
    addNote(notes, std::move(text));
}

const std::string& Target::reference(const std::string& path) {
    const auto [known, isNew] = references_.try_emplace(path);
    if (isNew)
        known->second = relativePath(folder_, path);
    return known->second;
}

void beginTiledFile(Target& out, std::string_view type) {
    out.begin(type);
    out.text("version", "1.10");
    // Loaders of the JSON form insist on these.
    if (out.isTmj()) {
        out.text("tiledversion", "1.10.2");
        out.text("type", type);
    }
}

void writeLevel(Target& out, const Level& level) {
    LevelWriter(out, level).write();
}

} // namespace stile::io
