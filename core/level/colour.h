#pragma once

#include <cstdint>

namespace stile {

/// sRGB with straight alpha.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// An opaque colour from 0xRRGGBB.
    static constexpr Colour rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex)};
    }
    constexpr Colour withAlpha(std::uint8_t value) const { return {red, green, blue, value}; }

    bool operator==(const Colour&) const = default;
};

inline constexpr Colour white = Colour::rgb(0xffffff);

} // namespace stile
