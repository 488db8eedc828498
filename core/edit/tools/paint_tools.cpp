#include "core/edit/tools/tile_canvas.h"

#include <fmt/core.h>

namespace stile {
namespace {

constexpr Hint pickHint{"Right drag", "pick tiles from the level"};
constexpr Hint turnHint{"X Y Z", "flip and turn"};
constexpr Hint cancelHint{"Esc", "cancel"};

/// The stamp's tile for `cell`, when its pattern starts at `origin`.
Cell tileFor(const Workspace& workspace, Point origin, Point cell) {
    const ToolOptions& options = workspace.options;
    return options.random ? pickAt(workspace.level, options.stamp->cells, cell)
                          : options.stamp->at(cell - origin);
}

template <class Set>
void paintPattern(const Workspace& workspace, Set&& set, Point origin, Point cell) {
    if (const Cell tile = tileFor(workspace, origin, cell); !tile.empty())
        set(cell, tile);
}

IntRect footprintAt(const Workspace& workspace, Point cell) {
    const ToolOptions& options = workspace.options;
    if (options.random || options.stamp->empty())
        return IntRect::at(cell, {1, 1});
    const IntRect area = options.stamp->around(cell);
    return IntRect::at(stampCorner(workspace.level.grid, area), area.size());
}

/// Strokes keep to the lattice of their first dab, so that a large stamp tiles instead of smearing.
void dabAlong(const Workspace& workspace, TileCanvas& canvas, Point first, Point from, Point to) {
    const Point origin = footprintAt(workspace, first).min;
    canvas.paint([&](auto set) {
        for (const Point dab : cellsOnLine(from, to))
            footprintAt(workspace, dab).forEach([&](Point cell) {
                paintPattern(workspace, set, origin, cell);
            });
    });
}

Outcome framed(const TileCanvas& canvas, const IntRect& area, Colour colour,
               std::vector<Hint> hints) {
    Outcome outcome = canvas.outcome();
    canvas.frame(outcome.marks, area, colour);
    if (outcome.hints.empty())
        outcome.hints = std::move(hints);
    return outcome;
}

void labelSize(Outcome& outcome, const Pointer& pointer, const IntRect& area) {
    outcome.marks.labels.push_back({pointer.at + Vec2{40, 24} * pointer.pixel,
                                    fmt::format("{} × {}", area.width(), area.height()),
                                    colours::cursor});
}

Drag pickStamp(const Workspace& workspace, const Pointer& start) {
    return {
        "Pick tiles", [&workspace, start, canvas = TileCanvas(workspace)](const Pointer& pointer) {
            const IntRect area =
                IntRect::spanning(canvas.cellAt(start.at), canvas.cellAt(pointer.at))
                    .intersected(canvas.extent());
            Outcome outcome{.hints = {{"Release", "take these tiles as the stamp"}}};
            if (area.empty())
                return outcome;
            canvas.frame(outcome.marks, area, colours::selection);
            outcome.options = workspace.options;
            TileGrid picked;
            canvas.cells().forEachIn(area, [&](Point at, Cell cell) { picked.set(at, cell); });
            outcome.options->stamp =
                Shared(Stamp::from(picked, {stampCorner(workspace.level.grid, area), area.max}));
            return outcome;
        }};
}

/// A tool that paints with the stamp picks a new one with the right button.
template <Drag (*paint)(const Workspace&, const Pointer&)>
std::optional<Drag> paintOrPick(const Workspace& workspace, const Pointer& start) {
    return start.button == Button::Right ? pickStamp(workspace, start) : paint(workspace, start);
}

Outcome withHints(const Workspace& workspace, Outcome outcome, std::vector<Hint> hints) {
    if (workspace.options.stamp->empty())
        outcome.hints = {{"", "Choose tiles in the palette"}, pickHint};
    else if (TileCanvas(workspace).refusal().empty())
        outcome.hints = std::move(hints);
    return outcome;
}

/// A hover shows what a click here would paint.
Outcome preview(const Drag& drag, const Pointer& pointer) {
    Outcome outcome = drag.update(pointer);
    outcome.marks.labels.clear();
    return outcome;
}

Drag drawLine(const Workspace& workspace, const Pointer& start) {
    return {"Draw line", [&workspace, start](const Pointer& pointer) {
                TileCanvas canvas(workspace);
                const Point first = canvas.cellAt(start.at);
                const Point last = canvas.cellAt(pointer.at);
                dabAlong(workspace, canvas, first, first, last);
                Outcome outcome =
                    framed(canvas, footprintAt(workspace, last), colours::cursor, {cancelHint});
                labelSize(outcome, pointer, IntRect::spanning(first, last));
                return outcome;
            }};
}

Drag stroke(const Workspace& workspace, const Pointer& start) {
    if (start.shift)
        return drawLine(workspace, start);
    TileCanvas canvas(workspace);
    const Point first = canvas.cellAt(start.at);
    return {"Paint", [&workspace, canvas, first, last = first](const Pointer& pointer) mutable {
                const Point cell = canvas.cellAt(pointer.at);
                dabAlong(workspace, canvas, first, std::exchange(last, cell), cell);
                return framed(canvas, footprintAt(workspace, cell), colours::cursor, {cancelHint});
            }};
}

/// The cells between two corners; with Shift, as many across as down.
IntRect draggedArea(const TileCanvas& canvas, const Pointer& start, const Pointer& pointer) {
    const Point first = canvas.cellAt(start.at);
    Point reach = canvas.cellAt(pointer.at) - first;
    if (pointer.shift) {
        const int side = std::max(std::abs(reach.x), std::abs(reach.y));
        reach = {reach.x < 0 ? -side : side, reach.y < 0 ? -side : side};
    }
    return IntRect::spanning(first, first + reach);
}

bool inRectangle(const IntRect& area, Point cell) {
    return area.contains(cell);
}

bool inEllipse(const IntRect& area, Point cell) {
    const Vec2 radius = toVec(area.size()) / 2;
    const Vec2 away = toVec(cell) + Vec2{0.5, 0.5} - toRect(area).centre();
    return length({away.x / radius.x, away.y / radius.y}) <= 1;
}

template <bool (*inside)(const IntRect&, Point)>
Drag drawShape(const Workspace& workspace, const Pointer& start) {
    return {"Draw shape", [&workspace, start](const Pointer& pointer) {
                TileCanvas canvas(workspace);
                const IntRect area = draggedArea(canvas, start, pointer);
                const auto onRim = [&](Point c) {
                    return !inside(area, {c.x - 1, c.y}) || !inside(area, {c.x + 1, c.y}) ||
                           !inside(area, {c.x, c.y - 1}) || !inside(area, {c.x, c.y + 1});
                };
                canvas.paint([&](auto set) {
                    (workspace.level.infinite ? area : area.intersected(canvas.extent()))
                        .forEach([&](Point cell) {
                            if (inside(area, cell) && (!pointer.alt || onRim(cell)))
                                paintPattern(workspace, set, area.min, cell);
                        });
                });
                Outcome outcome =
                    framed(canvas, area, colours::cursor,
                           {{"Shift", "equal sides"}, {"Alt", "outline only"}, cancelHint});
                labelSize(outcome, pointer, area);
                return outcome;
            }};
}

Outcome filled(const Workspace& workspace, const Pointer& pointer,
               const std::optional<Rect>& within) {
    TileCanvas canvas(workspace);
    const Point start = canvas.cellAt(pointer.at);
    IntRect limit = canvas.extent();
    if (within)
        limit =
            limit.intersected(workspace.level.grid.cellsTouching(within->moved(-canvas.offset())));
    const TileGrid mask = floodFrom(workspace.level, canvas.cells(), start, limit);
    canvas.paint([&](auto set) {
        mask.forEach([&](Point cell, Cell) { paintPattern(workspace, set, {}, cell); });
    });
    return framed(canvas, IntRect::at(start, {1, 1}), colours::cursor, {cancelHint});
}

Drag floodFill(const Workspace& workspace, const Pointer& start) {
    return {"Fill",
            [outcome = filled(workspace, start, std::nullopt)](const Pointer&) { return outcome; }};
}

Outcome hoverFill(const Workspace& workspace, const Pointer& pointer) {
    // The preview is redone on every move, so it stops at the view's edge and at a bounded reach.
    const Rect reach =
        Rect{pointer.at, pointer.at}.grown(128.0 * workspace.level.grid.tileSize.width);
    const Rect& visible = workspace.viewport.visible;
    const Rect within = toRect(IntRect::covering(reach).intersected(IntRect::covering(visible)));
    return withHints(workspace, filled(workspace, pointer, within),
                     {{"Click", "fill the joined cells"}, pickHint, turnHint});
}

std::optional<Drag> erase(const Workspace& workspace, const Pointer& start) {
    TileCanvas canvas(workspace);
    const Point first = canvas.cellAt(start.at);
    if (start.shift || start.button == Button::Right) {
        return Drag{"Erase", [canvas, first](const Pointer& pointer) {
                        TileCanvas next = canvas;
                        const IntRect area = IntRect::spanning(first, canvas.cellAt(pointer.at));
                        next.paint([&](auto set) {
                            canvas.cells().forEachIn(area,
                                                     [&](Point cell, Cell) { set(cell, {}); });
                        });
                        return framed(next, area, colours::erase, {cancelHint});
                    }};
    }
    return Drag{"Erase", [canvas, last = first](const Pointer& pointer) mutable {
                    const Point cell = canvas.cellAt(pointer.at);
                    canvas.paint([&](auto set) {
                        for (const Point each : cellsOnLine(std::exchange(last, cell), cell))
                            set(each, {});
                    });
                    return framed(canvas, IntRect::at(cell, {1, 1}), colours::erase,
                                  {{"Drag", "erase"}, {"Shift drag", "erase a rectangle"}});
                }};
}

Outcome hoverBrush(const Workspace& workspace, const Pointer& pointer) {
    return withHints(workspace, preview(stroke(workspace, pointer), pointer),
                     {{"Drag", "paint"}, {"Shift drag", "straight line"}, pickHint, turnHint});
}

template <Drag (*paint)(const Workspace&, const Pointer&)>
Outcome hoverShape(const Workspace& workspace, const Pointer& pointer) {
    return withHints(workspace, preview(paint(workspace, pointer), pointer),
                     {{"Drag", "draw"}, pickHint, turnHint});
}

Outcome hoverEraser(const Workspace& workspace, const Pointer& pointer) {
    return preview(*erase(workspace, {pointer.at, pointer.pixel}), pointer);
}

constexpr Tool::Palette tiles = Tool::Palette::Tiles;

} // namespace

const Tool tools::brush{"brush", "Brush", "B", {}, tiles, paintOrPick<stroke>, hoverBrush};
const Tool tools::line{"line", "Line", "I", {}, tiles, paintOrPick<drawLine>, hoverShape<drawLine>};
const Tool tools::rectangle{"rectangle",
                            "Rectangle",
                            "R",
                            {},
                            tiles,
                            paintOrPick<drawShape<inRectangle>>,
                            hoverShape<drawShape<inRectangle>>};
const Tool tools::ellipse{"ellipse",
                          "Ellipse",
                          "C",
                          {},
                          tiles,
                          paintOrPick<drawShape<inEllipse>>,
                          hoverShape<drawShape<inEllipse>>};
const Tool tools::fill{"fill", "Fill", "F", {}, tiles, paintOrPick<floodFill>, hoverFill};
const Tool tools::eraser{"eraser", "Eraser", "E", {}, Tool::Palette::None, erase, hoverEraser};

} // namespace stile
