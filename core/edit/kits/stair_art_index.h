#pragma once

#include "core/level/layer.h"

#include <map>
#include <set>

namespace stile {

/// Finds the pieces of a stair's art. It remembers each layer as it last saw it, so a question
/// costs what has changed since.
class StairArtIndex {
public:
    /// The stairs that the objects of a layer are art of, each with its object's slot.
    using Pieces = std::set<std::pair<ObjectId, ObjectList::Slot>>;

    /// `layer` must be an object layer.
    const Pieces& piecesOn(const Layer& layer);

private:
    struct Seen {
        ObjectList objects;
        Pieces pieces;
    };

    std::map<LayerId, Seen> layers_;
};

} // namespace stile
