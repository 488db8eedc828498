#pragma once

#include "core/motion/tuning.h"

#include <functional>

namespace stile {

class Canvas;
class Checker;
class Session;

/// Takes the next click on the canvas, and gives `play` a route from the spawn to that place, once
/// the check is done. The reach tint shows until then. Esc or the right button calls it off.
void pickRoute(Canvas& canvas, Session& session, Checker& checker,
               std::function<void(std::vector<Input>)> play);

} // namespace stile
