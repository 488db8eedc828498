#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace stile::test {

/// What came of running a program.
struct Outcome {
    int status = -1; ///< 127 if it was not found; -1 if a signal ended it.
    std::string out;
    std::string errors;
    double seconds = 0;
    double processorSeconds = 0;
    double peakMegabytes = 0; ///< Never less than the caller's own at the time.
};

/// Runs `command[0]`, found on the PATH, without a shell or a display, and waits for it.
/// Tests use this in place of QProcess, whose way of forking ThreadSanitizer cannot follow.
Outcome runProgram(std::vector<std::string> command,
                   std::optional<std::chrono::microseconds> killAfter = std::nullopt);

} // namespace stile::test
