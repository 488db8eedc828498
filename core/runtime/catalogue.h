#pragma once

#include "core/level/level.h"
#include "stile/types.h"

namespace stile::runtime {

/// A level's objects as a game asks for them: all in order, or one by its id. It points into the
/// level.
class Catalogue {
public:
    explicit Catalogue(const Level& level);

    std::span<const StileObject> objects() const { return objects_; }

    struct Entry {
        const StileObject* description;
        const Object* object;
    };
    /// Null if absent.
    const Entry* find(StileObjectId id) const;

private:
    std::vector<StileObject> objects_;
    std::vector<Entry> byId_;
};

} // namespace stile::runtime
