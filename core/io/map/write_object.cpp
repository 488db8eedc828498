#include "core/io/map/writing.h"
#include "core/level/object_template.h"

#include <fmt/core.h>

#include <set>

namespace stile::io {
namespace {

using Layout = Writer::Layout;

/// Whether Tiled's ways to state a shape say all of it. A rectangle is the lack of any.
bool isOrdinary(const Object& object) {
    const bool hasPoints = object.shape == Shape::Polygon || object.shape == Shape::Polyline;
    return (object.shape == Shape::Tile) == (object.cell.bits != 0) &&
           (object.shape == Shape::Text) == static_cast<bool>(object.text) &&
           (hasPoints || object.points.empty());
}

/// What an instance must state. Nothing if it has lost something that its template would give back.
std::optional<Overrides> overridesOf(const Object& object) {
    const Object& base = object.templateLink->base;
    const Overrides& stated = object.templateLink->stated;
    const bool otherShape = object.shape != base.shape || object.cell != base.cell ||
                            object.points != base.points || object.text != base.text;
    const auto sameName = [](const Property& a, const Property& b) { return a.name == b.name; };
    if ((object.name.empty() && !base.name.empty()) ||
        (object.className.empty() && !base.className.empty()) ||
        (object.size == Vec2{} && base.size != Vec2{}) ||
        (otherShape && object.shape == Shape::Rectangle) ||
        object.properties.size() < base.properties.size() ||
        !std::equal(base.properties.begin(), base.properties.end(), object.properties.begin(),
                    sameName))
        return std::nullopt;
    return Overrides{!object.name.empty() && (stated.name || object.name != base.name),
                     !object.className.empty() &&
                         (stated.className || object.className != base.className),
                     object.size != Vec2{} && (stated.size || object.size != base.size),
                     stated.rotation || object.rotation != base.rotation,
                     stated.opacity || object.opacity != base.opacity,
                     stated.visible || object.visible != base.visible,
                     stated.shape || otherShape,
                     {}};
}

/// What an object that inherits nothing states.
Overrides everythingOf(const Object& object, bool evenDefaults) {
    return {evenDefaults || !object.name.empty(),
            evenDefaults || !object.className.empty(),
            evenDefaults || object.size != Vec2{},
            evenDefaults || object.rotation != Degrees{},
            object.opacity != 1,
            evenDefaults || !object.visible,
            true,
            {}};
}

Properties ownProperties(const Object& instance) {
    const TemplateLink& link = *instance.templateLink;
    const std::set<std::string_view> stated(link.stated.properties.begin(),
                                            link.stated.properties.end());
    Properties own;
    for (std::size_t i = 0; i < instance.properties.size(); ++i) {
        const Property& property = instance.properties[i];
        if (i >= link.base.properties.size() || property != link.base.properties[i] ||
            stated.contains(property.name))
            own.push_back(property);
    }
    return own;
}

void writePoints(Target& out, std::string_view name, const Object& object) {
    if (out.isXml()) {
        std::string text;
        for (const Vec2 point : object.points) {
            checkWritable("points", point.x, ranges::pixels);
            checkWritable("points", point.y, ranges::pixels);
            text += fmt::format("{}{},{}", text.empty() ? "" : " ", point.x, point.y);
        }
        out.begin(name);
        out.text("points", text);
    } else {
        out.beginList({name, ""});
        for (const Vec2 point : object.points) {
            out.begin("");
            out.number("x", point.x, ranges::pixels);
            out.number("y", point.y, ranges::pixels);
            out.end();
        }
    }
    writeForeign(out, object.foreign, "shape");
    out.end();
}

void writeText(Target& out, const Text& text, const Foreign& foreign) {
    out.begin("text");
    textFields(out, text);
    writeForeign(out, foreign, "text");
    if (out.isXml())
        out.content(text.text);
    else
        out.text("text", text.text);
    out.end();
}

void writeShape(Target& out, const Object& object) {
    const Shape shape = object.shape;
    const std::string_view name = names::shape[static_cast<std::size_t>(shape)];
    if (shape == Shape::Ellipse || shape == Shape::Capsule || shape == Shape::Point) {
        if (out.isXml())
            out.begin(name);
        else
            out.flag(name, true);
        writeForeign(out, object.foreign, "shape");
        if (out.isXml())
            out.end();
    }
    if (shape == Shape::Polygon || shape == Shape::Polyline)
        writePoints(out, name, object);
    else if (out.isStile() && !object.points.empty())
        writePoints(out, "polygon", object);
    if (object.text && (shape == Shape::Text || out.isStile()))
        writeText(out, *object.text, object.foreign);
    if (out.isStile() && !isOrdinary(object))
        out.text("shape", name);
}

} // namespace

void writeObject(Target& out, const Object& object, std::optional<ObjectId> after) {
    out.begin(lists::objects.item, out.isStile() ? Layout::Record : Layout::Inline);
    out.always("id", object.id, ranges::id);
    if (after)
        out.always("after", *after, ranges::id);
    const std::optional<Overrides> overrides =
        object.templateLink ? overridesOf(object) : std::nullopt;
    if (overrides || (object.templateLink && out.isStile())) {
        out.text("template", out.reference(object.templateLink->path));
        out.statedIf(!overrides, "complete", true);
    } else if (object.templateLink) {
        out.note(fmt::format("object {} lacks something of its template's, so it is written "
                             "without the template",
                             toNumber(object.id)));
    }
    const Overrides stated = overrides.value_or(everythingOf(object, out.isTmj()));
    out.statedIf(stated.name, "name", object.name);
    out.statedIf(stated.className, "type", object.className);
    out.statedIf(stated.shape && object.cell.bits != 0 &&
                     (object.shape == Shape::Tile || out.isStile()),
                 "gid", object.cell.bits, ranges::gid);
    out.always("x", object.position.x, ranges::pixels);
    out.always("y", object.position.y, ranges::pixels);
    out.statedIf(stated.size, "width", object.size.x, ranges::pixels);
    out.statedIf(stated.size, "height", object.size.y, ranges::pixels);
    out.statedIf(stated.rotation, "rotation", object.rotation.value, ranges::factor);
    out.statedIf(stated.opacity, "opacity", object.opacity, ranges::fraction);
    out.statedIf(stated.visible, "visible", object.visible);
    writeForeign(out, object.foreign);
    if (overrides)
        writeProperties(out, ownProperties(object), object.foreign);
    else
        writeProperties(out, object.properties, object.foreign);
    if (stated.shape)
        writeShape(out, object);
    out.end();
}

} // namespace stile::io
