#include "core/edit/cells.h"
#include "core/edit/gizmos/cell_marks.h"
#include "core/edit/hints.h"
#include "core/edit/tools/last_outcome.h"
#include "core/edit/tools/tile_canvas.h"

namespace stile {
namespace {

constexpr Hint addHint{"Shift", "add"};
constexpr Hint removeHint{"Ctrl", "take away"};

/// The selection with `cells` added, taken away or put in its place, as the keys at the press say.
Outcome combined(const Workspace& workspace, const Pointer& start, const TileGrid& cells) {
    Selection selection{{}, start.shift || start.ctrl ? workspace.selection.cells : cells};
    if (start.shift || start.ctrl) {
        TileWriter mask(selection.cells);
        cells.forEach(
            [&](Point cell, Cell) { mask.set(cell, start.ctrl ? Cell{} : Selection::marked); });
    }
    return {.selection = std::move(selection), .hints = {hints::cancel}};
}

bool grabsSelection(const Workspace& workspace, const TileCanvas& canvas, const Pointer& pointer) {
    return !pointer.shift && !pointer.ctrl &&
           !workspace.selection.cells.at(canvas.cellAt(pointer.at)).empty();
}

Outcome movedCells(const Workspace& workspace, Point from, Point to, bool copies) {
    // The selection must not mask the place that it moves to.
    Workspace unmasked = workspace;
    unmasked.selection = {};
    TileCanvas canvas(unmasked);
    const TileGrid before = canvas.cells();
    const TileGrid& mask = workspace.selection.cells;
    Selection selection;
    canvas.paint([&](auto set) {
        if (!copies)
            mask.forEach([&](Point cell, Cell) { set(cell, {}); });
        TileReader tiles(before);
        TileWriter selected(selection.cells);
        mask.forEach([&](Point cell, Cell) {
            const Point place = carried(workspace.level.grid, cell, from, to);
            selected.set(place, Selection::marked);
            if (const Cell tile = tiles.at(cell); !tile.empty())
                set(place, tile);
        });
    });
    Outcome outcome = canvas.outcome();
    if (canvas.refusal().empty()) {
        outcome.selection = std::move(selection);
        outcome.hints = {{"Alt", "copy"}, hints::cancel};
    }
    return outcome;
}

Drag moveCells(const Workspace& workspace, const TileCanvas& canvas, const Pointer& start) {
    const Point from = canvas.cellAt(start.at);
    LastOutcome<std::pair<Point, bool>> last;
    return {"Move tiles", [&workspace, canvas, from, last](const Pointer& pointer) mutable {
                const Point to = canvas.cellAt(pointer.at);
                if (to == from)
                    return Outcome{.hints = {{"Drag", "move the tiles"}, hints::cancel}};
                return last.of({to, pointer.alt},
                               [&] { return movedCells(workspace, from, to, pointer.alt); });
            }};
}

std::optional<Drag> pressMarquee(const Workspace& workspace, const Pointer& start) {
    const TileCanvas canvas(workspace);
    if (start.button == Button::Left && grabsSelection(workspace, canvas, start))
        return moveCells(workspace, canvas, start);
    return Drag{"Select tiles", [&workspace, canvas, start](const Pointer& pointer) {
                    const IntRect area =
                        IntRect::spanning(canvas.cellAt(start.at), canvas.cellAt(pointer.at))
                            .intersected(canvas.extent());
                    const bool clears = !pointer.hasLeft(start) && !start.shift && !start.ctrl;
                    Outcome outcome =
                        combined(workspace, start, clears ? TileGrid{} : maskOf(area));
                    if (!clears && !area.empty())
                        labelSize(outcome.marks, pointer, area);
                    return outcome;
                }};
}

std::optional<Drag> pressWand(const Workspace& workspace, const Pointer& start) {
    const TileCanvas canvas(workspace);
    if (start.button == Button::Left && grabsSelection(workspace, canvas, start))
        return moveCells(workspace, canvas, start);
    const TileGrid cells =
        start.button == Button::Right
            ? TileGrid{}
            : floodFrom(workspace.level, canvas.cells(), canvas.cellAt(start.at), canvas.extent());
    return Drag{"Select tiles",
                [outcome = combined(workspace, start, cells)](const Pointer&) { return outcome; }};
}

/// The cell that a box would start at, and its row and column to line it up by.
void previewBox(Marks& marks, const Workspace& workspace, const TileCanvas& canvas,
                const Pointer& pointer) {
    const Grid& grid = workspace.level.grid;
    const Point cell = canvas.cellAt(pointer.at);
    const IntRect seen = canvas.extent();
    if (seen.contains(cell) && !grid.isStaggered()) {
        const Affine toPixels = Affine::translation(canvas.offset()) * grid.tilesToPixels();
        for (const IntRect& band : {IntRect{{seen.min.x, cell.y}, {seen.max.x, cell.y + 1}},
                                    IntRect{{cell.x, seen.min.y}, {cell.x + 1, seen.max.y}}})
            marks.lines.push_back({transformed(toPolygon(toRect(band)), toPixels),
                                   colours::selection.withAlpha(0), true, 40, 0});
    }
    canvas.frame(marks, IntRect::at(cell, {1, 1}), colours::selection);
}

void previewFlood(Marks& marks, const Workspace& workspace, const TileCanvas& canvas,
                  const Pointer& pointer) {
    const TileGrid cells =
        floodFrom(workspace.level, canvas.cells(), canvas.cellAt(pointer.at), canvas.extent());
    markCells(marks, workspace.level.grid, cells, canvas.offset(), colours::cursor,
              {workspace.viewport.visible, pointer.pixel});
}

Outcome hoverSelecting(const Workspace& workspace, const Pointer& pointer, Hint select,
                       const auto& preview) {
    TileCanvas canvas(workspace);
    if (grabsSelection(workspace, canvas, pointer))
        return {.hints = {{"Drag", "move the tiles"},
                          {"Alt drag", "copy them"},
                          {"Delete", "erase them"}}};
    Outcome outcome{.hints = {select, addHint, removeHint}};
    canvas.limitToPreview(pointer.at);
    preview(outcome.marks, workspace, canvas, pointer);
    return outcome;
}

Outcome hoverMarquee(const Workspace& workspace, const Pointer& pointer) {
    return hoverSelecting(workspace, pointer, {"Drag", "select tiles"}, previewBox);
}

Outcome hoverWand(const Workspace& workspace, const Pointer& pointer) {
    return hoverSelecting(workspace, pointer, {"Click", "select joined tiles"}, previewFlood);
}

} // namespace

const Tool tools::marquee{"marquee",           "Select tiles", "M",         {},
                          Tool::Palette::None, pressMarquee,   hoverMarquee};
const Tool tools::wand{"wand", "Magic wand", "W", {}, Tool::Palette::None, pressWand, hoverWand};

} // namespace stile
