#pragma once

#include "core/base/result.h"

#include <QCommandLineParser>

#include <optional>
#include <span>

namespace stile {

enum class ExitStatus { Fine = 0, ProblemsFound = 1, Unusable = 2 };

/// One form of the command line that needs no window.
struct Subcommand {
    const char* name;
    const char* usage; ///< What follows the name.
    const char* summary;
    int fewestFiles;
    int mostFiles;
    void (*addOptions)(QCommandLineParser&); ///< May be null.
    Result<ExitStatus> (*run)(const QCommandLineParser&);
    bool needsFonts = false;
};

/// Nothing when the arguments ask for the window instead.
std::optional<ExitStatus> runCommandLine(int& argc, char** argv);

} // namespace stile
