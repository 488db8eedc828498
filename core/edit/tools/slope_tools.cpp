#include "core/edit/ground/ground_fit.h"
#include "core/edit/hints.h"
#include "core/edit/tools/tile_canvas.h"

namespace stile {
namespace {

constexpr Hint noSlopes{"", "No tile has a slope for its collision shape. Use Collision from art, "
                            "under Level, Edit tilesets"};

/// The layer being shaped, and the tiles to shape it with.
class GroundBuilder {
public:
    GroundBuilder(const Workspace& workspace, Vec2 near)
        : canvas_(workspace), chosen_(workspace.options.stamp->at({})),
          set_(findSlopeSet(canvas_.level(), canvas_.cells(), canvas_.isSolid(),
                            canvas_.cellAt(near), chosen_)),
          toPixels_(Affine::translation(canvas_.offset()) * canvas_.level().grid.tilesToPixels()) {}

    bool usable() const { return set_.hasSlopes(); }
    Vec2 toTiles(Vec2 pixel) const { return toPixels_.inverse()(pixel); }

    Outcome follow(const GroundOutline& outline, std::vector<Hint> hints) const {

        Outcome outcome = painted(
            fitGround({canvas_.level(), canvas_.cells(), canvas_.isSolid(), canvas_.limits()}, set_,
                      outline),
            std::move(hints));
        outcome.marks.lines.push_back(
            {transformed(outline.points(), toPixels_), colours::cursor, false, 0, 1.5, true});
        return outcome;
    }

    /// The slope chosen in the palette or else the first, with the tile that carries it.
    Outcome placeOne(Vec2 pixel, std::vector<Hint> hints) const {
        const Level& level = canvas_.level();
        const auto profile = profileOf(level, chosen_);
        const auto isSlope = [](const SlopeSet::Piece& piece) { return piece.profile.isSlope(); };
        const bool useChosen = profile && profile->isSlope();
        const SlopeSet::Piece* piece =
            useChosen ? set_.pieceFor(*profile) : &*std::ranges::find_if(set_.pieces, isSlope);
        const Point at = canvas_.cellAt(pixel);
        const Point below{at.x, at.y + 1};
        std::vector<CellChange> changes{{at, useChosen ? chosen_ : piece->tiles.front()}};
        if (piece && !piece->beneath.empty() &&
            profileOf(level, canvas_.cells().at(below), canvas_.isSolid()) == Profile{})
            changes.push_back({below, piece->beneath.front()});
        Outcome outcome = painted(changes, std::move(hints));
        canvas_.frame(outcome.marks, IntRect::at(at, {1, 1}), colours::cursor);
        return outcome;
    }

private:
    Outcome painted(const std::vector<CellChange>& changes, std::vector<Hint> hints) const {
        TileCanvas canvas = canvas_;
        canvas.paint([&](auto set) {
            for (const CellChange& change : changes)
                set(change.at, change.cell);
        });
        Outcome outcome = canvas.outcome();
        if (outcome.hints.empty())
            outcome.hints = std::move(hints);
        return outcome;
    }

    TileCanvas canvas_;
    Cell chosen_;
    SlopeSet set_;
    Affine toPixels_;
};

std::optional<Drag> pressSlope(const Workspace& workspace, const Pointer& start) {
    const GroundBuilder builder(workspace, start.at);
    if (!builder.usable() || start.button != Button::Left)
        return std::nullopt;
    return Drag{"Paint slope", [builder, start](const Pointer& pointer) {
                    const Vec2 from = builder.toTiles(start.at);
                    const Vec2 to = builder.toTiles(pointer.at);
                    if (std::abs(to.x - from.x) < 0.75)
                        return builder.placeOne(start.at, {{"Click", "place the slope tile"},
                                                           {"Drag", "lay a ramp"},
                                                           {"X", "flip"}});
                    GroundOutline outline;
                    outline.draw(from, to);
                    return builder.follow(outline, {{"Release", "lay the ramp"}, hints::cancel});
                }};
}

Outcome hoverSlope(const Workspace& workspace, const Pointer& pointer) {
    const auto drag = pressSlope(workspace, {pointer.at, pointer.pixel});
    return drag ? drag->update(pointer) : Outcome{.hints = {noSlopes}};
}

std::optional<Drag> pressHill(const Workspace& workspace, const Pointer& start) {
    const GroundBuilder builder(workspace, start.at);
    if (!builder.usable() || start.button != Button::Left)
        return std::nullopt;
    struct Stroke {
        GroundOutline outline;
        Pointer last;
        bool byPoints = false;
        bool moved = false;
    };
    const auto stroke = std::make_shared<Stroke>(Stroke{{}, start});
    const auto upTo = [builder, stroke](const Pointer& pointer) {
        GroundOutline outline = stroke->outline;
        outline.draw(builder.toTiles(stroke->last.at), builder.toTiles(pointer.at));
        return outline;
    };
    return Drag{"Draw hill",
                [builder, stroke, start, upTo](const Pointer& pointer) {
                    if (stroke->byPoints)
                        return builder.follow(
                            upTo(pointer),
                            {{"Click", "add a point"}, {"Double click", "finish"}, hints::cancel});
                    stroke->outline = upTo(pointer);
                    stroke->last = pointer;
                    stroke->moved = stroke->moved || pointer.hasLeft(start);
                    return builder.follow(stroke->outline,
                                          {{"Release", "build the hill"}, hints::cancel});
                },
                [stroke, upTo](const Pointer& pointer) {
                    if (stroke->byPoints ? !pointer.hasLeft(stroke->last) : stroke->moved)
                        return false;
                    *stroke = {upTo(pointer), pointer, true};
                    return true;
                }};
}

Outcome hoverHill(const Workspace& workspace, const Pointer& pointer) {
    if (!GroundBuilder(workspace, pointer.at).usable())
        return {.hints = {noSlopes, hints::assignParts}};
    return {.hints = {{"Drag", "draw the ground's outline"},
                      {"Click", "draw it point by point"},
                      {hints::assignParts.input, "choose its top and fill"}}};
}

} // namespace

const Tool tools::slope{"slope",    "Slope",    "L", sideView, Tool::Palette::Tiles,
                        pressSlope, hoverSlope, true};
const Tool tools::hill{"hill",    "Hill",    "H", sideView, Tool::Palette::Tiles,
                       pressHill, hoverHill, true};

} // namespace stile
