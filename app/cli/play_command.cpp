#include "app/cli/subcommands.h"
#include "core/io/missing_tilesets.h"
#include "core/play/trace.h"
#include "widgets/files/level_files.h"

#include <QFileInfo>
#include <QTextStream>
#include <fmt/core.h>

namespace stile {
namespace {

void addOptions(QCommandLineParser& parser) {
    parser.addOption({"inputs", "Lines of TICKS X Y [jump].", "FILE"});
    parser.addOption({"trace", "Where to write the player's state at each tick.", "OUT.csv"});
    parser.addOption({"level", "Which level of an LDtk project; the first by default.", "NAME"});
}

Error inFile(const QString& path, const std::string& cause) {
    return {fmt::format("{}: {}", path.toStdString(), cause)};
}

Result<std::vector<Stretch>> readInputs(const QString& path) {
    constexpr qint64 mostBytes = qint64{256} << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure("cannot be read: " + file.errorString().toStdString());
    const QByteArray bytes = file.read(file.size() > mostBytes ? 0 : mostBytes + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > mostBytes)
        return failure(fmt::format("it is larger than the limit of {} MiB", mostBytes >> 20));
    return parseInputs(QTextStream(bytes).readAll().toStdString());
}

Result<Level> readLevel(const QString& path, const QString& name) {
    Result<LoadedLevel> loaded = openLevel(path.toStdString(), name.toStdString());
    if (!loaded)
        return std::unexpected(loaded.error());
    if (const auto checked = checkTilesets(*loaded); !checked)
        return std::unexpected(inFile(path, checked.error().message));
    for (const MissingFile& missing : loaded->missing)
        fmt::print(stderr, "stile: warning: {}\n", missing.message);
    // The trace names objects by their ids, so it matters if one was changed.
    for (const std::string& note : loaded->renumbered.empty() ? Notes() : loaded->notes)
        fmt::print(stderr, "stile: warning: {}\n", note);
    return std::move(loaded->level);
}

Result<ExitStatus> run(const QCommandLineParser& parser) {
    const QString levelPath = parser.positionalArguments().front();
    const QString inputsPath = parser.value("inputs");
    const QString tracePath = parser.value("trace");
    if (inputsPath.isEmpty() || tracePath.isEmpty())
        return failure(fmt::format("usage: stile play {}", playCommand.usage));
    for (const QString& source : {levelPath, inputsPath})
        if (QFileInfo(tracePath).isFile() && QFileInfo(tracePath) == QFileInfo(source))
            return std::unexpected(
                inFile(tracePath, "the trace would replace a file that it reads"));
    const auto inputs = readInputs(inputsPath);
    if (!inputs)
        return std::unexpected(inFile(inputsPath, inputs.error().message));
    Result<Level> level = readLevel(levelPath, parser.value("level"));
    if (!level)
        return std::unexpected(level.error());
    Result<Simulation> simulation = Simulation::start(std::move(*level));
    if (!simulation)
        return std::unexpected(inFile(levelPath, simulation.error().message));
    const auto write = [&](std::ostream& out) {
        writeTrace(*simulation, *inputs, out);
        return Result<void>();
    };
    return saveFile(tracePath.toStdString(), write).transform([] { return ExitStatus::Fine; });
}

} // namespace

const Subcommand playCommand{"play",
                             "LEVEL --inputs FILE --trace OUT.csv [--level NAME]",
                             "Play a level without a window, and write where the player goes.",
                             1,
                             1,
                             addOptions,
                             run};

} // namespace stile
