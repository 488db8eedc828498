#pragma once

#include "core/check/problems.h"
#include "core/level/flat_layers.h"

#include <unordered_map>

namespace stile {

/// Collects the problems of one level, and finds its objects for them at a cost that does not grow
/// with their number.
class Findings {
public:
    explicit Findings(const Level& level) : level_(level), layers_(flatLayers(level)) {}

    const Level& level() const { return level_; }
    const std::vector<FlatLayer>& layers() const { return layers_; }

    /// Calls `visit(FlatLayer, Object)` from the bottom layer up.
    template <class Visit>
    void forEachObject(Visit&& visit) const {
        for (const FlatLayer& layer : layers_)
            if (const auto* content = layer.layer->as<ObjectLayer>())
                for (const Object& object : content->objects)
                    visit(layer, object);
    }
    /// Null if absent.
    const Object* findObject(ObjectId id);

    /// The result lasts until the next is added.
    Problem& add(Problem problem) { return problems_.emplace_back(std::move(problem)); }
    /// One in the middle of an object. The message is its description and then `predicate`.
    Problem& add(ObjectId id, Severity severity, std::string_view code, std::string_view predicate);

    /// As a Report has them.
    std::vector<Problem> take();

private:
    const Level& level_;
    std::vector<FlatLayer> layers_;
    /// Filled when it is first needed.
    std::unordered_map<ObjectId, std::pair<const FlatLayer*, const Object*>> objects_;
    std::vector<Problem> problems_;
};

/// A fix that changes one object, if it is still there.
Problem::Fix objectFix(std::string label, ObjectId id, std::function<void(Object&)> change);

} // namespace stile
