#pragma once

#include "core/level/colour.h"
#include "core/level/ids.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace stile {

struct Property;

/// In file order. Names are unique.
using Properties = std::vector<Property>;

/// Like every path in a level in memory: absolute, UTF-8, with forward slashes. May be empty.
struct FilePath {
    std::string path;

    bool operator==(const FilePath&) const = default;
};

struct ClassValue {
    Properties members; ///< Only those that were set.

    bool operator==(const ClassValue& other) const;
};

struct ListValue {
    Properties items; ///< Their names are empty.

    bool operator==(const ListValue& other) const;
};

using PropertyValue = std::variant<std::string, std::int64_t, double, bool, std::optional<Colour>,
                                   FilePath, ObjectId, ClassValue, ListValue>;

struct Property {
    std::string name;
    PropertyValue value;
    std::string customType; ///< The name of a user's enum or class, if it has one.

    bool operator==(const Property& other) const;
};

const PropertyValue* findProperty(const Properties& properties, std::string_view name);

/// Replaces the value in place, or appends a property.
void setProperty(Properties& properties, std::string_view name, PropertyValue value);
void removeProperty(Properties& properties, std::string_view name);

/// A thing's own properties, in front of those that it inherits. Refers to both; keep it briefly.
class PropertyView {
public:
    // NOLINTNEXTLINE(google-explicit-constructor): a view, like std::string_view
    PropertyView(const Properties& own, const Properties* inherited = nullptr)
        : own_(&own), inherited_(inherited) {}

    const PropertyValue* find(std::string_view name) const {
        const PropertyValue* value = own_->empty() ? nullptr : findProperty(*own_, name);
        return value || !inherited_ ? value : findProperty(*inherited_, name);
    }

private:
    const Properties* own_;
    const Properties* inherited_;
};

} // namespace stile
