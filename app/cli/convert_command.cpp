#include "app/cli/subcommands.h"
#include "widgets/files/conversion.h"

#include <QFileInfo>
#include <fmt/core.h>

namespace stile {
namespace {

void addOptions(QCommandLineParser& parser) {
    parser.addOption({"level", "Which level of an LDtk project; the first by default.", "NAME"});
    parser.addOption({"to", "The format for a folder: stile, tmx, tmj or json.", "FORMAT"});
}

void warn(const Notes& notes) {
    for (const std::string& note : notes)
        fmt::print(stderr, "stile: warning: {}\n", note);
}

Result<ExitStatus> runOnFolder(const std::string& folder, const std::string& outFolder,
                               const QCommandLineParser& parser) {
    if (!parser.isSet("to") || parser.isSet("level"))
        return failure(folder + ": a folder takes --to stile, tmx, tmj or json, and no --level");
    const auto all = convertFolder(folder, outFolder, parser.value("to").remove('.').toStdString());
    if (!all)
        return std::unexpected(all.error());
    ExitStatus status = ExitStatus::Fine;
    for (const Conversion& each : *all) {
        if (each.result) {
            fmt::print("{}\n", each.output);
            warn(*each.result);
        } else {
            fmt::print(stderr, "stile: {}\n", each.result.error().message);
            status = ExitStatus::Unusable;
        }
    }
    return status;
}

Result<ExitStatus> run(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    const std::string input = files[0].toStdString();
    const std::string output = files[1].toStdString();
    if (QFileInfo(files[0]).isDir())
        return runOnFolder(input, output, parser);
    if (parser.isSet("to") && QFileInfo::exists(files[0]))
        return failure(input + ": --to is for folders; a file takes the format of OUT's extension");
    return convertLevel(input, output, parser.value("level").toStdString())
        .transform([](const Notes& notes) {
            warn(notes);
            return ExitStatus::Fine;
        });
}

} // namespace

const Subcommand convertCommand{"convert",
                                "IN OUT [--level NAME] [--to FORMAT]",
                                "Convert a level, or a folder of them, from .stile, Tiled or LDtk "
                                "to .stile, .tmx, .tmj or .json.",
                                2,
                                2,
                                addOptions,
                                run};

} // namespace stile
