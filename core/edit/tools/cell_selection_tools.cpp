#include "core/edit/tools/tile_canvas.h"

namespace stile {
namespace {

constexpr Hint addHint{"Shift", "add"};
constexpr Hint removeHint{"Ctrl", "take away"};

/// The selection with `cells` added, taken away or put in its place, as the keys at the press say.
Outcome combined(const Workspace& workspace, const Pointer& start, const TileGrid& cells) {
    Selection selection{{}, start.shift || start.ctrl ? workspace.selection.cells : cells};
    if (start.shift || start.ctrl)
        cells.forEach([&](Point cell, Cell) {
            selection.cells.set(cell, start.ctrl ? Cell{} : Selection::marked);
        });
    return {.selection = std::move(selection), .hints = {{"Esc", "cancel"}}};
}

bool grabsSelection(const Workspace& workspace, const TileCanvas& canvas, const Pointer& pointer) {
    return !pointer.shift && !pointer.ctrl &&
           !workspace.selection.cells.at(canvas.cellAt(pointer.at)).empty();
}

Drag moveCells(const Workspace& workspace, const Pointer& start) {
    // The selection must not mask the place that it moves to.
    auto unmasked = std::make_shared<Workspace>(workspace);
    unmasked->selection = {};
    return {"Move tiles", [&workspace, unmasked, start](const Pointer& pointer) {
                TileCanvas canvas(*unmasked);
                const TileGrid before = canvas.cells();
                const TileGrid& mask = workspace.selection.cells;
                const Point by = canvas.cellAt(pointer.at) - canvas.cellAt(start.at);
                Selection selection;
                canvas.paint([&](auto set) {
                    if (!pointer.alt)
                        mask.forEach([&](Point cell, Cell) { set(cell, {}); });
                    mask.forEach([&](Point cell, Cell) {
                        selection.cells.set(cell + by, Selection::marked);
                        if (const Cell tile = before.at(cell); !tile.empty())
                            set(cell + by, tile);
                    });
                });
                Outcome outcome = canvas.outcome();
                if (canvas.refusal().empty()) {
                    outcome.selection = std::move(selection);
                    outcome.hints = {{"Alt", "copy"}, {"Esc", "cancel"}};
                }
                return outcome;
            }};
}

std::optional<Drag> pressMarquee(const Workspace& workspace, const Pointer& start) {
    const TileCanvas canvas(workspace);
    if (start.button == Button::Left && grabsSelection(workspace, canvas, start))
        return moveCells(workspace, start);
    return Drag{"Select tiles", [&workspace, canvas, start](const Pointer& pointer) {
                    const IntRect area =
                        IntRect::spanning(canvas.cellAt(start.at), canvas.cellAt(pointer.at))
                            .intersected(canvas.extent());
                    const bool clears = !pointer.hasLeft(start) && !start.shift && !start.ctrl;
                    return combined(workspace, start, clears ? TileGrid{} : maskOf(area));
                }};
}

std::optional<Drag> pressWand(const Workspace& workspace, const Pointer& start) {
    const TileCanvas canvas(workspace);
    if (start.button == Button::Left && grabsSelection(workspace, canvas, start))
        return moveCells(workspace, start);
    const TileGrid cells =
        start.button == Button::Right
            ? TileGrid{}
            : floodFrom(workspace.level, canvas.cells(), canvas.cellAt(start.at), canvas.extent());
    return Drag{"Select tiles",
                [outcome = combined(workspace, start, cells)](const Pointer&) { return outcome; }};
}

Outcome hoverSelecting(const Workspace& workspace, const Pointer& pointer, Hint select) {
    const TileCanvas canvas(workspace);
    Outcome outcome{.hints = {select, addHint, removeHint}};
    if (grabsSelection(workspace, canvas, pointer))
        outcome.hints = {
            {"Drag", "move the tiles"}, {"Alt drag", "copy them"}, {"Delete", "erase them"}};
    else
        canvas.frame(outcome.marks, IntRect::at(canvas.cellAt(pointer.at), {1, 1}),
                     colours::selection);
    return outcome;
}

} // namespace

const Tool tools::marquee{"marquee",
                          "Select tiles",
                          "M",
                          {},
                          Tool::Palette::None,
                          pressMarquee,
                          [](const Workspace& w, const Pointer& p) {
                              return hoverSelecting(w, p, {"Drag", "select tiles"});
                          }};
const Tool tools::wand{"wand",
                       "Magic wand",
                       "W",
                       {},
                       Tool::Palette::None,
                       pressWand,
                       [](const Workspace& w, const Pointer& p) {
                           return hoverSelecting(w, p, {"Click", "select joined tiles"});
                       }};

} // namespace stile
