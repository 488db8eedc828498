#pragma once

#include <fast_float/fast_float.h>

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
    const auto isWhole = [&](auto read) { return read.ec == std::errc() && read.ptr == end; };
    if constexpr (std::is_floating_point_v<Number>) {
        // Apple's standard library has from_chars only for integers. This one overflows silently.
        if (!isWhole(fast_float::from_chars(text.data(), end, value)) ||
            (std::isinf(value) && text.back() <= '9'))
            return std::nullopt;
    } else if (!isWhole(std::from_chars(text.data(), end, value, base...))) {
        return std::nullopt;
    }
    return value;
}

/// The same for a number that a person typed, who may have put a plus before it.
inline std::optional<double> parseTypedNumber(std::string_view text) {
    return parseNumber<double>(text.starts_with('+') && !text.starts_with("+-") ? text.substr(1)
                                                                                : text);
}

} // namespace stile
