#pragma once

#include "core/level/level.h"

#include <functional>

namespace stile::bench {

/// One way in which a level can be large.
struct Dimension {
    const char* name;
    int usual;
    /// With `count` of it, and all else the same.
    std::function<Level(int count)> make;
};

std::vector<Dimension> dimensions();

/// A project whose levels each have `side` x `side` cells, with tiles, values and entities.
std::string ldtkProject(int levels, int side);

} // namespace stile::bench
