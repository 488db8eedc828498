#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace stile {

/// Nothing unless all of `text` is one number that fits.
template <class Number, class... Base>
std::optional<Number> parseNumber(std::string_view text, Base... base) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base...);
    if (error != std::errc() || stop != end)
        return std::nullopt;
    return value;
}

/// The same for a number that a person typed, who may have put a plus before it.
inline std::optional<double> parseTypedNumber(std::string_view text) {
    return parseNumber<double>(text.starts_with('+') && !text.starts_with("+-") ? text.substr(1)
                                                                                : text);
}

} // namespace stile
