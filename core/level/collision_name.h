#pragma once

#include "core/base/text.h"

namespace stile {

/// Whether a layer of this name is solid unless it says otherwise.
constexpr bool isCollisionName(std::string_view name) {
    return equalsIgnoringCase(name, "collision") || equalsIgnoringCase(name, "collisions");
}

} // namespace stile
