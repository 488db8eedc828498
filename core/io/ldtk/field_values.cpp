#include "core/io/ldtk/field_values.h"

#include "core/io/ldtk/tilesets.h"

namespace stile::io {
namespace {

/// Nothing for a null that no property type can stand for.
std::optional<Property> readValue(const Source& project, std::string_view type, const Node* value,
                                  const EntityIds& entities) {
    const auto of = [](PropertyValue plain, std::string_view customType = {}) {
        return Property{{}, std::move(plain), std::string(customType)};
    };
    if (type == "Color")
        return of(value ? value->colour() : std::nullopt);
    if (type == "FilePath")
        return of(FilePath{project.resolve(value ? value->text() : "")});
    if (type == "EntityRef" && !value)
        return of(ObjectId::None);
    if (type == "EntityRef")
        if (const auto found = entities.find(value->text("entityIid")); found != entities.end())
            return of(found->second);
    if (const std::size_t dot = type.find("Enum."); dot != std::string_view::npos)
        return of(std::string(value ? value->text() : ""), type.substr(dot + 5));
    if (!value)
        return type == "String" || type == "Multilines" ? std::optional(of("")) : std::nullopt;
    if (type == "Int")
        return of(value->integer({}));
    if (type == "Float")
        return of(value->number());
    if (type == "Bool")
        return of(value->flag());
    // A point, a tile, or an entity in another level.
    if (value->kind() == Node::Kind::Object)
        return of(ClassValue{readKeyedProperties(project, *value, nullptr)}, type);
    return of(std::string(value->text()));
}

} // namespace

Properties readLdtkFields(const Source& project, const Node& owner, const EntityIds& entities) {
    Properties properties;
    std::set<std::string_view> names;
    for (const Node* field : arrayIn(owner, "fieldInstances")) {
        const std::string_view type = field->required("__type").text();
        const Node* value = field->value("__value");
        std::optional<Property> property;
        if (constexpr std::string_view array = "Array<"; type.starts_with(array)) {
            const std::string_view itemType =
                type.substr(array.size(), type.size() - array.size() - 1);
            ListValue list;
            for (const Node* item : arrayIn(*field, "__value"))
                list.items.push_back(readValue(project, itemType,
                                               item->kind() == Node::Kind::Null ? nullptr : item,
                                               entities)
                                         .value_or(Property{}));
            property = Property{{}, std::move(list), {}};
        } else {
            property = readValue(project, type, value, entities);
        }
        const std::string_view name = field->required("__identifier").text();
        if (property && names.insert(name).second) {
            property->name = name;
            properties.push_back(std::move(*property));
        }
    }
    if (const std::string_view iid = owner.text("iid"); !iid.empty() && !names.contains("iid"))
        properties.push_back({"iid", std::string(iid), {}});
    return properties;
}

} // namespace stile::io
