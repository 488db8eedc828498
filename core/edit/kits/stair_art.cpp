#include "core/edit/kits/stair_art.h"

#include "core/edit/kits/site.h"
#include "core/level/building_fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

/// Past this many tiles along or across, a stair's art stretches instead of repeating.
constexpr int mostTiles = 48;

int wholeTiles(double tiles) {
    return std::clamp(floorToInt(tiles + 0.5), 1, mostTiles);
}

/// The art for one way and pitch.
struct Steps {
    const Stamp* block = nullptr; ///< Null if there is none.
    int tilesPerLevel = 1;
};

Steps stepsFor(const Level& level, const Kit& kit, Vec2 way, double pitch) {
    using enum KitPart;
    std::optional<KitPart> steep;
    std::optional<KitPart> gentle;
    if (isUpright(level.grid, way)) {
        steep = way.y < 0 ? StairUp : StairDown;
    } else if (!isIsometric(level.grid)) {
        steep = way.x > 0 ? SteepRight : SteepLeft;
        gentle = way.x > 0 ? GentleRight : GentleLeft;
    } else if (way.x + way.y < 0) {
        steep = way.x < 0 ? SteepNorthWest : SteepNorthEast;
        gentle = way.x < 0 ? GentleNorthWest : GentleNorthEast;
    } else {
        // A steep one would be seen edge-on.
        gentle = way.x > 0 ? GentleSouthEast : GentleSouthWest;
    }
    const bool hasSteep = steep && kit.has(*steep);
    if (gentle && kit.has(*gentle) && (!hasSteep || pitch < 0.7 * level.grid.tileSize.height))
        return {&kit[*gentle], 2};
    return {hasSteep ? &kit[*steep] : nullptr};
}

Steps stepsFor(const Level& level, const Kit& kit, const FlightPlan& plan) {
    return stepsFor(level, kit, plan.way, plan.run > 0 ? plan.climb / plan.run : 0);
}

/// The footprint of one image of an isometric ramp, in tiles.
Vec2 pieceSize(const Steps& steps, const FlightPlan& plan) {
    const double length = steps.block->cells.size() > 1 ? 1 : steps.tilesPerLevel;
    return Vec2{std::abs(plan.way.x), std::abs(plan.way.y)} * length + plan.across();
}

/// What one isometric piece climbs: what its box says, or else a tile's height.
double levelHeight(const Level& level, const Steps& steps) {
    const Tile* tile = level.tileOf(steps.block->cells.back()).tile();
    const double stated = tile ? fields::boxZ.find(tile->properties).value_or(0) : 0;
    return stated >= 1 ? stated : level.grid.tileSize.height;
}

class Dresser {
public:
    Dresser(const Level& level, const FlightPlan& plan, double elevation, bool rises)
        : level_(level), grid_(level.grid), plan_(plan), elevation_(elevation), rises_(rises),
          drawn_(boundsOf(plan.outline(grid_))), tile_(toVec(grid_.tileSize)),
          foot_(unproject(grid_, plan.foot(grid_), elevation)) {}

    void addUpright(const Stamp& block) {
        const Size count{wholeTiles(drawn_.width() / tile_.x),
                         wholeTiles(drawn_.height() / tile_.y)};
        const Affine toMap =
            Affine::translation(drawn_.min) *
            Affine::scaling({drawn_.width() / count.width, drawn_.height() / count.height});
        IntRect::at({}, count).forEach([&](Point at) {
            addCut(block.at({sliceFor(at.x, count.width, block.size.width),
                             sliceFor(at.y, count.height, block.size.height)}),
                   toMap.bounds(toRect(IntRect::at(at, {1, 1}))));
        });
    }

    /// Each column of the block is a silhouette, a row of bare treads that may repeat, and a base.
    void addSideways(const Steps& steps) {
        const Stamp& block = *steps.block;
        const double blockClimb = static_cast<double>(block.size.width) / steps.tilesPerLevel;
        const int columns = wholeTiles(plan_.climb / tile_.y * steps.tilesPerLevel);
        const double row = plan_.climb * steps.tilesPerLevel / columns;
        const double depth = plan_.width * tile_.y;
        const double treads = std::max(0.0, depth - (block.size.height - blockClimb - 1) * row);
        const int treadRows = treads < 0.01 ? 0 : wholeTiles(treads / row);
        const auto source = [&](int column, int y) {
            return block.at({plan_.way.x > 0 ? column : block.size.width - 1 - column, y});
        };
        for (int column = 0; column < columns; ++column) {
            const int within = column % block.size.width;
            const int flightsBelow = column / block.size.width;
            const int place = plan_.way.x > 0 ? column : columns - 1 - column;
            const double left = std::lerp(drawn_.min.x, drawn_.max.x, 1.0 * place / columns);
            double y = drawn_.max.y - depth - (flightsBelow + 1) * blockClimb * row;
            const auto add = [&](Cell cell, double height) {
                addCut(cell, {{left, y}, {left + drawn_.width() / columns, y + height}});
                y += height;
            };
            const int treadRow = floorToInt(blockClimb - (within + 1.0) / steps.tilesPerLevel) + 1;
            for (int from = 0; from < block.size.height; ++from) {
                if (from != treadRow)
                    add(source(within, from), row);
                for (int copy = 0; from == treadRow && copy < treadRows; ++copy)
                    add(source(within, from), treads / treadRows);
            }
            for (int below = 0; below < flightsBelow * blockClimb; ++below)
                add(source(block.size.width - 1, block.size.height - 1),
                    row * std::min(1.0, flightsBelow * blockClimb - below));
        }
    }

    void addIsometric(const Steps& steps, Cell support) {
        const Vec2 size = pieceSize(steps, plan_);
        const int length = wholeTiles(std::abs(dot(size, plan_.way)));
        const int run = floorToInt(plan_.run + 0.5);
        const double height = plan_.climb * steps.tilesPerLevel / run;
        IntRect::at({}, {run, wholeTiles(plan_.width)}).forEach([&](Point at) {
            const Vec2 start =
                foot_ + plan_.way * at.x + plan_.across() * (at.y + 0.5 - plan_.width / 2);
            const int levels = at.x / steps.tilesPerLevel;
            for (int below = 0; below < levels; ++below)
                addBlock(support, start + plan_.way / 2, below * height, {1, 1});
            if (at.x % length == 0)
                addBlock(steps.block->cells[at.x % steps.tilesPerLevel % steps.block->cells.size()],
                         start + plan_.way * (length / 2.0), levels * height, size);
        });
        std::ranges::stable_sort(pieces_,
                                 [](const Piece& a, const Piece& b) { return a.depth < b.depth; });
    }

    std::vector<Object> pieces() && {
        std::vector<Object> objects;
        for (Piece& piece : pieces_)
            objects.push_back(std::move(piece.object));
        return objects;
    }

private:
    struct Piece {
        Object object;
        double depth = 0;
    };

    void addCut(Cell cell, const Rect& frame) {
        if (cell.empty())
            return;
        Box box{Rect::between(unproject(grid_, frame.min, elevation_),
                              unproject(grid_, frame.max, elevation_)),
                elevation_, elevation_};
        if (rises_) {
            const Vec2 side = plan_.across() * (plan_.width / 2);
            box.footprint = Rect::between(foot_ - side, foot_ + plan_.way * plan_.run + side);
            // Steps that only cover a cliff's face still stand in front of it.
            box.footprint.max.y = std::max(box.footprint.max.y, box.footprint.min.y + 0.25);
            box.top += plan_.climb;
        }
        pieces_.push_back({pieceIn(level_, cell, frame, box)});
    }

    void addBlock(Cell cell, Vec2 ground, double above, Vec2 size) {
        if (cell.empty())
            return;
        Object piece = pieceOn(level_, cell, ground, elevation_ + above, size);
        if (!rises_) {
            // With one flat box between them, the pieces are drawn in their own order.
            const Vec2 offset =
                drawn_.bottomCentre() - placeTileObject(level_, piece).bounds().bottomCentre();
            piece.properties.clear();
            fields::elevation.set(piece.properties, elevation_);
            fields::boxX.set(piece.properties, 1);
            fields::boxY.set(piece.properties, 1);
            fields::boxZ.set(piece.properties, 0);
            fields::boxOffsetX.set(piece.properties, cell.has(Cell::flipX) ? -offset.x : offset.x);
            fields::boxOffsetY.set(piece.properties, offset.y);
        }
        pieces_.push_back({std::move(piece), (ground.x + ground.y) + above / tile_.y * 0.75});
    }

    const Level& level_;
    const Grid& grid_;
    const FlightPlan& plan_;
    double elevation_;
    bool rises_;
    Rect drawn_;
    Vec2 tile_;
    Vec2 foot_; ///< On the ground, in tiles.
    std::vector<Piece> pieces_;
};

} // namespace

bool hasOwnArt(const Level& level, const Object& stair) {
    return fields::stairArt.get(stair.properties) && stair.shape != Shape::Polyline &&
           stair.shape != Shape::Tile && stair.shape != Shape::Point &&
           hasClass(level, stair, classes::stair);
}

bool hasStairArt(const Level& level, const Kit& kit, Vec2 way) {
    return stepsFor(level, kit, way, 0).block != nullptr;
}

double usualWidth(const Level& level, const Kit& kit, Vec2 way) {
    const Steps steps = stepsFor(level, kit, way, 0);
    if (!steps.block || isIsometric(level.grid))
        return 2;
    const Size size = steps.block->size;
    return isUpright(level.grid, way) ? size.width
                                      : std::max(1, size.height - size.width / steps.tilesPerLevel);
}

FlightPlan fittedToKit(const Level& level, const Kit& kit, FlightPlan plan, bool rises) {
    const Steps steps = stepsFor(level, kit, plan);
    if (!steps.block || !isIsometric(level.grid))
        return plan;
    const double height = levelHeight(level, steps);
    const int levels = std::min(wholeTiles(plan.climb / height), mostTiles / 4);
    plan.run = levels * steps.tilesPerLevel;
    plan.width = wholeTiles(plan.width);
    if (!rises)
        plan.climb = levels * height;
    return plan;
}

std::vector<Object> stairPieces(const Level& level, const Kit& kit, const FlightPlan& plan,
                                double elevation, bool rises) {
    const Steps steps = stepsFor(level, kit, plan);
    if (!steps.block)
        return {};
    Dresser dresser(level, plan, elevation, rises);
    if (isIsometric(level.grid))
        dresser.addIsometric(steps, kit[KitPart::StairSupport].at({}));
    else if (isUpright(level.grid, plan.way))
        dresser.addUpright(*steps.block);
    else
        dresser.addSideways(steps);
    return std::move(dresser).pieces();
}

} // namespace stile
