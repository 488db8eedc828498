#pragma once

#include "widgets/session/session.h"

class QPainter;

namespace stile {

/// The trail coloured by speed, with marks for jumps, landings and stairs, over the old one in
/// grey; the walkers on a stair, as they are `seconds` into their round; and the jump arcs.
void paintGhosts(QPainter& painter, Session& session, const Affine& toScreen, double seconds);

} // namespace stile
