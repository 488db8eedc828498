#pragma once

#include "core/level/level.h"

namespace stile {

/// What a designer allows in all properties of one name. The rules are themselves properties of the
/// level, "choices:NAME" and "range:NAME", so they survive every format.
struct PropertyRule {
    std::vector<std::string> choices; ///< For text; any when empty.
    std::optional<std::pair<double, double>> range;
};

PropertyRule ruleFor(const Level& level, std::string_view name);
void setRule(Level& level, std::string_view name, const PropertyRule& rule);

/// The parts of `text` between commas, trimmed, without the empty ones.
std::vector<std::string> commaSeparated(std::string_view text);

} // namespace stile
