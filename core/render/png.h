#pragma once

#include "core/render/rasteriser.h"

#include <string_view>

namespace stile {

/// Writes a PNG in bands that are compressed side by side, so a picture is never whole in memory.
/// `paint` fills a surface as wide as the picture. `write` gets the file's bytes in order, with the
/// share of the picture that is done, and may stop the work by returning false, as this then does.
bool writePng(Size size, const std::function<void(const Surface&)>& paint,
              const std::function<bool(std::string_view bytes, double done)>& write);

} // namespace stile
