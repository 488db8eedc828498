#include "widgets/files/conversion.h"

#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <fmt/core.h>

namespace stile {
namespace {

/// Tilesets, templates and a game's own data are called .json too.
bool isLevel(const QFileInfo& file) {
    if (file.suffix().compare("json", Qt::CaseInsensitive) != 0)
        return formatOf(file.fileName().toStdString()).has_value();
    const std::string text = readWholeFile(file.filePath().toStdString()).value_or("");
    return text.contains("\"layers\"") && text.contains("\"tilewidth\"");
}

/// Sorted, and without those in `out` where that lies inside `in`.
QStringList findLevels(const QDir& in, const QDir& out) {
    const QString skipped = out.path().startsWith(in.path() + '/') ? out.path() + '/' : QString();
    QStringList found;
    for (QDirIterator files(in.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if ((skipped.isEmpty() || !file.filePath().startsWith(skipped)) && isLevel(file))
            found.push_back(file.filePath());
    }
    found.sort();
    return found;
}

std::vector<Conversion> plan(const QDir& in, const QDir& out, const std::string& extension) {
    std::vector<Conversion> all;
    for (const QString& file : findLevels(in, out)) {
        const QString relative = in.relativeFilePath(file);
        const std::string input = file.toStdString();
        const std::string stem =
            out.filePath(relative.left(relative.lastIndexOf('.'))).toStdString();
        if (formatOf(input) != FileFormat::Ldtk) {
            // Converting a folder into itself: this is an earlier result.
            if (const std::string output = fmt::format("{}.{}", stem, extension); output != input)
                all.push_back({input, {}, output, {}});
            continue;
        }
        const auto names = listLevels(input);
        if (!names)
            all.push_back({input, {}, {}, std::unexpected(names.error())});
        for (const std::string& name : names.value_or(std::vector<std::string>())) {
            static const QRegularExpression unsafe("[^\\w-]");
            const std::string safe =
                QString::fromStdString(name).replace(unsafe, "_").toStdString();
            all.push_back({input, name, fmt::format("{}/{}.{}", stem, safe, extension), {}});
        }
    }
    std::map<std::string, std::string> owners;
    for (Conversion& each : all) {
        const auto [owner, isNew] = owners.try_emplace(each.output, each.input);
        if (!isNew && each.result)
            each.result = failure(fmt::format("{}: not converted, because {} becomes {} too",
                                              each.input, owner->second, each.output));
    }
    return all;
}

Result<Notes> saveAs(Result<LoadedLevel> loaded, const std::string& output) {
    if (!loaded)
        return std::unexpected(loaded.error());
    Notes notes = std::move(loaded->notes);
    for (const MissingFile& missing : loaded->missing)
        notes.push_back(missing.message + "; the level still refers to it");
    return saveLevel(loaded->level, output, &notes).transform([&] { return std::move(notes); });
}

/// Opens levels, and keeps the last LDtk project parsed for its other ones.
class Opener {
public:
    Result<LoadedLevel> open(const std::string& input, const std::string& levelName) {
        if (levelName.empty())
            return openLevel(input);
        if (std::exchange(path_, input) != input)
            project_ = loadLdtkProject(input, {.measureImage = measureImage});
        return project_.and_then([&](const LdtkProject& whole) { return whole.load(levelName); });
    }

private:
    std::string path_;
    Result<LdtkProject> project_;
};

} // namespace

Result<Notes> convertLevel(const std::string& input, const std::string& output,
                           const std::string& levelName) {
    return saveAs(openLevel(input, levelName), output);
}

Result<std::vector<Conversion>> convertFolder(const std::string& folder,
                                              const std::string& outFolder,
                                              const std::string& extension,
                                              const ConversionWatcher& watcher) {
    const std::optional<FileFormat> format = formatOf("." + extension);
    if (!format || format == FileFormat::Ldtk)
        return failure(fmt::format("\"{}\" is not one of stile, tmx, tmj and json", extension));
    const QDir in(QDir(QString::fromStdString(folder)).absolutePath());
    const QDir out(QDir(QString::fromStdString(outFolder)).absolutePath());
    std::vector<Conversion> all = plan(in, out, extension);
    if (all.empty())
        return failure(folder + ": there are no levels to convert in this folder");
    Opener opener;
    for (std::size_t done = 0; done < all.size(); ++done) {
        if (watcher.cancelled && watcher.cancelled()) {
            all.resize(done);
            break;
        }
        Conversion& next = all[done];
        if (watcher.progress)
            watcher.progress(static_cast<int>(done), static_cast<int>(all.size()), next.input);
        if (next.result) {
            // If this fails, so does the save, which says why.
            QDir().mkpath(QFileInfo(QString::fromStdString(next.output)).path());
            next.result = saveAs(opener.open(next.input, next.levelName), next.output);
        }
    }
    return all;
}

} // namespace stile
