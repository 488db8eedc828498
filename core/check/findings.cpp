#include "core/check/findings.h"

#include "core/motion/blockers.h"

#include <fmt/core.h>

namespace stile {

const Object* Findings::findObject(ObjectId id) {
    if (id == ObjectId::None)
        return nullptr;
    if (objects_.empty())
        forEachObject([&](const FlatLayer& layer, const Object& object) {
            objects_.try_emplace(object.id, &layer, &object);
        });
    const auto found = objects_.find(id);
    return found == objects_.end() ? nullptr : found->second.second;
}

Problem& Findings::add(ObjectId id, Severity severity, std::string_view code,
                       std::string_view predicate) {
    const Object& object = *findObject(id);
    const Vec2 middle = boundsOf(drawnOutline(level_, *objects_.at(id).first, object)).centre();
    return add({severity, code, fmt::format("{} {}", describe(level_, object), predicate),
                isFinite(middle) ? std::optional(middle) : std::nullopt, id});
}

std::vector<Problem> Findings::take() {
    std::vector<Problem> all = std::move(problems_);
    constexpr int mostOfOneCode = 100;
    std::ranges::stable_sort(all, [](const Problem& a, const Problem& b) {
        return std::tie(a.severity, a.code) < std::tie(b.severity, b.code);
    });
    std::vector<Problem> kept;
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const Problem& problem) {
            return problem.code != first->code || problem.severity != first->severity;
        });
        const auto shown = std::min<std::ptrdiff_t>(end - first, mostOfOneCode);
        kept.insert(kept.end(), first, first + shown);
        if (first + shown != end)
            kept.push_back({first->severity, first->code,
                            fmt::format("{} more of the same kind", end - first - shown)});
        first = end;
    }
    return kept;
}

Problem::Fix objectFix(std::string label, ObjectId id, std::function<void(Object&)> change) {
    return {std::move(label), [id, change = std::move(change)](Level& level) {
                if (Object* object = level.editObject(id))
                    change(*object);
            }};
}

} // namespace stile
