#pragma once

#include "core/level/object.h"

namespace stile {

/// What an instance took from its template, so that a file stores only what differs.
struct TemplateLink {
    std::string path;
    Object base; ///< The template's object, with its tile numbered for this level.

    bool operator==(const TemplateLink&) const = default;
};

} // namespace stile
