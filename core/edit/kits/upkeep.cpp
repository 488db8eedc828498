#include "core/edit/kits/upkeep.h"

#include "core/edit/kits/stair_upkeep.h"
#include "core/edit/kits/tracks.h"
#include "core/level/changes.h"
#include "core/level/drawing_fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

std::map<LayerId, FlatLayer> layersById(const Level& level) {
    std::map<LayerId, FlatLayer> layers;
    for (const FlatLayer& flat : flatLayers(level))
        layers.emplace(flat.layer->id, flat);
    return layers;
}

/// Everything on a layer that was moved or raised has changed too.
void addCarried(const std::map<LayerId, FlatLayer>& before,
                const std::map<LayerId, FlatLayer>& after, std::vector<Changes::Objects>& changes) {
    for (const auto& [id, is] : after) {
        const auto was = before.find(id);
        const auto* content = is.layer->as<ObjectLayer>();
        if (!content || was == before.end() ||
            (was->second.offset == is.offset && was->second.elevation == is.elevation))
            continue;
        const ObjectList& old = was->second.layer->as<ObjectLayer>()->objects;
        for (auto each = content->objects.begin(); each != content->objects.end(); ++each)
            changes.push_back({{each.slot(), old.at(each.slot()), &*each}, id});
    }
}

} // namespace

void completeEdit(const Level& before, Level& level, StairArtIndex& art) {
    if (viewOf(level) == View::Side)
        return;
    Changes changes = changesBetween(before, level);
    const auto isKept = [](const Level& owner, const Object* object) {
        return object && (hasClass(owner, *object, classes::stair) ||
                          hasClass(owner, *object, classes::track));
    };
    std::erase_if(changes.objects, [&](const Changes::Objects& change) {
        return !isKept(before, change.before) && !isKept(level, change.after);
    });
    // A level that is resized moves all its things together.
    if (changes.grid || (changes.objects.empty() && !changes.layers))
        return;
    // This copy keeps what `changes` points to while the level is written.
    const Level edited = level;
    const auto oldLayers = layersById(before);
    const auto newLayers = layersById(edited);
    addCarried(oldLayers, newLayers, changes.objects);

    std::map<ObjectId, StairEdit> stairs;
    for (const auto& change : changes.objects) {
        const Object* was = change.before;
        const Object* is = change.after;
        if (was && hasClass(before, *was, classes::stair))
            stairs[was->id].was = {oldLayers.at(change.layer), change.slot, was};
        if (!is)
            continue;
        const auto located = [&] { return Located{newLayers.at(change.layer), change.slot, is}; };
        if (hasClass(edited, *is, classes::stair))
            stairs[is->id].is = located();
        else if (was && was->id == is->id && hasClass(edited, *is, classes::track))
            keepElevationsInStep(*was, located().editIn(level));
    }
    if (!stairs.empty())
        completeStairs(before, level, stairs, art);
}

} // namespace stile
