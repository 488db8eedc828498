#pragma once

#include "core/check/problems.h"
#include "core/play/playfield.h"

/// The checks that look at a level without playing it.
namespace stile {

using Problems = std::vector<Problem>;

void findMissingFiles(const Level& level, const CheckOptions& options, Problems& out);
void findDanglingReferences(const Level& level, Problems& out);
void findIntersectingProps(const Level& level, Problems& out);
void findStairsToNowhere(Playfield& field, Problems& out);
void findSlopeFaults(Terrain& terrain, const SearchOptions& options, Problems& out);

/// Calls `visit(FlatLayer, Object)` from the bottom layer up.
template <class Visit>
void forEachObject(const Level& level, Visit&& visit) {
    for (const FlatLayer& layer : flatLayers(level))
        if (const auto* content = layer.layer->as<ObjectLayer>())
            for (const Object& object : content->objects)
                visit(layer, object);
}

/// A problem in the middle of an object. The message is its description and then `predicate`.
Problem problemWith(const Level& level, ObjectId id, Severity severity, std::string_view code,
                    std::string_view predicate);

/// A fix that changes one object, if it is still there.
Problem::Fix objectFix(std::string label, ObjectId id, std::function<void(Object&)> change);

} // namespace stile
