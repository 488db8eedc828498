#pragma once

#include "core/geometry/vec.h"
#include "core/level/view.h"

#include <optional>

class QWidget;

namespace stile {

struct NewLevel {
    View view = View::TopDown;
    Size size;
    Size tileSize;
    bool starterArt = true;

    static NewLevel usual(View view);
};

/// These give nothing if they are cancelled.
std::optional<NewLevel> askForNewLevel(QWidget* parent, View view);

struct Resize {
    Size size;
    Point shift;                 ///< In cells.
    bool removesObjects = false; ///< Those that come to lie outside.
};

std::optional<Resize> askForSize(QWidget* parent, Size size);

} // namespace stile
