#include "core/edit/kits/stair_art_index.h"

#include "core/level/building_fields.h"

namespace stile {

const StairArtIndex::Pieces& StairArtIndex::piecesOn(const Layer& layer) {
    const ObjectList& objects = layer.as<ObjectLayer>()->objects;
    Seen& seen = layers_[layer.id];
    for (const ObjectList::Change& change : objects.changesSince(seen.objects)) {
        if (change.before)
            seen.pieces.erase({fields::artOf.get(change.before->properties), change.slot});
        if (change.after)
            seen.pieces.insert({fields::artOf.get(change.after->properties), change.slot});
    }
    seen.objects = objects;
    return seen.pieces;
}

} // namespace stile
