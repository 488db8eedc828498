#pragma once

#include <string>

namespace stile::test {

/// A path under the repository's root.
std::string sourcePath(const std::string& relative);

/// The built `stile` program.
std::string programPath();

/// A path among other people's maps, which are kept beside the repository in ../shared/levels.
std::string realLevelPath(const std::string& relative);
bool haveRealLevels();

#define SKIP_WITHOUT_REAL_LEVELS()                                                                 \
    if (!stile::test::haveRealLevels())                                                            \
    GTEST_SKIP() << "../shared/levels is absent"

/// A new, empty folder that is removed with its contents.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::string path(const std::string& relative = {}) const;

    /// Makes the file and its folders, and returns its path.
    std::string write(const std::string& relative, const std::string& contents) const;

private:
    std::string root_;
};

std::string readFile(const std::string& path);

} // namespace stile::test
