#include "core/level/field.h"

#include "core/base/numbers.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/level/level.h"

#include <fmt/format.h>

namespace stile {
namespace {

template <class T>
const T* valueAs(PropertyView properties, const FieldInfo& info) {
    return std::get_if<T>(properties.find(info.name));
}

std::optional<double> asNumber(const PropertyValue* value) {
    double number = NAN;
    if (const auto* real = std::get_if<double>(value)) {
        number = *real;
    } else if (const auto* whole = std::get_if<std::int64_t>(value)) {
        number = static_cast<double>(*whole);
    } else if (const auto* text = std::get_if<std::string>(value)) {
        number = parseTypedNumber(trimmed(*text)).value_or(NAN);
    }
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// "Top down", "top_down" and "topdown" all mean "top-down".
std::string lettersOf(std::string_view text) {
    std::string letters;
    for (const char c : trimmed(text))
        if (c != '-' && c != '_' && c != ' ')
            letters += asciiLower(c);
    return letters;
}

std::string shown(const PropertyValue& value) {
    return std::visit(
        Overloaded{[](const std::string& text) { return fmt::format("\"{}\"", text); },
                   [](double number) { return fmt::to_string(number); },
                   [](std::int64_t number) { return fmt::to_string(number); },
                   [](bool flag) { return fmt::to_string(flag); },
                   [](const auto&) { return std::string("of another type"); }},
        value);
}

} // namespace

std::optional<double> NumberField::find(PropertyView properties) const {
    const auto number = asNumber(properties.find(info.name));
    return number ? std::optional(std::clamp(*number, min, max)) : std::nullopt;
}

double NumberField::defaultIn(const Level& level) const {
    if (defaultKind == Default::PerTile)
        return std::clamp(fallback * level.grid.tileSize.height, min, max);
    return defaultKind == Default::Level ? find(level.properties).value_or(fallback) : fallback;
}

double NumberField::get(PropertyView properties, const Level& level) const {
    const auto value = find(properties);
    return value ? *value : defaultIn(level);
}

void NumberField::set(Properties& properties, double value) const {
    setProperty(properties, info.name, std::clamp(value, min, max));
}

std::optional<bool> FlagField::find(PropertyView properties) const {
    const PropertyValue* value = properties.find(info.name);
    if (const auto* flag = std::get_if<bool>(value))
        return *flag;
    if (const auto number = asNumber(value))
        return *number != 0;
    if (const auto* text = std::get_if<std::string>(value)) {
        const std::string word = lettersOf(*text);
        if (word == "true" || word == "yes")
            return true;
        if (word == "false" || word == "no")
            return false;
    }
    return std::nullopt;
}

void FlagField::set(Properties& properties, bool value) const {
    setProperty(properties, info.name, value);
}

std::optional<int> ChoiceField::find(PropertyView properties) const {
    if (const auto* text = valueAs<std::string>(properties, info))
        for (std::size_t i = 0; i < choices.size(); ++i)
            if (*text == choices[i] || lettersOf(*text) == lettersOf(choices[i]))
                return static_cast<int>(i);
    return std::nullopt;
}

ObjectId ReferenceField::get(PropertyView properties) const {
    if (const auto* id = valueAs<ObjectId>(properties, info))
        return *id;
    const double number = asNumber(properties.find(info.name)).value_or(0);
    return number >= 1 && number <= UINT32_MAX ? ObjectId{static_cast<std::uint32_t>(number)}
                                               : ObjectId::None;
}

void ReferenceField::set(Properties& properties, ObjectId value) const {
    setProperty(properties, info.name, value);
}

std::string_view TextField::get(PropertyView properties) const {
    const auto* text = valueAs<std::string>(properties, info);
    return text ? *text : std::string_view();
}

void TextField::set(Properties& properties, std::string value) const {
    setProperty(properties, info.name, std::move(value));
}

Colour ColourField::get(PropertyView properties) const {
    const auto* colour = valueAs<std::optional<Colour>>(properties, info);
    return colour ? colour->value_or(fallback) : fallback;
}

void ColourField::set(Properties& properties, Colour value) const {
    setProperty(properties, info.name, std::optional(value));
}

const FieldInfo& infoOf(Field field) {
    return std::visit([](const auto* any) -> const FieldInfo& { return any->info; }, field);
}

Result<void> checkField(Field field, PropertyView properties) {
    const std::string_view name = infoOf(field).name;
    const PropertyValue* value = properties.find(name);
    const auto* text = std::get_if<std::string>(value);
    if (!value || (text && trimmed(*text).empty()))
        return {};
    const auto unless = [](bool fine, std::string wanted) { return fine ? "" : std::move(wanted); };
    const std::string wanted = std::visit(
        Overloaded{[&](const NumberField* f) {
                       const auto number = asNumber(value);
                       return unless(number && *number >= f->min && *number <= f->max,
                                     fmt::format("a number from {} to {}", f->min, f->max));
                   },
                   [&](const FlagField* f) {
                       return unless(f->find(properties).has_value(), "true or false");
                   },
                   [&](const ChoiceField* f) {
                       return unless(f->find(properties).has_value(),
                                     fmt::format("one of: {}", fmt::join(f->choices, ", ")));
                   },
                   [&](const ReferenceField*) {
                       return unless(std::holds_alternative<ObjectId>(*value) || asNumber(value),
                                     "an object");
                   },
                   [&](const TextField*) { return unless(text != nullptr, "text"); },
                   [&](const ColourField*) {
                       return unless(std::holds_alternative<std::optional<Colour>>(*value),
                                     "a colour");
                   }},
        field);
    if (wanted.empty())
        return {};
    return failure(fmt::format("{} is {}, but must be {}", name, shown(*value), wanted));
}

} // namespace stile
