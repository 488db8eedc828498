#pragma once

#include "core/geometry/polygon.h"
#include "core/level/colour.h"

#include <optional>
#include <string>

namespace stile {

/// A place on an object that can be dragged. The same data is drawn and hit.
struct Handle {
    enum class Role { Corner, Vertex, NewVertex, Rotate, StairAngle };

    Role role = Role::Corner;
    Vec2 at;
    int index = 0;

    bool operator==(const Handle&) const = default;
};

/// What the editor draws over the art. Places are in map pixels, widths in screen pixels.
struct Marks {
    struct Line {
        Polygon points;
        Colour colour;
        bool closed = false;
        std::uint8_t fill = 0; ///< The alpha of its inside.
        double width = 1.5;    ///< 0 is a hairline, the quickest to draw.
        bool dashed = false;
    };
    struct Label {
        Vec2 at; ///< Its middle.
        std::string text;
        Colour colour;
    };
    struct Pin {
        Vec2 at;
        Colour colour;
    };

    std::vector<Line> lines;
    std::vector<Pin> pins;
    std::vector<Label> labels;
    std::vector<Handle> handles;
    std::optional<Handle> hot; ///< The handle under the pointer.

    void area(Polygon outline, Colour colour, std::uint8_t fill = 40) {
        lines.push_back({std::move(outline), colour, true, fill});
    }
    /// `pixel` is the length of a screen pixel, in map pixels.
    void arrow(Vec2 from, Vec2 to, Colour colour, double pixel, double width = 2) {
        const Vec2 back = normalised(from - to) * (pixel * (5 + 3 * width));
        const Vec2 side = perpendicular(back) * 0.45;
        lines.push_back({{from, to + back}, colour, false, 0, width});
        lines.push_back({{to, to + back + side, to + back - side}, colour, true, 255, 1});
    }
};

namespace colours {
inline constexpr Colour selection = Colour::rgb(0x62b6ff);
inline constexpr Colour cursor = Colour::rgb(0xffffff);
inline constexpr Colour erase = Colour::rgb(0xff6b6b);
inline constexpr Colour plainObject = Colour::rgb(0xb8bfcc);
inline constexpr Colour solid = Colour::rgb(0xff6b6b);
inline constexpr Colour surface = Colour::rgb(0x7dffa8);
inline constexpr Colour oneWay = Colour::rgb(0xffd84b);
inline constexpr Colour stair = Colour::rgb(0xffc24b);
} // namespace colours

} // namespace stile
