#include "core/io/images/aseprite.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // A large canvas is sound, but filling one with zeros would take all of the time.
    constexpr std::size_t widthHighByte = 9, heightHighByte = 11;
    if (size > heightHighByte && (data[widthHighByte] + 1) * (data[heightHighByte] + 1) > 16)
        return 0;
    const auto image = stile::io::decodeAseprite({reinterpret_cast<const char*>(data), size});
    if (image && std::ssize(image->pixels) != std::int64_t{image->size.width} * image->size.height)
        std::abort();
    return 0;
}
