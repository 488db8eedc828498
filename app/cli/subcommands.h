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
    bool needsFonts = false;
};

extern const Subcommand convertCommand;
extern const Subcommand renderCommand;
extern const Subcommand playCommand;
extern const Subcommand checkCommand;

} // namespace stile
