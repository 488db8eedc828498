#pragma once

#include "app/cli/command_line.h"
#include "core/base/result.h"

#include <QCommandLineParser>

namespace stile {

/// One form of the command line that needs no window.
struct Subcommand {
    const char* name;
    const char* usage; ///< What follows the name.
    const char* summary;
    int fewestFiles;
    int mostFiles;
    void (*addOptions)(QCommandLineParser&);
    Result<ExitStatus> (*run)(const QCommandLineParser&);
};

/// For a command that is about to draw text. It takes as long as drawing a small level.
void startFonts();

extern const Subcommand convertCommand;
extern const Subcommand renderCommand;
extern const Subcommand playCommand;
extern const Subcommand checkCommand;

} // namespace stile
