#pragma once

#include "core/level/image.h"

#include <string_view>

/// A failure gives the cause alone.
namespace stile::io {

bool isPng(std::string_view bytes);

/// Needs only the header.
Result<Size> measurePng(std::string_view bytes);
Result<Image> decodePng(std::string_view bytes);

/// The file of a picture that is all one colour.
std::string plainPng(Size size, Colour colour);

} // namespace stile::io
