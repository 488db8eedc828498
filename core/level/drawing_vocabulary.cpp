#include "core/level/drawing_fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

using namespace fields;

constexpr Field layerFields[] = {&sorted};
constexpr Field tileFields[] = {&boxX,  &boxY,   &boxZ,        &boxOffsetX, &boxOffsetY,
                                &boxes, &slices, &attachments, &flags,      &drawsAbove};

} // namespace

const Vocabulary& drawingVocabulary() {
    static constexpr Vocabulary words{{}, layerFields, tileFields, {}};
    return words;
}

} // namespace stile
