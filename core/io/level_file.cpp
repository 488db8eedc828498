#include "core/io/level_file.h"

#include "core/base/text.h"
#include "core/io/ldtk/project.h"
#include "core/io/map/reading.h"
#include "core/io/map/writing.h"
#include "core/io/paths.h"

#include <fmt/core.h>

#include <ostream>

namespace stile {
namespace {

/// The edge of core/io, where its exceptions become values.
template <class Work>
auto guarded(const std::string& path, Work&& work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (const Error& error) {
        return std::unexpected(error);
    } catch (const io::Unwritable& unwritable) {
        return failure(fmt::format("{}: cannot be written: {}", path, unwritable.cause));
    } catch (const std::bad_alloc&) {
        return failure(fmt::format("{}: there is not enough memory for this file", path));
    }
}

Result<void> writeFile(FileFormat format, const std::string& path, std::ostream& out, Notes* notes,
                       const std::function<void(io::Target&)>& write) {
    const Result<Notes> written = guarded(path, [&] {
        io::Target target(format, io::folderOf(io::absolutePath(path)), out);
        write(target);
        target.flush();
        return std::move(target.notes);
    });
    if (!written)
        return std::unexpected(written.error());
    if (!out.flush())
        return failure(path + ": cannot be written");
    if (notes)
        for (const std::string& note : *written)
            notes->push_back(fmt::format("{}: {}", path, note));
    return {};
}

LoadedLevel levelIn(const std::string& file, const io::Document& document,
                    const LoadOptions& options, const std::string& name) {
    io::Loader loader(options);
    Level level;
    loader.read(file, document, [&](const io::Node& root) {
        if (io::isLdtkProject(root))
            level = io::readLdtkLevel(loader, file, root, name);
        else if (!name.empty())
            throw Error{file + ": only an LDtk project has levels to choose from"};
        else
            level = io::readLevel(loader, file, root);
    });
    return loader.finish(std::move(level));
}

bool hasExtension(std::string_view path, std::string_view extension) {
    return equalsIgnoringCase(path.substr(std::min(path.rfind('.'), path.size())), extension);
}

} // namespace

std::optional<FileFormat> formatOf(std::string_view path) {
    constexpr std::pair<std::string_view, FileFormat> extensions[] = {{".stile", FileFormat::Stile},
                                                                      {".tmx", FileFormat::Tmx},
                                                                      {".tmj", FileFormat::Tmj},
                                                                      {".json", FileFormat::Tmj},
                                                                      {".ldtk", FileFormat::Ldtk}};
    for (const auto& [known, format] : extensions)
        if (hasExtension(path, known))
            return format;
    return std::nullopt;
}

Result<LoadedLevel> loadLevel(const std::string& path, const LoadOptions& options) {
    return guarded(path, [&] {
        const std::string file = io::absolutePath(path);
        return levelIn(file, *io::Loader(options).parse(file), options, options.levelName);
    });
}

Result<Tileset> loadTileset(const std::string& path, const LoadOptions& options) {
    return guarded(path, [&] {
        const std::string file = io::absolutePath(path);
        io::Loader loader(options);
        Tileset tileset;
        loader.open(
            file, [&](const io::Node& root) { tileset = io::readTilesetFile(loader, file, root); });
        return tileset;
    });
}

Result<LdtkProject> loadLdtkProject(const std::string& path, const LoadOptions& options) {
    return guarded(path, [&] {
        const std::string file = io::absolutePath(path);
        io::Loader loader(options);
        const std::shared_ptr<const io::Document> document = loader.parse(file);
        LdtkProject project;
        loader.read(file, *document, [&](const io::Node& root) {
            if (!io::isLdtkProject(root))
                root.refuse("this is not an LDtk project");
            project.levelNames = io::ldtkLevelNames(root);
        });
        project.load = [=](const std::string& name) {
            return guarded(file, [&] { return levelIn(file, *document, options, name); });
        };
        return project;
    });
}

Result<std::vector<std::string>> listLevels(const std::string& path) {
    return loadLdtkProject(path).transform(
        [](const LdtkProject& project) { return project.levelNames; });
}

Result<void> writeLevel(const Level& level, const std::string& path, std::ostream& out,
                        Notes* notes) {
    const std::optional<FileFormat> format = formatOf(path);
    if (!format || format == FileFormat::Ldtk)
        return failure(path + ": cannot be written: the name must end in .stile, .tmx, .tmj or "
                              ".json");
    return writeFile(*format, path, out, notes,
                     [&](io::Target& target) { io::writeLevel(target, level); });
}

Result<void> writeTileset(const Tileset& tileset, const std::string& path, std::ostream& out,
                          Notes* notes) {
    const bool isXml = hasExtension(path, ".tsx");
    if (!isXml && !hasExtension(path, ".tsj") && !hasExtension(path, ".json"))
        return failure(path + ": cannot be written: the name must end in .tsx, .tsj or .json");
    return writeFile(isXml ? FileFormat::Tmx : FileFormat::Tmj, path, out, notes,
                     [&](io::Target& target) { io::writeTilesetFile(target, tileset); });
}

} // namespace stile
