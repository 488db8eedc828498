#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace stile::io {

std::string toBase64(std::string_view bytes);
/// Skips white space. Nothing if `text` is not base64.
std::optional<std::string> fromBase64(std::string_view text);

enum class Compression { Gzip, Zlib, Zstd };

std::string compress(Compression method, std::string_view bytes);
/// Whether `packed` was sound and filled `bytes` exactly.
bool decompress(Compression method, std::string_view packed, std::span<std::byte> bytes);

} // namespace stile::io
