#pragma once

namespace stile {

class Session;

/// Gives each selected stair the angle of the steps that are drawn under it, and remarks on what it
/// found. A stair's own art is switched off, so that the level's shows.
void fitStairsToArt(Session& session);

} // namespace stile
