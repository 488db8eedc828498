#include "core/level/property_rules.h"

#include "core/base/text.h"
#include "core/level/field.h"

#include <fmt/format.h>

namespace stile {
namespace {

constexpr std::string_view choicesPrefix = "choices:";
constexpr std::string_view rangePrefix = "range:";

std::vector<std::string> listIn(const Level& level, std::string_view prefix,
                                std::string_view name) {
    const auto* text =
        std::get_if<std::string>(findProperty(level.properties, std::string(prefix).append(name)));
    return commaSeparated(text ? *text : "");
}

std::optional<double> numberIn(const std::string& text) {
    constexpr NumberField any{{}, "", -1e15, 1e15};
    return any.find(Properties{{"", text, ""}});
}

} // namespace

std::vector<std::string> commaSeparated(std::string_view text) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        if (const std::string_view part = trimmed(text.substr(start, end - start)); !part.empty())
            parts.emplace_back(part);
        start = end + 1;
    }
    return parts;
}

PropertyRule ruleFor(const Level& level, std::string_view name) {
    PropertyRule rule{listIn(level, choicesPrefix, name), {}};
    if (const auto ends = listIn(level, rangePrefix, name); ends.size() == 2)
        if (const auto low = numberIn(ends[0]), high = numberIn(ends[1]);
            low && high && *low <= *high)
            rule.range = {*low, *high};
    return rule;
}

void setRule(Level& level, std::string_view name, const PropertyRule& rule) {
    const auto store = [&](std::string_view prefix, std::string text) {
        const std::string key = std::string(prefix).append(name);
        text.empty() ? removeProperty(level.properties, key)
                     : setProperty(level.properties, key, std::move(text));
    };
    store(choicesPrefix, fmt::format("{}", fmt::join(rule.choices, ", ")));
    store(rangePrefix,
          rule.range ? fmt::format("{}, {}", rule.range->first, rule.range->second) : "");
}

} // namespace stile
