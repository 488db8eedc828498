#pragma once

#include "core/io/map/writing.h"

/// The parts of .stile that are laid out so that git can merge two people's edits.
///
/// Git reports a conflict where two changes touch, so additions must not all land at the end of a
/// list. Such lists hold landmarks, strings that readers skip, and an item goes beside the landmark
/// that its place or its value picks. The last item is a landmark, so no edit moves a comma.
namespace stile::io {

inline constexpr int stileVersion = 1;

/// Whether this is a .stile file. Refuses a newer version.
bool readStileHeader(const Node& root);
void beginStileFile(Target& out);

struct NextIds {
    std::uint32_t layer = 1;
    std::uint32_t object = 1;
};

/// As a Tiled map or a counter states them. The ids in use may be higher.
NextIds readNextIds(const Node& node);
NextIds readCounters(const Node& root);
/// States only what the ids in use do not imply.
void writeCounters(Target& out, const Level& level);

void dropLandmarks(std::vector<const Node*>& items);
/// The indices of `objects`, from the one that is drawn first.
std::vector<std::size_t> drawOrderOf(const std::vector<const Node*>& objects);
void writeObjectsByPlace(Target& out, const ObjectList& objects, const Grid& grid);

} // namespace stile::io
