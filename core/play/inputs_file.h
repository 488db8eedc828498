#pragma once

#include "core/base/result.h"
#include "core/motion/tuning.h"

namespace stile {

/// One input, held for some ticks.
struct Stretch {
    int ticks = 0;
    Input input;

    bool operator==(const Stretch&) const = default;
};

/// The longest run that an inputs file may hold: a little over 46 hours.
inline constexpr int mostTicks = 10'000'000;

/// Reads lines of `TICKS X Y [jump]` from UTF-8 text. A failure names the line.
Result<std::vector<Stretch>> parseInputs(std::string_view text);

} // namespace stile
