#pragma once

#include "core/level/image.h"

#include <string_view>

namespace stile::io {

/// By its first six bytes.
bool isAseprite(std::string_view bytes);

/// The visible layers of the first frame, as LDtk shows them. A failure gives the cause alone.
Result<Image> decodeAseprite(std::string_view bytes);

} // namespace stile::io
