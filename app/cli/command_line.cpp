#include "app/cli/command_line.h"

#include "app/cli/subcommands.h"

#include <QGuiApplication>
#include <fmt/core.h>

#include <array>

namespace stile {
namespace {

constexpr std::array subcommands{&convertCommand, &renderCommand, &playCommand, &checkCommand};

/// The command's application, which `startFonts` replaces.
struct {
    int* argc = nullptr;
    char** argv = nullptr;
    std::unique_ptr<QCoreApplication> instance;
} application;

void printHelp() {
    fmt::print("Stile {}, a level editor for 2D games with height in them.\n\n", STILE_VERSION);
    fmt::print("  stile [LEVEL...]\n      Open the editor.\n");
    for (const Subcommand* command : subcommands)
        fmt::print("  stile {} {}\n      {}\n", command->name, command->usage, command->summary);
}

Result<ExitStatus> run(const Subcommand& command, QStringList arguments) {
    const std::string usage = fmt::format("usage: stile {} {}", command.name, command.usage);
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOption({{"h", "help"}, "Show this help."});
    command.addOptions(parser);
    arguments.removeAt(1);
    if (!parser.parse(arguments))
        return failure(fmt::format("{} ({})", parser.errorText().toStdString(), usage));
    if (parser.isSet("help")) {
        fmt::print("{}\n{}", usage, parser.helpText().section('\n', 1).toStdString());
        return ExitStatus::Fine;
    }
    const auto files = parser.positionalArguments().size();
    if (files < command.fewestFiles || files > command.mostFiles)
        return failure(usage);
    return command.run(parser);
}

} // namespace

void startFonts() {
    // Fonts come with a platform, and this one needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("DISPLAY");
    application.instance.reset();
    application.instance = std::make_unique<QGuiApplication>(*application.argc, application.argv);
}

std::optional<ExitStatus> runCommandLine(int& argc, char** argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == "--help" || first == "-h") {
        printHelp();
        return ExitStatus::Fine;
    }
    if (first == "--version") {
        fmt::print("stile {}\n", STILE_VERSION);
        return ExitStatus::Fine;
    }
    for (const Subcommand* command : subcommands) {
        if (first != command->name)
            continue;
        // Standard error is for one message of our own, not for Qt's remarks on images and fonts.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        application = {&argc, argv, std::make_unique<QCoreApplication>(argc, argv)};
        const Result<ExitStatus> status = run(*command, QCoreApplication::arguments());
        application = {};
        if (!status)
            fmt::print(stderr, "stile: {}\n", status.error().message);
        return status.value_or(ExitStatus::Unusable);
    }
    return std::nullopt;
}

} // namespace stile
