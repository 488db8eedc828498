#include "core/io/images/png.h"

#include "core/io/file_limits.h"

#include <fmt/core.h>
#include <spng.h>

#include <bit>

namespace stile::io {
namespace {

using Context = std::unique_ptr<spng_ctx, void (*)(spng_ctx*)>;

Context makeContext(int flags) {
    Context context(spng_ctx_new(flags), spng_ctx_free);
    if (!context)
        throw std::bad_alloc();
    return context;
}

std::unexpected<Error> damaged(int error) {
    return failure(error == SPNG_IO_EOF
                       ? "the PNG is cut off"
                       : fmt::format("the PNG is damaged: {}", spng_strerror(error)));
}

Result<Size> readHeader(spng_ctx* context, std::string_view bytes) {
    spng_set_png_buffer(context, bytes.data(), bytes.size());
    spng_ihdr header{};
    if (const int error = spng_get_ihdr(context, &header))
        return damaged(error);
    return Size{static_cast<int>(header.width), static_cast<int>(header.height)};
}

/// From the bytes red, green, blue and alpha to a pixel of Image.
std::uint32_t toPixel(std::uint32_t bytes) {
    const auto colour = std::bit_cast<Colour>(bytes);
    const auto scaled = [&](std::uint32_t channel) { return (channel * colour.alpha + 127) / 255; };
    return scaled(255) << 24 | scaled(colour.red) << 16 | scaled(colour.green) << 8 |
           scaled(colour.blue);
}

} // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

Result<Size> measurePng(std::string_view bytes) {
    return readHeader(makeContext(0).get(), bytes);
}

Result<Image> decodePng(std::string_view bytes) {
    // Each chunk has a checksum of its own, so that of the whole stream adds only time.
    const Context context = makeContext(SPNG_CTX_IGNORE_ADLER32);
    const Result<Size> size = readHeader(context.get(), bytes);
    if (!size)
        return std::unexpected(size.error());
    const std::int64_t count = std::int64_t{size->width} * size->height;
    if (count > limits::imagePixels)
        return failure(fmt::format("it has more than the limit of {} pixels", limits::imagePixels));
    Image image{*size, std::vector<std::uint32_t>(static_cast<std::size_t>(count))};
    if (const int error = spng_decode_image(context.get(), image.pixels.data(),
                                            image.pixels.size() * sizeof(std::uint32_t),
                                            SPNG_FMT_RGBA8, SPNG_DECODE_TRNS))
        return damaged(error);
    for (std::uint32_t& pixel : image.pixels)
        pixel = pixel < 0x01000000 ? 0 : toPixel(pixel);
    return image;
}

std::string plainPng(Size size, Colour colour) {
    const std::vector<Colour> pixels(static_cast<std::size_t>(size.width) * size.height, colour);
    const Context context = makeContext(SPNG_CTX_ENCODER);
    spng_ihdr header{static_cast<std::uint32_t>(size.width),
                     static_cast<std::uint32_t>(size.height), 8, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(context.get(), &header);
    int error = spng_encode_image(context.get(), pixels.data(), pixels.size() * sizeof(Colour),
                                  SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    std::size_t length = 0;
    const std::unique_ptr<void, void (*)(void*)> bytes(
        spng_get_png_buffer(context.get(), &length, &error), std::free);
    if (!bytes)
        throw std::bad_alloc();
    return {static_cast<const char*>(bytes.get()), length};
}

} // namespace stile::io
