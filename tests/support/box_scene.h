#pragma once

#include "core/level/image.h"
#include "core/level/level.h"
#include "core/play/pose.h"

#include <map>

namespace stile::test {

/// A box in eighths of a tile along the ground and pixels upward, so that it can lie off the grid
/// and still be drawn on whole pixels.
struct Block {
    std::array<int, 3> min;
    std::array<int, 3> max;
};

/// A level of blocks on a sorted layer, each drawn as its exact outline in a colour of its own.
struct BoxScene {
    BoxScene(Orientation orientation, std::vector<Block> blocks, const std::string& folder = "");

    /// Moves every `nth` block's object far away, and gives poses that put them back.
    std::vector<Pose> takePoses(std::size_t nth);

    ImageDecoder decoder() const;

    /// What a ray through each pixel of the map hits first. It shares no code with drawing.
    Image truth() const;

    std::vector<Block> blocks; ///< The object of each has the id that is its index plus one.
    Level level;
    std::map<std::string, Image> images;
};

/// A crowd of blocks that do not intersect: small, long, flat, stacked, floating and in cycles.
std::vector<Block> randomBlocks(unsigned seed);

/// The colour that `truth` gives a block.
std::uint32_t colourOfBlock(std::size_t index);

} // namespace stile::test
