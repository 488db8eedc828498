#pragma once

#include "core/level/image.h"

#include <map>
#include <mutex>

namespace stile {

/// Decodes each image once, when it is first drawn. `find` may be called from several threads.
class Images {
public:
    explicit Images(ImageDecoder decode) : decode_(std::move(decode)) {}

    /// Null if it cannot be read.
    const Image* find(const ImageRef& image);

    /// Whether it was decoded. If so, what `find` gave for it is gone.
    bool forget(const std::string& path);

    /// Why an image could not be read, if any could not.
    std::optional<Error> problem() const;

private:
    /// The path, the bytes of an embedded image, and the colour key.
    using Key = std::tuple<std::string, const void*, std::optional<std::uint32_t>>;
    struct Entry {
        Shared<std::string> embedded; ///< Keeps its address from being used again.
        std::once_flag once;
        Result<Image> image;
    };

    ImageDecoder decode_;
    std::mutex mutex_;
    std::map<Key, Entry> entries_;
};

} // namespace stile
