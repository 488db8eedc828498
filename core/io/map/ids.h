#pragma once

#include "core/io/syntax/node.h"
#include "core/level/level.h"

#include <bitset>
#include <unordered_map>

namespace stile::io {

/// Keeps the ids that a file gives, and replaces those that are absent or used twice.
class IdPool {
public:
    /// Call it for every id in the file before any `claim`.
    void stayAbove(std::uint32_t id) { next_ = std::max(next_, id + 1); }

    std::uint32_t claim(std::uint32_t wanted, const Node& where);
    std::uint32_t next() const { return next_; }

private:
    std::uint32_t next_ = 1;
    /// A bit for each id, in blocks that exist once they are used.
    std::unordered_map<std::uint32_t, std::bitset<1024>> claimed_;
};

/// The new ids of the objects that shared an old one.
using Renumbering = std::map<ObjectId, std::vector<ObjectId>>;

/// For the user. An object that two people moved far apart comes out of a merge in both places.
std::string describeSharedId(const Level& level, ObjectId stated, ObjectId given);

/// Two people who add objects on different branches give them the same ids. Each worked in one
/// place, so an object's reference to such an id means the nearest object that had it.
void repairReferences(Level& level, const Renumbering& renumbering);

} // namespace stile::io
