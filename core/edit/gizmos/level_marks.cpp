#include "core/edit/gizmos/level_marks.h"

#include "core/edit/gizmos/cell_marks.h"
#include "core/edit/gizmos/handles.h"
#include "core/edit/gizmos/stair_gizmo.h"
#include "core/edit/targets.h"
#include "core/level/box.h"
#include "core/level/drawing_fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

/// Past this many, outlines would hide the art and slow the frame.
constexpr std::size_t mostMarked = 1500;
constexpr std::size_t mostWithGizmos = 12;

Colour colourOf(const Level& level, const Located& located) {
    const ObjectKind* kind = findKind(classOf(level, *located.object));
    return kind ? kind->colour
                : located.layer.layer->as<ObjectLayer>()->colour.value_or(colours::plainObject);
}

void markName(Marks& marks, const Level& level, const Located& located, double pixel) {
    const Rect bounds = boundsOf(outlineOf(level, located));
    const Object& object = *located.object;
    const std::string_view name = object.name.empty() ? classOf(level, object) : object.name;
    const double lift = bounds.size() == Vec2{} ? 34 : 11;
    if (!name.empty())
        marks.labels.push_back({{bounds.centre().x, bounds.min.y - lift * pixel},
                                std::string(name),
                                colourOf(level, located)});
}

bool isTiny(const Rect& bounds, double pixel) {
    return std::max(bounds.width(), bounds.height()) < 8 * pixel;
}

/// In a large selection a stair shows no gizmo, since it has no handle to turn it by.
void markShape(Marks& marks, const Level& level, const Located& located, double pixel,
               bool selected, bool inCrowd) {
    Polygon outline = outlineOf(level, located);
    const Shape shape = located.object->shape;
    if (outline.size() > 1 && isTiny(boundsOf(outline), pixel) && (inCrowd || !selected)) {
        marks.lines.push_back({std::move(outline),
                               selected ? colours::selection : colourOf(level, located),
                               isClosed(shape), 0, 0});
        return;
    }
    if (isStair(level, *located.object)) {
        markStair(marks, level, located, pixel, selected && !inCrowd);
        if (!selected || !inCrowd)
            return;
    }
    const bool known = findKind(classOf(level, *located.object)) != nullptr;
    const Colour colour =
        selected ? colours::selection : colourOf(level, located).withAlpha(known ? 255 : 150);
    const bool filled = isClosed(shape) && shape != Shape::Tile && shape != Shape::Text;
    if (outline.size() == 1)
        marks.pins.push_back({outline[0], colour});
    else
        marks.lines.push_back({std::move(outline), colour, isClosed(shape),
                               static_cast<std::uint8_t>(filled ? 24 : 0), selected ? 2 : 1.25});
}

void markReferences(Marks& marks, const Level& level, const Properties& properties, Vec2 from,
                    double pixel) {
    for (const Property& property : properties) {
        if (const auto* id = std::get_if<ObjectId>(&property.value)) {
            if (const auto target = locate(level, *id)) {
                const Polygon outline = outlineOf(level, *target);
                const bool byMiddle = target->object->points.empty();
                marks.arrow(from, byMiddle ? boundsOf(outline).centre() : outline.front(),
                            colours::selection.withAlpha(170), pixel, 1.25);
            }
        } else if (const auto* instance = std::get_if<ClassValue>(&property.value)) {
            markReferences(marks, level, instance->members, from, pixel);
        } else if (const auto* list = std::get_if<ListValue>(&property.value)) {
            markReferences(marks, level, list->items, from, pixel);
        }
    }
}

bool showsRails(const Level& level, const Object& object) {
    return hasClass(level, object, classes::track) && groundViews.has(viewOf(level)) &&
           fields::gauge.get(propertiesOf(level, object), level) > 0;
}

void markObjects(Marks& marks, const Editor& editor, const MarkOptions& options) {
    const Level& level = editor.level();
    static const Selection nothing;
    const Selection& selection = options.selection ? editor.selection() : nothing;
    // Gizmos and names reach a little beyond their objects.
    const Rect area = options.visible.grown(120 * options.pixel);
    std::vector<Located> shapes = editor.index().touching(level, ObjectIndex::Sort::Shapes, area);
    shapes.resize(std::min(shapes.size(), mostMarked));
    const Located* named = nullptr;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Located& located : shapes) {
        const bool selected = selection.has(located.object->id);
        if (!selected && !options.shapes)
            continue;
        const Rect bounds = boundsOf(outlineOf(level, located));
        const auto& pointer = editor.pointer();
        const bool near =
            pointer && !editor.dragging() && bounds.grown(14 * options.pixel).contains(pointer->at);
        // Lines over rails would seem to cross the bridges that the rails pass under.
        const bool quiet = !selected && &editor.tool() != &tools::track;
        if (!quiet || !showsRails(level, *located.object))
            markShape(marks, level, located, options.pixel, selected,
                      selection.objects.size() > mostWithGizmos);
        if (!selected && near && distance(bounds.centre(), pointer->at) < nearest) {
            nearest = distance(bounds.centre(), pointer->at);
            named = &located;
        }
        if (!quiet || !hasClass(level, *located.object, classes::train))
            markReferences(marks, level, located.object->properties, bounds.centre(),
                           options.pixel);
    }
    if (named)
        markName(marks, level, *named, options.pixel);
    if (selection.objects.empty())
        return;
    std::vector<Located> props =
        selection.objects.size() <= mostMarked
            ? locate(level, selection.objects)
            : editor.index().touching(level, ObjectIndex::Sort::Props, area);
    std::erase_if(props, [&](const Located& located) {
        return located.object->shape != Shape::Tile || !selection.has(located.object->id);
    });
    if (props.size() > mostMarked) {
        marks.area(toPolygon(boundsOf(level, props)), colours::selection);
        return;
    }
    for (const Located& prop : props) {
        if (Polygon outline = outlineOf(level, prop); isTiny(boundsOf(outline), options.pixel))
            marks.lines.push_back({std::move(outline), colours::selection, true, 0, 0});
        else
            markBox(marks, level, prop, colours::selection);
        if (!findKind(classOf(level, *prop.object)))
            markReferences(marks, level, prop.object->properties,
                           boundsOf(outlineOf(level, prop)).centre(), options.pixel);
    }
}

template <class T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace

void markBox(Marks& marks, const Level& level, const Located& prop, Colour colour) {
    if (viewOf(level) == View::Side) {
        marks.area(outlineOf(level, prop), colour, 0);
        return;
    }
    const Box box = boxOf(level, prop.layer, *prop.object);
    Polygon bottom;
    Polygon top;
    const Colour faint = colour.withAlpha(colour.alpha / 2);
    for (const Vec2 corner : box.footprint.corners()) {
        bottom.push_back(project(level.grid, corner, box.bottom));
        top.push_back(project(level.grid, corner, box.top));
        marks.lines.push_back({{bottom.back(), top.back()}, faint, false, 0, 1});
    }
    marks.lines.push_back({std::move(top), faint, true, 0, 1});
    marks.area(std::move(bottom), colour, 30);
}

Marks marksOf(const Editor& editor, const MarkOptions& options) {
    Marks marks;
    const Level& level = editor.level();
    if (options.grid)
        markGrid(marks, level, options);
    if (options.collision || (options.selection && editor.tool().showsCollision))
        markCollision(marks, editor.shownLevel(), editor.index(), options);
    markObjects(marks, editor, options);
    if (!options.selection)
        return marks;
    const auto tiles = tileLayerFor(level, editor.options());
    markCells(marks, level.grid, editor.selection().cells, tiles ? tiles->offset : Vec2{},
              colours::selection, options);
    if (editor.tool().showsHandles)
        marks.handles = handlesOf(level, editor.selection(), options.pixel);

    const Marks& own = editor.toolMarks();
    append(marks.lines, own.lines);
    append(marks.pins, own.pins);
    append(marks.labels, own.labels);
    append(marks.handles, own.handles);
    marks.hot = own.hot;
    return marks;
}

} // namespace stile
