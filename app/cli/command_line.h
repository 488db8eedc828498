#pragma once

#include <optional>

namespace stile {

enum class ExitStatus { Fine = 0, ProblemsFound = 1, Unusable = 2 };

/// Nothing when the arguments ask for the window instead.
std::optional<ExitStatus> runCommandLine(int& argc, char** argv);

} // namespace stile
