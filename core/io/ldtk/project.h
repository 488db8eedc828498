#pragma once

#include "core/io/loader.h"

namespace stile::io {

bool isLdtkProject(const Node& root);

/// In a project with several worlds, each is "World/Level".
std::vector<std::string> ldtkLevelNames(const Node& root);

/// The first level if `name` is empty.
Level readLdtkLevel(Loader& loader, const std::string& path, const Node& root,
                    const std::string& name);

} // namespace stile::io
