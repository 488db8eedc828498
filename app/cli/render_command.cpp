#include "app/cli/subcommands.h"
#include "core/level/drawing_fields.h"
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
        {"time-of-day", "Light it as at hour H, from 0 to 24.", "H"},
        {"seconds", "Show trains, animations and the day after T seconds of play.", "T"},
        {"level", "Which level of an LDtk project; the first by default.", "NAME"},
    });
}

/// Nothing if the option is absent.
Result<std::optional<double>> numberUpTo(const QCommandLineParser& parser, const char* name,
                                         double most) {
    if (!parser.isSet(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = parser.value(name).toDouble(&isNumber);
    if (!isNumber || !(value >= 0 && value <= most))
        return failure(fmt::format("--{} must be a number from 0 to {}, not \"{}\"", name, most,
                                   parser.value(name).toStdString()));
    return value;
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
    const auto seconds = numberUpTo(parser, "seconds", 86400);
    if (!seconds)
        return failure(seconds.error().message);
    options.frame.seconds = options.frame.playSeconds = seconds->value_or(0);
    return options;
}

bool hasText(const Level& level) {
    bool found = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            for (const Object& object : content->objects)
                found = found || object.shape == Shape::Text;
    });
    return found;
}

Result<ExitStatus> render(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    Result<ExportOptions> options = optionsIn(parser);
    if (!options)
        return failure(options.error().message);
    const auto hour = numberUpTo(parser, "time-of-day", 24);
    if (!hour)
        return failure(hour.error().message);
    if (!files[1].endsWith(".png", Qt::CaseInsensitive))
        return failure(fmt::format("{}: the picture is a PNG, so its name must end in .png",
                                   files[1].toStdString()));
    Result<LoadedLevel> loaded =
        openLevel(files[0].toStdString(), parser.value("level").toStdString());
    if (!loaded)
        return failure(loaded.error().message);
    if (!loaded->missing.empty())
        return failure(loaded->missing.front().message);

    if (hasText(loaded->level))
        startFonts();
    if (*hour)
        fields::timeOfDay.set(loaded->level.properties, **hour);
    const QStringList hidden = parser.values("hide-layer");
    forEachLayer(loaded->level.layers, [&](Layer& layer) {
        if (hidden.contains(QString::fromStdString(layer.name), Qt::CaseInsensitive))
            layer.visible = false;
    });
    return exportPng(loaded->level, files[1].toStdString(), *options).transform([] {
        return ExitStatus::Fine;
    });
}

} // namespace

const Subcommand renderCommand{"render",
                               "LEVEL OUT.png [--scale S] [--size N] [--hide-layer NAME]... "
                               "[--time-of-day H] [--seconds T] [--level NAME]",
                               "Draw the art alone, on a transparent ground.",
                               2,
                               2,
                               addOptions,
                               render};

} // namespace stile
