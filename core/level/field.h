#pragma once

#include "core/base/result.h"
#include "core/level/property.h"
#include "core/level/view.h"

#include <span>

namespace stile {

/// A field is a property that Stile gives a meaning. Its one description feeds the inspector, the
/// range check and the code that reads it. Values typed as text ("45", "True") count as meant.
struct FieldInfo {
    std::string_view name; ///< In files.
    std::string_view label;
    std::string_view help;
    Views views; ///< Where it has an effect.
};

struct NumberField {
    /// Where the value comes from when the property is absent.
    enum class Default {
        Fixed,   ///< `fallback`.
        PerTile, ///< `fallback` times the level's tile height.
        Level,   ///< The level's property of the same name, else `fallback`.
    };

    FieldInfo info;
    std::string_view unit;
    double min = 0;
    double max = 0;
    double fallback = 0;
    Default defaultKind = Default::Fixed;

    /// Nothing when absent or not a finite number. Held to the range.
    std::optional<double> find(PropertyView properties) const;
    double defaultIn(const Level& level) const;
    double get(PropertyView properties, const Level& level) const;
    void set(Properties& properties, double value) const;
};

struct FlagField {
    FieldInfo info;
    bool fallback = false;
    /// What absence means, where that is neither yes nor no.
    std::string_view unsetLabel;

    std::optional<bool> find(PropertyView properties) const;
    bool get(PropertyView properties) const { return find(properties).value_or(fallback); }
    void set(Properties& properties, bool value) const;
};

/// One of several names, read as its index. The first is the default.
struct ChoiceField {
    FieldInfo info;
    std::span<const std::string_view> choices;

    std::optional<int> find(PropertyView properties) const;
    template <class Enum>
    Enum get(PropertyView properties) const {
        return static_cast<Enum>(find(properties).value_or(0));
    }
    template <class Enum>
    void set(Properties& properties, Enum value) const {
        setProperty(properties, info.name, std::string(choices[static_cast<std::size_t>(value)]));
    }
};

/// Points at another object.
struct ReferenceField {
    FieldInfo info;
    std::string_view targetClass; ///< Empty for any.

    ObjectId get(PropertyView properties) const;
    void set(Properties& properties, ObjectId value) const;
};

struct TextField {
    FieldInfo info;

    std::string_view get(PropertyView properties) const;
    void set(Properties& properties, std::string value) const;
};

struct ColourField {
    FieldInfo info;
    Colour fallback;

    Colour get(PropertyView properties) const;
    void set(Properties& properties, Colour value) const;
};

using Field = std::variant<const NumberField*, const FlagField*, const ChoiceField*,
                           const ReferenceField*, const TextField*, const ColourField*>;
using Fields = std::span<const Field>;

const FieldInfo& infoOf(Field field);

/// Fails, naming the property, its value and what is allowed, if it is present but unusable.
Result<void> checkField(Field field, PropertyView properties);

} // namespace stile
