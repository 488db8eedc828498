#pragma once

#include "core/edit/kits/kit.h"

class QWidget;

namespace stile {

class Session;

/// Lets the designer say which tiles play which parts, starting with those of `structure`, as one
/// undo step. `example` is a level with parts for everything, to show what each slot wants.
void assignParts(QWidget* parent, Session& session, Structure structure, const Level& example);

} // namespace stile
