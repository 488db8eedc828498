#pragma once

#include "core/edit/marks.h"

class QPainter;
class QPolygonF;

namespace stile {

QPolygonF toQt(const Polygon& polygon);

/// `toScreen` leads from the marks' space to the painter's.
void paintMarks(QPainter& painter, const Marks& marks, const Affine& toScreen);

} // namespace stile
