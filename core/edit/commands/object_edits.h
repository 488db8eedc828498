#pragma once

#include "core/edit/selection.h"
#include "core/edit/stamp.h"

namespace stile {

/// Gives copies ids of their own. References from one of them to another follow.
void giveNewIds(Level& level, std::span<Object> objects);

void moveObjects(Level& level, const Selection& selection, Vec2 pixels);
/// Turns clockwise about `centre`. A stair's angle turns with it.
void rotateObjects(Level& level, const Selection& selection, Vec2 centre, Degrees by);
/// Scales about `fixed`, along the screen's axes.
void scaleObjects(Level& level, const Selection& selection, Vec2 fixed, Vec2 by);
/// Mirrors, or turns by a quarter, about the middle of the selection.
void turnObjects(Level& level, const Selection& selection, Turn turn);

/// The rectangle around an object in its own space; see shapeToMap.
Rect frameOf(const Level& level, const Object& object);
/// Stretches an object to fill `frame`, which is in its own space.
void reframe(const Level& level, Object& object, const Rect& frame);

/// The copies stay on the originals' layers. Returns their selection.
Selection duplicateObjects(Level& level, const Selection& selection);

/// Removes the selected objects, and the selected cells of `layer`.
void eraseSelection(Level& level, const Selection& selection, LayerId layer);

enum class Edge { Left, Middle, Right, Top, Centre, Bottom };
void alignObjects(Level& level, const Selection& selection, Edge edge);

/// To the front or the back of their layers.
void restackObjects(Level& level, const Selection& selection, bool toFront);
void moveObjectsToLayer(Level& level, const Selection& selection, LayerId layer);

/// Takes the objects that are gone out of the selection.
void deselectMissing(const Level& level, Selection& selection);

/// Every visible object of the layers that are shown and not locked.
Selection allObjects(const Level& level);

} // namespace stile
