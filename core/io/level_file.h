#pragma once

#include "core/base/result.h"
#include "core/level/level.h"

#include <functional>
#include <iosfwd>

namespace stile {

enum class FileFormat { Stile, Tmx, Tmj, Ldtk };

/// By the extension, in any letter case.
std::optional<FileFormat> formatOf(std::string_view path);

/// Sentences for the user about what was repaired, or could not be carried over.
using Notes = std::vector<std::string>;

/// Refuses what is not a regular file or is past the limit on size.
Result<std::string> readWholeFile(const std::string& path);

struct LoadOptions {
    /// Which level of an LDtk project; the first when empty.
    std::string levelName;
    /// Gives an image's real size, since the one in a file may be stale or absent.
    std::function<Result<Size>(const ImageRef&)> measureImage;
    /// Replace it to read levels, tilesets and templates from an archive or from memory.
    std::function<Result<std::string>(const std::string& path)> readFile = readWholeFile;
};

/// A file that a level needs and that could not be read.
struct MissingFile {
    std::string path;
    std::string message;
};

struct LoadedLevel {
    Level level;
    /// The level keeps its references to these, and the cells that use them.
    std::vector<MissingFile> missing;
    Notes notes;
    /// The objects that had the id of another in the file, with the id that they had.
    std::map<ObjectId, ObjectId> renumbered;
};

/// Tells the format from the contents.
Result<LoadedLevel> loadLevel(const std::string& path, const LoadOptions& options = {});
Result<Tileset> loadTileset(const std::string& path, const LoadOptions& options = {});

/// An LDtk project that is parsed once for all of its levels. It belongs to one thread at a time.
struct LdtkProject {
    std::vector<std::string> levelNames;
    std::function<Result<LoadedLevel>(const std::string& levelName)> load;
};
Result<LdtkProject> loadLdtkProject(const std::string& path, const LoadOptions& options = {});

/// The names of the levels in an LDtk project.
Result<std::vector<std::string>> listLevels(const std::string& path);

/// Writes in the format of `path`, with references relative to it. Does not touch `path` itself.
/// Fails rather than change a value. What the format has no place for is named in `notes`.
Result<void> writeLevel(const Level& level, const std::string& path, std::ostream& out,
                        Notes* notes = nullptr);

/// The same for a tileset's own file, whose name ends in .tsx, .tsj or .json.
Result<void> writeTileset(const Tileset& tileset, const std::string& path, std::ostream& out,
                          Notes* notes = nullptr);

} // namespace stile
