#pragma once

#include "core/base/result.h"
#include "tests/support/programs.h"

#include <stdexcept>

namespace stile::test {

inline void require(const Result<void>& result) {
    if (!result)
        throw std::runtime_error(result.error().message);
}

/// The quickest of some runs of a program. Throws if one ends with a status above `worstStatus`.
inline Outcome fastestOf(int runs, const std::vector<std::string>& command, int worstStatus = 0) {
    Outcome best;
    for (int run = 0; run < runs; ++run) {
        const Outcome outcome = runProgram(command);
        if (outcome.status < 0 || outcome.status > worstStatus)
            throw std::runtime_error(command[0] + " failed: " + outcome.errors);
        if (run == 0 || outcome.seconds < best.seconds)
            best = outcome;
    }
    return best;
}

} // namespace stile::test
