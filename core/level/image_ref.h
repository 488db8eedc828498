#pragma once

#include "core/base/shared.h"
#include "core/geometry/vec.h"
#include "core/level/colour.h"

#include <optional>
#include <string>

namespace stile {

/// Names an image. `core` never decodes one: its caller does.
struct ImageRef {
    std::string path;
    Size size;
    std::optional<Colour> colourKey; ///< Pixels of this colour are transparent.
    Shared<std::string> embedded;    ///< The encoded bytes, for an image kept in the level file.
    std::string embeddedFormat;

    bool empty() const { return path.empty() && !embedded; }
    bool operator==(const ImageRef&) const = default;
};

} // namespace stile
