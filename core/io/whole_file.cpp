#include "core/io/level_file.h"
#include "core/io/paths.h"
#include "core/io/syntax/document.h"

#include <fmt/core.h>

#include <fstream>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace stile {
namespace {

/// Faulting in a large file's buffer 4 KiB at a time takes longer than reading the file.
void preferLargePages([[maybe_unused]] std::string& buffer) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = 2 << 20;
    void* start = buffer.data();
    std::size_t size = buffer.capacity();
    if (std::align(page, page, start, size))
        madvise(start, size / page * page, MADV_HUGEPAGE);
#endif
}

} // namespace

Result<std::string> readWholeFile(const std::string& path) {
    if (path.empty())
        return failure("the file's name is empty");
    const std::filesystem::path name = io::toPath(path);
    std::error_code error;
    const auto size = std::filesystem::file_size(name, error);
    if (error)
        return failure(fmt::format("{}: cannot be read: {}", path, error.message()));
    if (size > limits::fileBytes)
        return failure(
            fmt::format("{}: is larger than the limit of {} MiB", path, limits::fileBytes >> 20));
    std::ifstream file(name, std::ios::binary);
    std::string bytes;
    bytes.reserve(size + io::Document::padding);
    preferLargePages(bytes);
    bytes.resize(size);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        return failure(
            fmt::format("{}: cannot be read: {}", path, std::generic_category().message(errno)));
    return bytes;
}

} // namespace stile
