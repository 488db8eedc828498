#pragma once

#include "core/io/map/reading.h"

namespace stile::io {

/// The objects of the level's entities, by iid.
using EntityIds = std::map<std::string_view, ObjectId>;

/// The "fieldInstances" of a level or an entity, then its iid.
Properties readLdtkFields(const Source& project, const Node& owner, const EntityIds& entities);

} // namespace stile::io
