#pragma once

#include "core/level/level.h"

#include <functional>

namespace stile {

/// The path of each tileset file and image that the level uses. One may come several times.
void forEachPath(const Level& level, const std::function<void(const std::string&)>& visit);

/// Passes those paths through `rewrite`, and the origins of copied tilesets too.
void rewritePaths(Level& level, const std::function<std::string(const std::string&)>& rewrite);

} // namespace stile
