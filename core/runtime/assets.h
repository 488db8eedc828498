#pragma once

#include "core/io/image_file.h"
#include "stile/types.h"

#include <mutex>
#include <set>

namespace stile::runtime {

/// Stands for the folder of the starter figures, which are compiled into the library.
inline constexpr std::string_view builtInFolder = "built-in:";

/// Empty unless `name` is one of those files. Its source is written by CMakeLists.txt.
std::string_view builtInFile(std::string_view name);

/// A game's files and images, through its callbacks where it has them. Any thread may call it.
class Assets {
public:
    explicit Assets(const StileOptions& options) : options_(options) {}

    Result<std::string> read(const std::string& path);
    Result<Size> measure(const ImageRef& image);
    Result<Image> decode(const ImageRef& image);

    /// Adds a line to `warnings`, unless it is there. An image that cannot be decoded adds its own.
    void warn(const std::string& line);
    std::string warnings();

private:
    Result<Image> decodeByGame(std::string_view bytes);

    StileOptions options_;
    std::mutex callbackMutex_;
    std::mutex warningsMutex_;
    std::set<std::string> warnings_;
};

} // namespace stile::runtime
