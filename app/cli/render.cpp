#include "app/cli/subcommands.h"
#include "widgets/files/level_files.h"
#include "widgets/view/pictures.h"

#include <fmt/core.h>

namespace stile {
namespace {

void addOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"scale", "Multiply the size by S.", "S", "1"},
        {"size", "Shrink the picture to fit in N x N pixels, whatever the scale.", "N"},
        {"hide-layer", "Leave out the layers or groups called NAME, in any letter case.", "NAME"},
        {"level", "Pick a level of an LDtk project.", "NAME"},
    });
}

Result<ExportOptions> optionsIn(const QCommandLineParser& parser) {
    ExportOptions options{.scale = parser.value("scale").toDouble(),
                          .fitWithin = parser.value("size").toInt()};
    if (!(options.scale > 0) || !std::isfinite(options.scale))
        return failure(fmt::format("--scale must be a number above 0, not \"{}\"",
                                   parser.value("scale").toStdString()));
    if (parser.isSet("size") && options.fitWithin <= 0)
        return failure(fmt::format("--size must be a whole number above 0, not \"{}\"",
                                   parser.value("size").toStdString()));
    return options;
}

Result<ExitStatus> render(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    Result<ExportOptions> options = optionsIn(parser);
    if (!options)
        return failure(options.error().message);
    if (!files[1].endsWith(".png", Qt::CaseInsensitive))
        return failure(fmt::format("{}: the picture is a PNG, so its name must end in .png",
                                   files[1].toStdString()));
    Result<LoadedLevel> loaded =
        openLevel(files[0].toStdString(), parser.value("level").toStdString());
    if (!loaded)
        return failure(loaded.error().message);
    if (!loaded->missing.empty())
        return failure(loaded->missing.front().message);

    const QStringList hidden = parser.values("hide-layer");
    forEachLayer(loaded->level.layers, [&](Layer& layer) {
        if (hidden.contains(QString::fromStdString(layer.name), Qt::CaseInsensitive))
            layer.visible = false;
    });
    return exportPng(loaded->level, files[1].toStdString(), *options).map([] {
        return ExitStatus::Fine;
    });
}

} // namespace

const Subcommand renderCommand{"render",
                               "LEVEL OUT.png [--scale S] [--size N] [--hide-layer NAME]...",
                               "Draw the art alone, on a transparent ground.",
                               2,
                               2,
                               addOptions,
                               render,
                               true};

} // namespace stile
