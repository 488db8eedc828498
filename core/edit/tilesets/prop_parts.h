#pragma once

#include "core/level/drawing_lists.h"

namespace stile {

/// A tile's drawing fields as geometry, on a grid whose origin is the top left of the tile's image.
struct PropParts {
    Box main;
    std::vector<Box> boxes; ///< Placed like `main`, not measured from it as the field is.
    std::vector<double> slices;
    std::vector<Attachment> attachments;

    static PropParts read(const Grid& grid, Vec2 imageSize, const Properties& properties);
    /// Touches only the fields that would read otherwise.
    void write(const Grid& grid, Vec2 imageSize, Properties& properties) const;

    bool operator==(const PropParts&) const = default;
};

} // namespace stile
