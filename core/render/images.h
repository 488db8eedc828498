#pragma once

#include "core/level/image.h"

#include <list>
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
    struct Entry {
        ImageRef name;
        std::once_flag once;
        Result<Image> image;
    };

    ImageDecoder decode_;
    std::mutex mutex_;
    std::map<std::string, std::list<Entry>> entries_; ///< By path.
};

} // namespace stile
