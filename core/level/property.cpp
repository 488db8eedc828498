#include "core/level/property.h"

namespace stile {

bool ClassValue::operator==(const ClassValue& other) const {
    return members == other.members;
}

bool ListValue::operator==(const ListValue& other) const {
    return items == other.items;
}

bool Property::operator==(const Property& other) const {
    return name == other.name && value == other.value && customType == other.customType;
}

const PropertyValue* findProperty(const Properties& properties, std::string_view name) {
    for (const Property& property : properties)
        if (property.name == name)
            return &property.value;
    return nullptr;
}

void setProperty(Properties& properties, std::string_view name, PropertyValue value) {
    for (Property& property : properties) {
        if (property.name == name) {
            property.value = std::move(value);
            return;
        }
    }
    properties.push_back({std::string(name), std::move(value), {}});
}

void removeProperty(Properties& properties, std::string_view name) {
    std::erase_if(properties, [&](const Property& property) { return property.name == name; });
}

} // namespace stile
