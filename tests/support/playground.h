#pragma once

#include "core/level/level.h"
#include "core/level/view.h"

namespace stile::test {

/// Builds small levels to move about in. Cells are 32 px, or 64 by 32 in the isometric view, and
/// the player is 16 by 24 px with a speed of 120 px/s.
class Playground {
public:
    static constexpr double tile = 32;
    struct Value {
        Value(const char* name, double number) : property{name, number} {}
        Value(const char* name, int number) : Value(name, static_cast<double>(number)) {}
        Value(const char* name, bool flag) : property{name, flag} {}
        Value(const char* name, const char* text) : property{name, std::string(text)} {}
        Value(const char* name, ObjectId id) : property{name, id} {}

        Property property;
    };
    using Values = std::initializer_list<Value>;

    Playground(View view, Size cells, Values settings = {});

    void set(Values settings);

    /// Adds a tile layer, which the painting functions then paint on.
    LayerId layer(Values properties = {});

    /// One character a cell:
    ///     #  solid        /  \  slopes       7  F  ceiling slopes, solid at top right and top left
    ///     -  one-way      r  one-way ramp    H  ladder       ^  hazard       .  plain
    void paint(Point corner, std::initializer_list<std::string_view> rows);
    void fill(const IntRect& cells, char what);
    void put(Point position, Cell cell);

    /// A tile whose top runs between two heights above its bottom edge.
    Cell slope(double left, double right, Values properties = {});
    Cell shaped(Polygon outline, Values properties = {});
    Cell plain(Values properties = {});
    Cell cellFor(char what);

    // Places are in map pixels.
    ObjectId point(const char* className, Vec2 place, Values properties = {});
    ObjectId box(const char* className, const Rect& area, Values properties = {});
    ObjectId polygon(const char* className, const Polygon& points, Values properties = {});
    ObjectId polyline(const char* className, const Polygon& points, Values properties = {});
    ObjectId prop(Cell cell, Vec2 anchor, Values properties = {});

    /// Places the spawn, or moves it.
    void spawn(Vec2 feet, Values properties = {});

    Level level;

private:
    Cell addTile(Tile tile);
    ObjectId add(Object object, Vec2 place, Values properties);

    LayerId tiles_ = LayerId::None;
    LayerId objects_ = LayerId::None;
    ObjectId spawn_ = ObjectId::None;
    std::map<char, Cell> legend_;
};

} // namespace stile::test
