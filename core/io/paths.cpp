#include "core/io/paths.h"

#include <algorithm>

namespace stile::io {
namespace {

namespace fs = std::filesystem;

std::string toText(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// A URL, a Qt resource, a path in one of Tiled's extensions, or one on a Windows drive.
bool hasScheme(std::string_view reference) {
    const std::size_t slash = reference.find('/');
    return reference.starts_with("ext:") || reference.starts_with("data:") ||
           (slash != std::string_view::npos && slash > 0 && reference[slash - 1] == ':');
}

} // namespace

fs::path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string absolutePath(const std::string& path) {
    std::error_code ignored;
    return toText(fs::absolute(toPath(path), ignored).lexically_normal());
}

std::string folderOf(const std::string& path) {
    return toText(toPath(path).parent_path());
}

std::string stemOf(const std::string& path) {
    return toText(toPath(path).stem());
}

std::string resolvePath(const std::string& folder, std::string_view reference) {
    std::string text(reference);
    std::ranges::replace(text, '\\', '/');
    if (text.empty() || hasScheme(text))
        return text;
    const fs::path path = (toPath(folder) / toPath(text)).lexically_normal();
    return toText(path.has_filename() ? path : path.parent_path());
}

std::string relativePath(const std::string& folder, const std::string& path) {
    const std::string relative = toText(toPath(path).lexically_relative(toPath(folder)));
    if (relative.empty())
        return path;
    return hasScheme(relative) ? "./" + relative : relative;
}

} // namespace stile::io
