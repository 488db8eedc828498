#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// Paths as a level holds them: absolute, UTF-8, with forward slashes. Links are not followed, so
/// a reference means the same to Stile as to Tiled.
namespace stile::io {

std::filesystem::path toPath(std::string_view text);
std::string absolutePath(const std::string& path);
std::string folderOf(const std::string& path);
/// The file's name without its folder and extension.
std::string stemOf(const std::string& path);

/// The path that `reference` names in a file in `folder`. An empty one and a URL stay as they are.
std::string resolvePath(const std::string& folder, std::string_view reference);

/// The inverse of `resolvePath`.
std::string relativePath(const std::string& folder, const std::string& path);

} // namespace stile::io
