#pragma once

#include "core/base/shared.h"
#include "core/geometry/polygon.h"
#include "core/level/cell.h"
#include "core/level/foreign.h"
#include "core/level/property.h"

namespace stile {

enum class Shape : std::uint8_t {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon,
    Polyline,
    Tile,
    Text
};

struct Text {
    enum class Horizontal { Left, Centre, Right, Justify };
    enum class Vertical { Top, Centre, Bottom };

    std::string text;
    std::string fontFamily = "sans-serif";
    int pixelSize = 16;
    Colour colour;
    bool wrap = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    Horizontal horizontal = Horizontal::Left;
    Vertical vertical = Vertical::Top;

    bool operator==(const Text&) const = default;
};

/// Defined in core/level/object_template.h.
struct TemplateLink;

/// Anything placed freely: a prop (a tile object), a stair, a trigger, a spawn. What it does comes
/// from its class and properties; see core/level/vocabulary.h.
struct Object {
    ObjectId id = ObjectId::None;
    Shape shape = Shape::Rectangle;
    bool visible = true;
    Cell cell; ///< For Shape::Tile.
    std::string name;
    std::string className;
    Vec2 position;    ///< In the grid's object space. A shape's top left; a tile's alignment point.
    Vec2 size;        ///< In object space, but in pixels for tiles and text.
    Degrees rotation; ///< Clockwise about `position`.
    double opacity = 1;
    Polygon points; ///< Of a polygon or polyline, relative to `position`.
    Properties properties;
    Shared<Text> text;
    /// Set on an instance of a template, whose values are all filled in above.
    std::shared_ptr<const TemplateLink> templateLink;
    Foreign foreign;

    bool operator==(const Object& other) const;
};

} // namespace stile
