#include "core/edit/kits/platform.h"

#include "core/edit/kits/site.h"
#include "core/edit/variety.h"

namespace stile {
namespace {

/// Where a platform is, at one moment, and so which tiles show it.
class Footprint {
public:
    /// `rows` is the height of its cliff in tiles. `landing` counts as part of it.
    Footprint(const Kit& kit, const FloorCells& floor, bool isometric, int rows,
              IntRect landing = {})
        : kit_(kit), cells_(floor.drawn()), shift_(floor.shift()), limits_(floor.limits()),
          landing_(landing), isometric_(isometric), rows_(rows) {}

    /// In the ¾ view a platform goes on past the level's edge, so it has no rim there.
    bool has(Point ground) const {
        Point drawn = ground + shift_;
        if (!isometric_)
            drawn = {std::clamp(drawn.x, limits_.min.x, limits_.max.x - 1),
                     std::clamp(drawn.y, limits_.min.y, limits_.max.y - 1)};
        return !cells_.at(drawn).empty() || landing_.contains(ground);
    }

    Cell top(Point ground) const {
        if (!has(ground))
            return {};
        const Stamp& block = kit_[KitPart::Top];
        const auto slice = [&](Point step, int along, int size) {
            return !has(ground - step) ? 0 : !has(ground + step) ? size - 1 : middle(along, size);
        };
        const auto surrounded = [&](Point step) {
            return has(ground - step) && has(ground + step);
        };
        if (surrounded({1, 0}) && surrounded({0, 1}) && kit_.has(KitPart::InnerCorners))
            for (const Point corner : {Point{1, 1}, Point{0, 1}, Point{1, 0}, Point{0, 0}})
                if (!has(ground + Point{1 - 2 * corner.x, 1 - 2 * corner.y}))
                    return kit_[KitPart::InnerCorners].at(corner);
        return block.at({slice({1, 0}, ground.x, block.size.width),
                         slice({0, 1}, ground.y, block.size.height)});
    }

    Cell cliff(Point ground) const {
        const Stamp& block = kit_[KitPart::Cliff];
        if (isometric_) {
            const bool shows =
                has(ground) && !(has(ground + Point{1, 0}) && has(ground + Point{0, 1}));
            return shows ? block.at({}) : Cell{};
        }
        const auto row = faceRow(ground);
        if (!row)
            return {};
        const int column = !isRock(ground - Point{1, 0})   ? 0
                           : !isRock(ground + Point{1, 0}) ? block.size.width - 1
                                                           : middle(ground.x, block.size.width);
        return block.at({column, sliceFor(*row, rows_, block.size.height)});
    }

    /// The light comes from the top left.
    Cell shadow(Point ground) const {
        if (isRock(ground))
            return {};
        for (const auto& [from, column] :
             {std::pair{Point{0, 1}, 1}, std::pair{Point{1, 0}, 0}, std::pair{Point{1, 1}, 2}})
            if (isRock(ground - from))
                return kit_[KitPart::CliffShadow].at({column, 0});
        return {};
    }

private:
    static int middle(int along, int size) {
        return size <= 2 ? 0 : 1 + (along % (size - 2) + size - 2) % (size - 2);
    }

    /// Which row of a face, from the top, is drawn over this cell of the floor below.
    std::optional<int> faceRow(Point ground) const {
        for (int row = 0; row < rows_; ++row)
            if (const Point above{ground.x, ground.y + rows_ - 1 - row};
                has(above) && !has(above + Point{0, 1}))
                return row;
        return std::nullopt;
    }

    bool isRock(Point ground) const { return has(ground + Point{0, rows_}) || faceRow(ground); }

    const Kit& kit_;
    TileGrid cells_;
    Point shift_;
    IntRect limits_;
    IntRect landing_;
    bool isometric_;
    int rows_;
};

/// Paints the cells of `area` whose place in the outline changed.
void paintTop(const Level& level, FloorCells& floor, const IntRect& area, const Footprint& before,
              const Footprint& after) {
    std::map<std::uint32_t, std::vector<Cell>> variants;
    area.forEach([&](Point ground) {
        const Cell wanted = after.top(ground);
        if (wanted.empty() || floor.at(ground).empty() || wanted == before.top(ground))
            return;
        const auto [entry, isNew] = variants.try_emplace(wanted.bits);
        if (isNew)
            entry->second = variantsOf(level, wanted);
        floor.set(ground, pickAt(level, entry->second, ground));
    });
}

/// Redoes the cliffs or the shadows on the floor at `base`. The old ones go from whichever layer
/// has them, since a level may have been drawn by hand.
void paintBelow(Level& level, const Kit& kit, KitPart part, double base, const IntRect& area,
                const Footprint& before, const Footprint& after) {
    if (!kit.has(part))
        return;
    const bool cliffs = part == KitPart::Cliff;
    const auto look = cliffs ? &Footprint::cliff : &Footprint::shadow;
    FloorCells own(level, ensureLayer(level, cliffs ? Holding::Cliffs : Holding::Shadows, base));
    std::vector<FloorCells> all;
    for (const FlatLayer& flat : flatLayers(level))
        if (flat.layer->as<TileLayer>() && flat.elevation.value_or(0) == base && !flat.locked)
            all.emplace_back(level, flat.layer->id);
    area.forEach([&](Point ground) {
        const Cell wanted = (after.*look)(ground);
        if (wanted == (before.*look)(ground))
            return;
        for (FloorCells& layer : all)
            if (kit.plays(layer.at(ground), part))
                layer.set(ground, {});
        if (!wanted.empty())
            own.set(ground, wanted);
    });
}

void reshape(Level& level, const Kit& kit, const IntRect& area, double base, double height,
             bool add) {
    const bool isometric = isIsometric(level.grid);
    const int rows = std::max(1, floorToInt((height - base) / level.grid.tileSize.height + 0.5));
    FloorCells floor(level, ensureLayer(level, Holding::Platform, height));
    const Footprint before(kit, floor, isometric, rows);
    area.forEach([&](Point ground) {
        if (!add || floor.at(ground).empty())
            floor.set(ground, add ? kit[KitPart::Top].at({1, 1}) : Cell{});
    });
    const Footprint after(kit, floor, isometric, rows);
    paintTop(level, floor, area.grown(1), before, after);
    const IntRect around = area.grown(rows + 2);
    paintBelow(level, kit, KitPart::Cliff, base, around, before, after);
    if (base == 0 && !isometric)
        paintBelow(level, kit, KitPart::CliffShadow, base, around, before, after);
}

} // namespace

std::vector<double> platformHeights(const Level& level) {
    std::vector<double> heights;
    for (const FlatLayer& flat : flatLayers(level))
        if (flat.elevation > 0 && holds(*flat.layer, Holding::Platform))
            heights.push_back(*flat.elevation);
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    return heights;
}

double platformAt(const Level& level, Vec2 pixel) {
    double height = 0;
    for (const FlatLayer& flat : flatLayers(level))
        if (flat.elevation > height && holds(*flat.layer, Holding::Platform) &&
            !flat.layer->as<TileLayer>()->cells.at(level.grid.cellAt(pixel - flat.offset)).empty())
            height = *flat.elevation;
    return height;
}

void raisePlatform(Level& level, const Kit& kit, const IntRect& area, double height) {
    double base = 0;
    for (const double lower : platformHeights(level))
        if (lower < height)
            reshape(level, kit, area, std::exchange(base, lower), lower, true);
    reshape(level, kit, area, base, height, true);
}

void cutPlatform(Level& level, const Kit& kit, const IntRect& area, double height) {
    double base = 0;
    for (const double each : platformHeights(level)) {
        if (each >= height)
            reshape(level, kit, area, base, each, false);
        base = each;
    }
}

void setRim(Level& level, const Kit& kit, const IntRect& landing, double height, Rim rim) {
    for (const FlatLayer& flat : flatLayers(level)) {
        if (flat.elevation != height || flat.locked || !holds(*flat.layer, Holding::Platform))
            continue;
        FloorCells floor(level, flat.layer->id);
        const bool isometric = isIsometric(level.grid);
        const Footprint closed(kit, floor, isometric, 1);
        const Footprint open(kit, floor, isometric, 1, landing);
        paintTop(level, floor, landing.grown(1), rim == Rim::Open ? closed : open,
                 rim == Rim::Open ? open : closed);
    }
}

} // namespace stile
