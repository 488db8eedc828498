#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/io/map/reading.h"

#include <fmt/core.h>

#include <unordered_map>

namespace stile::io {
namespace {

/// In the order of names::propertyType.
enum class Type { String, Int, Float, Bool, Colour, File, Object, Class, List };

/// As in Tiled, a name that is used twice has its last value.
void dropRepeats(Properties& properties) {
    if (properties.size() < 2)
        return;
    std::unordered_map<std::string, std::size_t> places;
    Properties unique;
    unique.reserve(properties.size());
    for (Property& property : properties) {
        const auto [place, isNew] = places.try_emplace(property.name, unique.size());
        if (isNew)
            unique.push_back(std::move(property));
        else
            unique[place->second] = std::move(property);
    }
    properties = std::move(unique);
}

std::optional<Type> typeNamed(std::string_view name) {
    const auto& known = names::propertyType;
    const auto found = std::ranges::find(known, name);
    return found == known.end() ? std::nullopt
                                : std::optional(static_cast<Type>(found - known.begin()));
}

/// Tiled's JSON gives no types for the members of a class, and old versions gave none at all.
Type guessType(const Node* value) {
    switch (value ? value->kind() : Node::Kind::Null) {
    case Node::Kind::Boolean:
        return Type::Bool;
    case Node::Kind::Number:
        return parseNumber<std::int64_t>(value->text()) ? Type::Int : Type::Float;
    case Node::Kind::Object:
        return Type::Class;
    case Node::Kind::Array:
        return Type::List;
    default:
        return Type::String;
    }
}

class PropertyReader {
public:
    explicit PropertyReader(const Source& source) : source_(source) {}

    /// Nothing if it, or anything in it, is of an unknown type.
    std::optional<Property> read(const Node& node) {
        understood_ = true;
        node.required("name");
        Property property = typed(node, 1);
        return understood_ ? std::optional(std::move(property)) : std::nullopt;
    }

    /// A JSON object of names and values. `types` may hold their types under the same names.
    Properties keyed(const Node& values, const Node* types, int depth) {
        values.skip();
        Properties properties;
        for (const Node& member : values.children()) {
            const Node* value = member.kind() == Node::Kind::Null ? nullptr : &member;
            const auto stated = types ? typeNamed(types->text(member.name())) : std::nullopt;
            properties.push_back({std::string(member.name()),
                                  valueOf(stated.value_or(guessType(value)), member, value, depth),
                                  {}});
        }
        dropRepeats(properties);
        return properties;
    }

private:
    Property typed(const Node& node, int depth) {
        Property property{
            std::string(node.text("name")), {}, std::string(node.text("propertytype"))};
        const Node* value = node.value("value");
        const std::string_view typeName = node.text("type");
        const std::optional<Type> type = typeName.empty() ? guessType(value) : typeNamed(typeName);
        if (!type) {
            understood_ = false;
        } else if (node.isXml() && !value) {
            const std::string content = node.content();
            const Node inner(Node::Kind::Attribute, "value", node.offset(), content);
            property.value = valueOf(*type, node, &inner, depth);
        } else {
            property.value = valueOf(*type, node, value, depth);
        }
        return property;
    }

    PropertyValue valueOf(Type type, const Node& node, const Node* value, int depth) {
        if (depth > limits::nesting)
            node.refuse(fmt::format("properties are nested deeper than the limit of {} levels",
                                    limits::nesting));
        if (type == Type::Class)
            return ClassValue{members(node, value, depth + 1)};
        if (type == Type::List)
            return ListValue{items(node, value, depth + 1)};
        const std::string_view text = value ? value->text() : "";
        const bool blank = trimmed(text).empty();
        switch (type) {
        case Type::Int:
            return blank ? 0 : value->integer({});
        case Type::Float:
            return blank ? 0 : value->number();
        case Type::Bool:
            return !blank && value->flag();
        case Type::Colour:
            return blank ? std::nullopt : value->colour();
        case Type::File:
            return FilePath{source_.resolve(text)};
        case Type::Object:
            return static_cast<ObjectId>(blank ? 0 : value->integer(ranges::id));
        default:
            return std::string(text);
        }
    }

    Properties members(const Node& node, const Node* value, int depth) {
        if (value && value->kind() == Node::Kind::Object)
            return keyed(*value, nullptr, depth);
        Properties found;
        if (node.isXml())
            for (const Node* member : node.list(lists::properties))
                found.push_back(typed(*member, depth));
        else if (value)
            for (const Node& member : value->items())
                found.push_back(typed(member, depth));
        dropRepeats(found);
        return found;
    }

    Properties items(const Node& node, const Node* value, int depth) {
        Properties found;
        if (node.isXml()) {
            for (const Node* item : node.list(lists::items))
                found.push_back(typed(*item, depth));
        } else if (value) {
            for (const Node& item : value->items())
                found.push_back(item.kind() == Node::Kind::Object
                                    ? typed(item, depth)
                                    : Property{{}, valueOf(guessType(&item), item, &item, depth)});
        }
        return found;
    }

    const Source& source_;
    bool understood_ = true;
};

} // namespace

Properties readKeyedProperties(const Source& source, const Node& values, const Node* types) {
    if (types)
        types->skip();
    return PropertyReader(source).keyed(values, types, 1);
}

Properties readProperties(const Source& source, const Node& node, Foreign& foreign,
                          std::string_view part) {
    const Node* all = node.isXml() ? node.part("properties") : node.value("properties");
    if (!all)
        return {};
    if (all->kind() == Node::Kind::Object)
        return readKeyedProperties(source, *all, node.part("propertytypes"));
    Properties properties;
    for (const Node* item : node.list(lists::properties)) {
        std::optional<Property> property = PropertyReader(source).read(*item);
        if (!property) {
            foreign.push_back(toForeign(*item, propertiesPart(part)));
            continue;
        }
        keepForeignOfItem(source, *item, foreign,
                          [&] { return itemPart(part, "property", property->name); });
        properties.push_back(std::move(*property));
    }
    dropRepeats(properties);
    return properties;
}

} // namespace stile::io
