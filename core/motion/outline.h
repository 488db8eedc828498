#pragma once

#include "core/motion/blockers.h"
#include "core/physics/bodies.h"

namespace stile {

/// The outline of what blocks within some area of the side view, as seamless chains.
struct Outline {
    std::vector<Link> links;
    /// The links before this lie in the area. The rest lie just outside, for context.
    std::size_t inside = 0;
};

/// Edges that other blockers cover are left out, and edges in line become one. A one-way blocker
/// gives only its upward edges, and a ladder only its top. `blockers` must include all that come
/// within `margin` of `area`.
Outline mergedOutline(std::span<const Blocker> blockers, const Rect& area, double margin);

/// The outline of one blocker by itself.
Outline outlineOf(const Blocker& blocker);

} // namespace stile
