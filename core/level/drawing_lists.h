#pragma once

#include "core/level/box.h"

/// Reads and writes the drawing fields whose text is a list. Entries are set apart by semicolons or
/// line ends, and their words by spaces or commas. An entry that makes no sense is skipped.
namespace stile {

/// A child sprite: another tile of the same tileset, drawn with its parent.
struct Attachment {
    TileId tile = 0;
    Vec2 offset;        ///< From the parent's top left corner to its own, in pixels.
    bool under = false; ///< Drawn before the parent, as wheels are.
    bool glows = false; ///< Shown only in the dark, and not dimmed by it.
    Colour tint = white;

    bool operator==(const Attachment&) const = default;
};

std::vector<std::string_view> wordsIn(std::string_view text);

/// For `slices`, `elevations` and `scatter`.
std::vector<double> numbersIn(std::string_view text);
std::string toText(std::span<const double> numbers);

/// For `boxes`. They are measured from the far bottom corner of the tile's main box.
std::vector<Box> boxesIn(std::string_view text);
std::string toText(std::span<const Box> boxes);

std::vector<Attachment> attachmentsIn(std::string_view text);
std::string toText(std::span<const Attachment> attachments);

/// Where one of a tile's `boxes` is on the map. `main` is `boxOf` the same placement.
Box placeBox(const Grid& grid, const Placement& placement, const Box& main, const Box& part);

} // namespace stile
