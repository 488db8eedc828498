#pragma once

#include "core/play/inputs_file.h"
#include "core/play/simulation.h"

#include <iosfwd>

namespace stile {

/// As a trace and a log spell it: "enter", "exit", "checkpoint", "respawn", "teleport" or "goal".
std::string_view nameOf(Event::Type type);

inline constexpr const char* traceHeader = "tick,x,y,elevation,grounded,stair,vx,vy,events\n";

/// Appends the player's state now, as one line of a trace.
void addTraceRow(std::string& text, const Simulation& simulation);

/// Plays `inputs` and writes the player's trace as CSV, from the state before the first of them.
void writeTrace(Simulation& simulation, std::span<const Stretch> inputs, std::ostream& out);

} // namespace stile
