#pragma once

#include "core/check/reach.h"

#include <functional>

namespace stile {

enum class Severity {
    Error,   ///< The level is broken.
    Warning, ///< Probably not what was meant.
    Note,    ///< Something that could not be checked.
};

struct Problem {
    /// The obvious remedy, as an edit.
    struct Fix {
        std::string label;
        std::function<void(Level&)> apply;
    };

    Severity severity = Severity::Warning;
    std::string_view code; ///< Scripts rely on these; docs/checking.md lists them.
    std::string message;
    std::optional<Vec2> place; ///< In map pixels as drawn.
    ObjectId object = ObjectId::None;
    std::optional<Fix> fix;
};

struct CheckOptions {
    SearchOptions search;
    /// Whether a file that the level refers to can be read. Without it, all count as present.
    std::function<bool(const std::string& path)> canRead;
    /// The objects that got new ids when the level was opened, with those that its file gives them.
    std::map<ObjectId, ObjectId> renumbered;
};

struct Report {
    /// The gravest first. Beyond the first hundred of one code, a last one gives the count.
    std::vector<Problem> problems;
    /// Nothing if the level cannot be played, or has no goal and `everywhere` is not set.
    std::optional<Reach> reach;

    bool hasErrors() const {
        return !problems.empty() && problems.front().severity == Severity::Error;
    }
};

/// Reads only its arguments, so it may run on any thread.
Report checkLevel(const Level& level, const CheckOptions& options = {});

} // namespace stile
