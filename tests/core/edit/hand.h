#pragma once

#include "core/edit/editor.h"

namespace stile::test {

/// A new level with the starter art, as the window makes one.
Level starterLevel(View view);

/// Works an editor as a mouse would, at a zoom of 2.
struct Hand {
    explicit Hand(Level level) : editor(std::move(level)) {}

    void click(Vec2 at);
    void drag(Vec2 from, Vec2 to) { drag({from, to}); }
    void drag(const Polygon& path);
    Pointer at(Vec2 place) const;

    const Level& level() const { return editor.level(); }
    const TileGrid& cells(std::string_view layerName) const;
    /// The one selected object.
    const Object& selected() const;

    Editor editor;
    Pointer keys; ///< Its button and modifiers go with each event.
};

} // namespace stile::test
