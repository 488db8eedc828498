#pragma once

#include "core/level/object.h"

namespace stile {

/// The values that an instance states itself rather than takes from its template.
struct Overrides {
    bool name = false;
    bool className = false;
    bool size = false;
    bool rotation = false;
    bool opacity = false;
    bool visible = false;
    bool shape = false; ///< With its tile, points or text.
    std::vector<std::string> properties;

    bool operator==(const Overrides&) const = default;
};

/// What an instance took from its template, so that a file stores only what differs.
struct TemplateLink {
    std::string path;
    Object base; ///< The template's object, with its tile numbered for this level.
    /// What its file stated. These are written again even where they equal the template's.
    Overrides stated;

    bool operator==(const TemplateLink& other) const {
        return path == other.path && base == other.base;
    }
};

} // namespace stile
