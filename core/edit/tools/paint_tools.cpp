#include "core/edit/cells.h"
#include "core/edit/hints.h"
#include "core/edit/tools/tile_canvas.h"
#include "core/edit/variety.h"

namespace stile {
namespace {

constexpr Hint pickHint{"Right drag", "pick tiles from the level"};
constexpr Hint turnHint{"X Y Z", "flip and turn"};

/// The stamp, repeated from `origin` in every direction, or its tiles at random.
class Pattern {
public:
    Pattern(const Workspace& workspace, Point origin)
        : grid_(workspace.level.grid), stamp_(*workspace.options.stamp), origin_(origin) {
        if (workspace.options.random)
            picker_.emplace(workspace.level, stamp_.cells);
    }

    void paint(const auto& set, Point cell) const {
        const Cell tile =
            picker_ ? picker_->at(cell) : stamp_.at(carried(grid_, cell, origin_, {}));
        if (!tile.empty())
            set(cell, tile);
    }

private:
    const Grid& grid_;
    const Stamp& stamp_;
    Point origin_;
    std::optional<TilePicker> picker_;
};

IntRect footprintAt(const Workspace& workspace, Point cell) {
    const ToolOptions& options = workspace.options;
    if (options.random || options.stamp->cells.empty())
        return IntRect::at(cell, {1, 1});
    const IntRect held = options.stamp->around({});
    return IntRect::at(carried(workspace.level.grid, {}, Point{} - held.min, cell), held.size());
}

/// Calls `visit(Point)` for the cells of `area` that are not in `done`.
void forEachBeyond(const IntRect& area, const IntRect& done, const auto& visit) {
    const IntRect both = area.intersected(done);
    if (both.empty())
        return area.forEach(visit);
    for (const IntRect& part : {IntRect{area.min, {area.max.x, both.min.y}},
                                IntRect{{area.min.x, both.min.y}, {both.min.x, both.max.y}},
                                IntRect{{both.max.x, both.min.y}, {area.max.x, both.max.y}},
                                IntRect{{area.min.x, both.max.y}, area.max}})
        part.forEach(visit);
}

/// Strokes keep to the lattice of their first dab, so that a large stamp tiles instead of smearing.
class Stroke {
public:
    Stroke(const Workspace& workspace, const TileCanvas& canvas, Vec2 start)
        : workspace_(workspace), canvas_(canvas), last_(canvas.cellAt(start)),
          pattern_(workspace, footprintAt(workspace, last_).min) {}

    const TileCanvas& canvas() const { return canvas_; }
    IntRect footprint() const { return footprintAt(workspace_, last_); }

    void dabTo(Vec2 pixel) {
        const Grid& grid = workspace_.level.grid;
        const Point to = canvas_.cellAt(pixel);
        canvas_.paint([&](auto set) {
            for (const Point dab : cellsOnLine(std::exchange(last_, to), to)) {
                const IntRect footprint = footprintAt(workspace_, dab);
                const Point corner = footprint.min;
                const IntRect area = footprint.intersected(canvas_.limits().grown(1));
                forEachBeyond(area, grid.isStaggered() ? IntRect{} : std::exchange(done_, area),
                              [&](Point cell) {
                                  pattern_.paint(set, carried(grid, cell - corner, {}, corner));
                              });
            }
        });
    }

private:
    const Workspace& workspace_;
    TileCanvas canvas_;
    Point last_;
    Pattern pattern_;
    IntRect done_; ///< By the last dab.
};

Outcome framed(const TileCanvas& canvas, const IntRect& area, Colour colour,
               std::vector<Hint> hints) {
    Outcome outcome = canvas.outcome();
    canvas.frame(outcome.marks, area, colour);
    if (outcome.hints.empty())
        outcome.hints = std::move(hints);
    return outcome;
}

Drag pickStamp(const Workspace& workspace, const Pointer& start) {
    return {"Pick tiles",
            [&workspace, start, canvas = TileCanvas(workspace)](const Pointer& pointer) {
                const IntRect area =
                    IntRect::spanning(canvas.cellAt(start.at), canvas.cellAt(pointer.at))
                        .intersected(canvas.extent());
                Outcome outcome{.hints = {{"Release", "take these tiles as the stamp"}}};
                if (area.empty())
                    return outcome;
                canvas.frame(outcome.marks, area, colours::selection);
                outcome.options = workspace.options;

                outcome.options->stamp =
                    Shared(stampOf(workspace.level.grid, canvas.cells(), maskOf(area)));
                return outcome;
            }};
}

/// A tool that paints with the stamp picks a new one with the right button.
template <Drag (*paint)(const Workspace&, const Pointer&)>
std::optional<Drag> paintOrPick(const Workspace& workspace, const Pointer& start) {
    return start.button == Button::Right ? pickStamp(workspace, start) : paint(workspace, start);
}

Outcome withHints(const Workspace& workspace, const Pointer& pointer, Outcome outcome,
                  std::vector<Hint> hints) {
    const TileCanvas canvas(workspace);
    canvas.warnIfHidden(outcome.marks, pointer);
    if (workspace.options.stamp->empty())
        outcome.hints = {{"", "Choose tiles in the palette"}, pickHint};
    else if (canvas.refusal().empty())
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
                const TileCanvas canvas(workspace);
                Stroke line(workspace, canvas, start.at);
                line.dabTo(pointer.at);
                Outcome outcome =
                    framed(line.canvas(), line.footprint(), colours::cursor, {hints::cancel});
                labelSize(outcome.marks, pointer,
                          IntRect::spanning(canvas.cellAt(start.at), canvas.cellAt(pointer.at)));
                return outcome;
            }};
}

Drag drawFreely(const Workspace& workspace, const Pointer& start) {
    if (start.shift)
        return drawLine(workspace, start);
    return {"Paint", [stroke = Stroke(workspace, TileCanvas(workspace), start.at)](
                         const Pointer& pointer) mutable {
                stroke.dabTo(pointer.at);
                return framed(stroke.canvas(), stroke.footprint(), colours::cursor,
                              {hints::cancel});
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
    const Vec2 share{away.x / radius.x, away.y / radius.y};
    return dot(share, share) <= 1;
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
                const Pattern pattern(workspace, area.min);
                canvas.paint([&](auto set) {
                    area.intersected(canvas.limits()).forEach([&](Point cell) {
                        if (inside(area, cell) && (!pointer.alt || onRim(cell)))
                            pattern.paint(set, cell);
                    });
                });
                Outcome outcome =
                    framed(canvas, area, colours::cursor,
                           {{"Shift", "equal sides"}, {"Alt", "outline only"}, hints::cancel});
                labelSize(outcome.marks, pointer, area);
                return outcome;
            }};
}

Outcome filled(const Workspace& workspace, TileCanvas canvas, Vec2 pixel) {
    const Point start = canvas.cellAt(pixel);
    const TileGrid mask = floodFrom(workspace.level, canvas.cells(), start, canvas.extent());
    const Pattern pattern(workspace, {});
    canvas.paint(
        [&](auto set) { mask.forEach([&](Point cell, Cell) { pattern.paint(set, cell); }); });
    return framed(canvas, IntRect::at(start, {1, 1}), colours::cursor, {hints::cancel});
}

Drag floodFill(const Workspace& workspace, const Pointer& start) {
    return {"Fill", [outcome = filled(workspace, TileCanvas(workspace), start.at)](const Pointer&) {
                return outcome;
            }};
}

Outcome hoverFill(const Workspace& workspace, const Pointer& pointer) {
    TileCanvas canvas(workspace);
    canvas.limitToPreview(pointer.at);
    return withHints(workspace, pointer, filled(workspace, std::move(canvas), pointer.at),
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
                        return framed(next, area, colours::erase, {hints::cancel});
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

Outcome previewDab(const Workspace& workspace, const Pointer& pointer) {
    TileCanvas canvas(workspace);
    canvas.limitToPreview(pointer.at);
    Stroke dab(workspace, canvas, pointer.at);
    dab.dabTo(pointer.at);
    return framed(dab.canvas(), dab.footprint(), colours::cursor, {});
}

Outcome hoverLine(const Workspace& workspace, const Pointer& pointer) {
    return withHints(workspace, pointer, previewDab(workspace, pointer),
                     {{"Drag", "draw"}, pickHint, turnHint});
}

Outcome hoverBrush(const Workspace& workspace, const Pointer& pointer) {
    return withHints(workspace, pointer, previewDab(workspace, pointer),
                     {{"Drag", "paint"}, {"Shift drag", "straight line"}, pickHint, turnHint});
}

template <Drag (*paint)(const Workspace&, const Pointer&)>
Outcome hoverShape(const Workspace& workspace, const Pointer& pointer) {
    return withHints(workspace, pointer, preview(paint(workspace, pointer), pointer),
                     {{"Drag", "draw"}, pickHint, turnHint});
}

Outcome hoverEraser(const Workspace& workspace, const Pointer& pointer) {
    return preview(*erase(workspace, {pointer.at, pointer.pixel}), pointer);
}

constexpr Tool::Palette tiles = Tool::Palette::Tiles;

} // namespace

const Tool tools::brush{"brush", "Brush", "B", {}, tiles, paintOrPick<drawFreely>, hoverBrush};
const Tool tools::line{"line", "Line", "I", {}, tiles, paintOrPick<drawLine>, hoverLine};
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
