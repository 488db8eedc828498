#include "core/level/vocabulary.h"

#include "core/base/text.h"
#include "core/level/level.h"

namespace stile {
namespace {

template <class T>
std::vector<T> joined(std::span<const T> Vocabulary::* part) {
    std::vector<T> all;
    for (const Vocabulary* each : {&movementVocabulary(), &drawingVocabulary()})
        std::copy((each->*part).begin(), (each->*part).end(), std::back_inserter(all));
    return all;
}

} // namespace

const Vocabulary& vocabulary() {
    static const auto level = joined(&Vocabulary::level);
    static const auto layer = joined(&Vocabulary::layer);
    static const auto tile = joined(&Vocabulary::tile);
    static const auto kinds = joined(&Vocabulary::kinds);
    static const Vocabulary all{level, layer, tile, kinds};
    return all;
}

const ObjectKind* findKind(std::string_view className) {
    className = trimmed(className);
    for (const ObjectKind& kind : vocabulary().kinds)
        if (equalsIgnoringCase(kind.className, className))
            return &kind;
    return nullptr;
}

bool hasClass(const Level& level, const Object& object, std::string_view className) {
    return equalsIgnoringCase(trimmed(classOf(level, object)), className);
}

} // namespace stile
