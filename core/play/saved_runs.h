#pragma once

#include "core/play/simulation.h"

namespace stile {

/// A run that is kept with its level, as the property "run:NAME": an inputs file whose comments
/// say where it starts and which goal it reached.
struct SavedRun {
    std::string name;
    std::vector<Input> inputs;
    std::optional<Vec2> startAt;
    ObjectId goal = ObjectId::None;

    bool operator==(const SavedRun&) const = default;
};

/// Fails, naming the run and the line, if one cannot be read.
Result<std::vector<SavedRun>> savedRuns(const Level& level);

/// Replaces a run of the same name.
void storeRun(Level& level, const SavedRun& run);

/// As an inputs file, which gives the same inputs back exactly.
std::string inputsText(std::span<const Input> inputs);

} // namespace stile
