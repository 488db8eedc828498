#include "core/edit/tilesets/shape_bench.h"

#include "core/edit/commands/layer_edits.h"
#include "core/edit/commands/object_edits.h"
#include "core/edit/gizmos/handles.h"
#include "core/edit/tilesets/tile_collision.h"
#include "core/level/movement_fields.h"
#include "core/level/placement.h"

namespace stile {

ShapeBench::ShapeBench(Document& document) : Bench(document) {
    load();
}

void ShapeBench::setDrawing(std::optional<Shape> shape) {
    drawing_ = shape;
    editor_->setTool(shape ? tools::object : tools::select);
    editor_->setOptions(
        [&](ToolOptions& options) { options.shape = shape.value_or(Shape::Rectangle); });
}

void ShapeBench::show(const TileChoice& choice) {
    const bool same = choice == this->choice();
    Bench::show(choice);
    if (!same || entryOf(tile()).shapes != shapes_ || tileSize() != size_)
        load();
}

void ShapeBench::load() {
    shapes_ = entryOf(tile()).shapes;
    size_ = tileSize();
    // The tools snap to half cells. Where eighths are not to be had, those are single pixels.
    const auto cell = [](double extent) {
        const int pixels = static_cast<int>(extent);
        return pixels >= 8 && pixels % 4 == 0 ? pixels / 4 : 2;
    };
    Level shapes;
    shapes.grid = {Orientation::Orthogonal, {4, 4}, {cell(size_.x), cell(size_.y)}};
    shapes.infinite = true;
    const LayerId layer = shapes.addLayer(makeLayer("Shapes", ObjectLayer{}));
    std::vector<ObjectId> ids;
    for (const Object& shape : shapes_)
        ids.push_back(shapes.addObject(layer, shape));
    editor_ = std::make_unique<Editor>(std::move(shapes));
    editor_->setLayer(layer);
    if (ids.size() == 1)
        editor_->document().select(Selection::of(ids));
    stored_ = editor_->document().revision();
    setDrawing(drawing_);
}

const ObjectList& ShapeBench::objects() const {
    return editor_->level().layers.front().as<ObjectLayer>()->objects;
}

void ShapeBench::store() {
    const Document::Revision revision = editor_->document().revision();
    if (std::exchange(stored_, revision) == revision)
        return;
    shapes_.clear();
    for (const Object& shape : objects())
        shapes_.push_back(shape);
    document().edit("Edit collision", [&](Level& level) {
        choice().edit(level, [&](Tile& tile, const Tileset&, TileId) { tile.shapes = shapes_; });
    });
}

Marks ShapeBench::marks(double pixel) const {
    if (!tile().exists())
        return {};
    Marks marks = editor_->toolMarks();
    const Rect frame = area();
    const Colour faint = colours::cursor.withAlpha(50);
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const Vec2 at = frame.max * (quarter / 4.0);
        marks.lines.push_back({{{at.x, 0}, {at.x, frame.max.y}}, faint, false, 0, 0});
        marks.lines.push_back({{{0, at.y}, {frame.max.x, at.y}}, faint, false, 0, 0});
    }
    const Tile& entry = entryOf(tile());
    if (isSolidBlock(entry) && objects().empty())
        marks.area(toPolygon(frame), colours::solid, 60);
    const Colour colour = fields::oneWay.get(entry.properties) ? colours::oneWay : colours::surface;
    for (const Object& shape : objects()) {
        const bool closed = isClosed(shape.shape);
        marks.lines.push_back(
            {outlineInTile(shape), colour, closed, static_cast<std::uint8_t>(closed ? 60 : 0)});
    }
    for (const Handle& handle : handlesOf(editor_->level(), editor_->selection(), pixel))
        marks.handles.push_back(handle);
    return marks;
}

void ShapeBench::press(const Pointer& pointer) {
    if (tile().exists())
        editor_->press(pointer);
    store();
}

void ShapeBench::release(const Pointer& pointer) {
    editor_->release(pointer);
    store();
}

bool ShapeBench::cancel() {
    const bool dragging = editor_->dragging();
    editor_->cancel();
    return dragging;
}

void ShapeBench::erase() {
    editor_->document().edit("Delete", [](Level& level, Selection& selection) {
        eraseSelection(level, std::exchange(selection, {}), LayerId::None);
    });
    store();
}

} // namespace stile
