#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace stile::io {

/// Nothing unless all of `text` is one number that fits.
template <class Number, class... Base>
std::optional<Number> parseNumber(std::string_view text, Base... base) {
    Number value{};
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + text.size(), value, base...);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

} // namespace stile::io
