#include "tests/support/folders.h"

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace stile::test {

namespace fs = std::filesystem;

std::string sourcePath(const std::string& relative) {
    return (fs::path(STILE_SOURCE_DIR) / relative).lexically_normal().generic_string();
}

std::string programPath() {
    return STILE_BINARY_DIR "/bin/stile";
}

std::string realLevelPath(const std::string& relative) {
    return sourcePath("../shared/levels/" + relative);
}

bool haveRealLevels() {
    return fs::exists(realLevelPath("maps.tsv"));
}

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do
        root_ =
            (fs::temp_directory_path() / ("stile-" + std::to_string(random()))).generic_string();
    while (!fs::create_directory(root_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string ScratchFolder::path(const std::string& relative) const {
    return relative.empty() ? root_ : root_ + "/" + relative;
}

std::string ScratchFolder::write(const std::string& relative, const std::string& contents) const {
    std::string file = path(relative);
    fs::create_directories(fs::path(file).parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

std::string readFile(const std::string& path) {
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    return contents.str();
}

} // namespace stile::test
