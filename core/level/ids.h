#pragma once

#include <cstdint>

namespace stile {

/// Ids are unique within a level, and are not reused.
enum class ObjectId : std::uint32_t { None = 0 };
enum class LayerId : std::uint32_t { None = 0 };

template <class Id>
constexpr std::uint32_t toNumber(Id id) {
    return static_cast<std::uint32_t>(id);
}

} // namespace stile
