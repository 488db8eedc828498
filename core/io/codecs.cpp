#include "core/io/codecs.h"

#include <libdeflate.h>
#include <zstd.h>

#include <array>
#include <cstdint>
#include <memory>

namespace stile::io {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t skipped = 64;
constexpr std::uint8_t invalid = 128;

constexpr auto digitValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(invalid);
    for (std::size_t digit = 0; digit < alphabet.size(); ++digit)
        values[static_cast<std::uint8_t>(alphabet[digit])] = static_cast<std::uint8_t>(digit);
    for (const char blank : std::string_view(" \t\r\n="))
        values[static_cast<std::uint8_t>(blank)] = skipped;
    return values;
}();

/// Higher levels take several times longer on cells and gain little.
constexpr int deflateLevel = 1;
constexpr int zstdLevel = 3;

} // namespace

std::string toBase64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    char* out = text.data();
    for (std::size_t at = 0; at < bytes.size(); at += 3, out += 4) {
        const std::size_t left = bytes.size() - at;
        const auto byte = [&](std::size_t i) -> std::uint32_t {
            return i < left ? static_cast<std::uint8_t>(bytes[at + i]) : 0;
        };
        const std::uint32_t bits = byte(0) << 16 | byte(1) << 8 | byte(2);
        out[0] = alphabet[bits >> 18];
        out[1] = alphabet[bits >> 12 & 63];
        if (left > 1)
            out[2] = alphabet[bits >> 6 & 63];
        if (left > 2)
            out[3] = alphabet[bits & 63];
    }
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    int digits = 0;
    for (const char letter : text) {
        const std::uint8_t value = digitValues[static_cast<std::uint8_t>(letter)];
        if (value == invalid)
            return std::nullopt;
        if (value == skipped)
            continue;
        bits = bits << 6 | value;
        if (++digits == 4) {
            *out++ = static_cast<char>(bits >> 16);
            *out++ = static_cast<char>(bits >> 8);
            *out++ = static_cast<char>(bits);
            digits = 0;
        }
    }
    for (int shift = digits * 6 - 8; shift >= 0; shift -= 8)
        *out++ = static_cast<char>(bits >> shift);
    bytes.resize(static_cast<std::size_t>(out - bytes.data()));
    return bytes;
}

std::string compress(Compression method, std::string_view bytes) {
    // The worst case is as large as the input. Left uninitialised, most of it is never touched.
    if (method == Compression::Zstd) {
        const std::size_t room = ZSTD_compressBound(bytes.size());
        const auto packed = std::make_unique_for_overwrite<char[]>(room);
        const std::size_t size =
            ZSTD_compress(packed.get(), room, bytes.data(), bytes.size(), zstdLevel);
        if (ZSTD_isError(size))
            throw std::bad_alloc();
        return {packed.get(), size};
    }
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(deflateLevel), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const std::size_t room = libdeflate_gzip_compress_bound(compressor.get(), bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    const auto run =
        method == Compression::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    return {packed.get(), run(compressor.get(), bytes.data(), bytes.size(), packed.get(), room)};
}

bool decompress(Compression method, std::string_view packed, std::span<std::byte> bytes) {
    if (method == Compression::Zstd)
        return ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) ==
               bytes.size();
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor)
        throw std::bad_alloc();
    const auto run =
        method == Compression::Gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    return run(decompressor.get(), packed.data(), packed.size(), bytes.data(), bytes.size(),
               nullptr) == LIBDEFLATE_SUCCESS;
}

} // namespace stile::io
