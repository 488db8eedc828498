#include "core/edit/tools/tile_canvas.h"

#include "core/edit/cells.h"
#include "core/edit/targets.h"

#include <fmt/core.h>

namespace stile {

TileCanvas::TileCanvas(const Workspace& workspace)
    : workspace_(&workspace), level_(workspace.level),
      layer_(ensureTileLayer(level_, workspace.options)), limits_(paintableCells(level_)),
      masked_(workspace.selection.hasCells()) {
    const FlatLayer flat = *flatLayer(level_, layer_);
    offset_ = flat.offset;
    solid_ = flat.solid.value_or(false);
    if (flat.locked)
        refusal_ = "The layer is locked";
    else if (!flat.visible)
        refusal_ = "The layer is hidden";
}

IntRect TileCanvas::extent() const {
    return level_.cellBounds().united(level_.grid.cells()).intersected(limits_);
}

void TileCanvas::limitToPreview(Vec2 pointer) {
    constexpr int reach = 128;
    // Tall tiles show from a little beyond the view.
    constexpr int margin = 8;
    const Rect visible = workspace_->viewport.visible.moved(-offset_);
    limits_ = limits_.intersected(level_.grid.cellsTouching(visible).grown(margin))
                  .intersected(IntRect::at(cellAt(pointer), {1, 1}).grown(reach));
}

void TileCanvas::frame(Marks& marks, const IntRect& area, Colour colour) const {
    const Grid& grid = level_.grid;
    Polygon outline = transformed(toPolygon(toRect(area)), grid.tilesToPixels());
    if (grid.isStaggered())
        outline = area.size() == Size{1, 1} ? grid.cellOutline(area.min)
                                            : toPolygon(grid.pixelBounds(area));
    marks.area(transformed(std::move(outline), Affine::translation(offset_)), colour, 20);
}

void TileCanvas::warnIfHidden(Marks& marks, const Pointer& pointer) const {
    if (viewOf(level_) != View::Side && floorAt(level_, pointer.at) > workspace_->options.floor)
        marks.labels.push_back({pointer.at + Vec2{0, 36} * pointer.pixel,
                                "Under this floor. PgUp paints on it", colours::oneWay});
}

Outcome TileCanvas::outcome() const {
    Outcome outcome;
    if (!refusal_.empty())
        outcome.hints = {{"", refusal_}};
    const Layer* before = workspace_->level.findLayer(layer_);
    if (cells() != (before ? before->as<TileLayer>()->cells : TileGrid{})) {
        outcome.level = level_;
        outcome.options = workspace_->options;
        outcome.options->layer = layer_;
    }
    return outcome;
}

void labelSize(Marks& marks, const Pointer& pointer, const IntRect& area) {
    marks.labels.push_back({pointer.at + Vec2{40, 24} * pointer.pixel,
                            fmt::format("{} × {}", area.width(), area.height()), colours::cursor});
}

} // namespace stile
