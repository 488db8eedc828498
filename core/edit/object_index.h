#pragma once

#include "core/edit/selection.h"
#include "core/geometry/spatial_index.h"
#include "core/level/changes.h"

namespace stile {

/// Finds a level's objects by place. It must be told of every change to that level.
class ObjectIndex {
public:
    /// Props show themselves; the editor has to outline the rest.
    enum class Sort { Props, Shapes };

    explicit ObjectIndex(const Level& level);
    void update(const Level& before, const Level& after, const Changes& changes);

    /// The visible objects whose bounds touch `area`, from the bottom layer up.
    std::vector<Located> touching(const Level& level, Sort sort, const Rect& area) const;

private:
    using Slots = SpatialIndex<ObjectList::Slot>;
    Slots& slotsFor(const Level& level, LayerId layer, const Object& object);

    std::map<std::pair<LayerId, Sort>, Slots> slots_;
};

} // namespace stile
