#include "core/io/image_file.h"

#include "core/io/images/aseprite.h"
#include "core/io/images/png.h"
#include "core/io/level_file.h"
#include "core/io/paths.h"

#include <fmt/core.h>

#include <fstream>

namespace stile {
namespace {

template <class T>
Result<T> readOther(const OtherFormats<T>& other, std::string_view bytes) {
    return other ? other(bytes) : failure("it is not a PNG or an Aseprite file");
}

/// Calls `read` with the image's bytes, and names the image if that fails.
template <class Read>
auto withBytes(const ImageRef& image, const FileReader& readFile, Read read) -> decltype(read({})) {
    const Result<std::string> file = image.embedded ? std::string()
                                     : readFile     ? readFile(image.path)
                                                    : readWholeFile(image.path);
    if (!file)
        return std::unexpected(file.error());
    return read(image.embedded ? *image.embedded : *file).transform_error([&](const Error& cause) {
        return Error{fmt::format("{}: cannot be read: {}",
                                 image.embedded ? "an image stored in the level" : image.path,
                                 cause.message)};
    });
}

/// Enough of a file for the header of a PNG. Opening a pipe would wait for ever.
std::string startOf(const std::string& path) {
    std::error_code ignored;
    std::string bytes(64, '\0');
    if (std::filesystem::is_regular_file(io::toPath(path), ignored))
        std::ifstream(io::toPath(path), std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

} // namespace

Result<Size> measureImageFile(const ImageRef& image) {
    return measureAnyImage(image, {});
}

Result<Image> decodeImageFile(const ImageRef& image) {
    return decodeAnyImage(image, {});
}

Result<Size> measureAnyImage(const ImageRef& image, const OtherFormats<Size>& other,
                             const FileReader& readFile) {
    if (!image.embedded && !readFile)
        if (Result<Size> size = io::measurePng(startOf(image.path)))
            return size;
    return withBytes(image, readFile, [&](std::string_view bytes) {
        if (io::isAseprite(bytes))
            return io::decodeAseprite(bytes).transform(
                [](const Image& whole) { return whole.size; });
        return io::isPng(bytes) ? io::measurePng(bytes) : readOther(other, bytes);
    });
}

Result<Image> decodeAnyImage(const ImageRef& image, const OtherFormats<Image>& other,
                             const FileReader& readFile) {
    Result<Image> decoded = withBytes(image, readFile, [&](std::string_view bytes) {
        if (io::isAseprite(bytes))
            return io::decodeAseprite(bytes);
        return io::isPng(bytes) ? io::decodePng(bytes) : readOther(other, bytes);
    });
    if (const auto& key = image.colourKey; decoded && key)
        std::ranges::replace(decoded->pixels,
                             0xff000000U | key->red << 16 | key->green << 8 | key->blue, 0U);
    return decoded;
}

} // namespace stile
