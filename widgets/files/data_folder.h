#pragma once

#include <string>

namespace stile {

/// A path among the files that come with Stile, such as "art/side.tsx".
std::string dataPath(const std::string& relative = {});

} // namespace stile
