#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/io/map/writing.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

using Layout = Writer::Layout;

void beginTyped(Target& out, const Property& property, std::string_view element);
void writeValue(Target& out, std::string_view name, const PropertyValue& value, int depth);

/// Rather than in an attribute.
bool isInsideElement(const Target& out, const PropertyValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return out.isXml() && (text ? text->contains('\n') && !trimmed(*text).empty()
                                : std::holds_alternative<ClassValue>(value) ||
                                      std::holds_alternative<ListValue>(value));
}

/// Tiled's JSON form of a class, which leaves the members' types to the Tiled project.
void writeBareMembers(Target& out, std::string_view name, const Properties& members, int depth) {
    out.begin(name);
    for (const Property& member : members) {
        const PropertyValue& value = member.value;
        if (!member.customType.empty() || std::holds_alternative<std::optional<Colour>>(value) ||
            std::holds_alternative<FilePath>(value) || std::holds_alternative<ObjectId>(value))
            out.note(fmt::format("the class member {} keeps its value but not its type, which "
                                 "Tiled's JSON leaves to the Tiled project",
                                 quote(member.name)));
        // Without a point it would be read back as an int.
        const double* real = std::get_if<double>(&value);
        if (real && std::abs(*real) < 1e15 && *real == std::floor(*real))
            out.literal(member.name, fmt::format("{:.1f}", *real));
        else
            writeValue(out, member.name, value, depth);
    }
    out.end();
}

void writeList(Target& out, const ListName& name, const Properties& properties, int depth) {
    out.beginList(name);
    for (const Property& property : properties) {
        beginTyped(out, property, name.item);
        writeValue(out, "value", property.value, depth);
        out.end();
    }
    out.end();
}

void writeValue(Target& out, std::string_view name, const PropertyValue& value, int depth) {
    if (depth > limits::nesting)
        throw Unwritable{fmt::format("properties are nested deeper than the limit of {} levels",
                                     limits::nesting)};
    std::visit(Overloaded{[&](const std::string& text) {
                              if (isInsideElement(out, value))
                                  out.content(text);
                              else
                                  out.text(name, text);
                          },
                          [&](std::int64_t number) { out.integer(name, number); },
                          [&](double number) { out.number(name, number); },
                          [&](bool flag) { out.literal(name, flag ? "true" : "false"); },
                          [&](const std::optional<Colour>& colour) {
                              out.text(name, colour ? colourText(*colour, true) : "");
                          },
                          [&](const FilePath& file) { out.text(name, out.reference(file.path)); },
                          [&](ObjectId id) { out.integer(name, toNumber(id), ranges::id); },
                          [&](const ClassValue& inner) {
                              if (out.isTmj())
                                  writeBareMembers(out, name, inner.members, depth + 1);
                              else if (out.isStile() || !inner.members.empty())
                                  writeList(out, {name, "property", "properties"}, inner.members,
                                            depth + 1);
                          },
                          [&](const ListValue& inner) {
                              writeList(out, {name, "item"}, inner.items, depth + 1);
                          }},
               value);
}

/// All of it but the value.
void beginTyped(Target& out, const Property& property, std::string_view element) {
    // On three lines, so that git merges edits of neighbouring properties.
    out.begin(element, out.isStile() ? Layout::Record : Layout::Inline);
    out.statedIf(element == "property" || !property.name.empty(), "name", property.name);
    out.statedIf(!out.isXml() || property.value.index() != 0, "type", property.value.index(),
                 names::propertyType);
    out.optional("propertytype", property.customType, "");
}

} // namespace

void writeProperties(Target& out, const Properties& properties, const Foreign& foreign,
                     std::string_view part) {
    std::vector<const ForeignItem*> unknown;
    for (const ForeignItem& item : foreign)
        if (!out.isStile() && item.part == propertiesPart(part))
            unknown.push_back(&item);
    if (properties.empty() && unknown.empty())
        return;
    out.beginList(lists::properties);
    const ForeignOfItems ofKnown(foreign);
    for (const Property& property : properties) {
        const auto writeRest = [&] {
            ofKnown.write(out, [&] { return itemPart(part, "property", property.name); });
        };
        beginTyped(out, property, lists::properties.item);
        const bool valueLast = isInsideElement(out, property.value);
        if (valueLast)
            writeRest();
        writeValue(out, "value", property.value, 1);
        if (!valueLast)
            writeRest();
        out.end();
    }
    for (const ForeignItem* item : unknown)
        writeForeignItem(out, *item, lists::properties.item);
    out.end();
}

} // namespace stile::io
