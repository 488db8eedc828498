#include "core/runtime/assets.h"

#include "core/io/file_limits.h"
#include "core/io/level_file.h"
#include "core/runtime/colours.h"

#include <fmt/core.h>

namespace stile::runtime {

Result<std::string> Assets::read(const std::string& path) {
    if (path.starts_with(builtInFolder))
        return std::string(builtInFile(path.substr(path.rfind('/') + 1)));
    if (!options_.read_file)
        return readWholeFile(path);
    const std::scoped_lock lock(callbackMutex_);
    const char* bytes = nullptr;
    std::size_t size = 0;
    if (!options_.read_file(options_.user, path.c_str(), &bytes, &size))
        return failure(fmt::format("{}: cannot be read: the game does not have it", path));
    if (size > limits::fileBytes)
        return failure(
            fmt::format("{}: is larger than the limit of {} MiB", path, limits::fileBytes >> 20));
    return std::string(bytes, bytes + size);
}

Result<Image> Assets::decodeByGame(std::string_view bytes) {
    if (!options_.decode_image)
        return failure("it is not a PNG or an Aseprite file, and the game has no decode_image");
    const std::scoped_lock lock(callbackMutex_);
    StileImage decoded{};
    if (!options_.decode_image(options_.user, bytes.data(), bytes.size(), &decoded) ||
        !decoded.pixels || decoded.width <= 0 || decoded.height <= 0)
        return failure("the game could not decode it");
    const std::int64_t count = std::int64_t{decoded.width} * decoded.height;
    if (count > limits::imagePixels)
        return failure(fmt::format("it has more than the limit of {} pixels", limits::imagePixels));
    Image image{{decoded.width, decoded.height}, {decoded.pixels, decoded.pixels + count}};
    for (std::uint32_t& pixel : image.pixels)
        pixel = pixel >> 24 == 255 ? pixel : premultiplied(unpacked(pixel));
    return image;
}

Result<Image> Assets::decode(const ImageRef& image) {
    Result<Image> decoded = decodeAnyImage(image, std::bind_front(&Assets::decodeByGame, this),
                                           std::bind_front(&Assets::read, this));
    if (!decoded)
        warn(decoded.error().message);
    return decoded;
}

void Assets::warn(const std::string& line) {
    const std::scoped_lock lock(warningsMutex_);
    warnings_.insert(line);
}

std::string Assets::warnings() {
    const std::scoped_lock lock(warningsMutex_);
    std::string text;
    for (const std::string& line : warnings_)
        text += line + '\n';
    return text;
}

Result<Size> Assets::measure(const ImageRef& image) {
    const auto byDecoding = [this](std::string_view bytes) {
        return decodeByGame(bytes).transform([](const Image& decoded) { return decoded.size; });
    };
    // From the disk, no more than a header is read.
    return measureAnyImage(image, byDecoding,
                           options_.read_file ? std::bind_front(&Assets::read, this)
                                              : FileReader());
}

} // namespace stile::runtime
