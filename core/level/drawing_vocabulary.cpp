#include "core/level/drawing_fields.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

using namespace fields;

constexpr Field daylightFields[] = {&timeOfDay, &dayLength, &shadows};
constexpr FieldGroup levelGroups[] = {{"Light", daylightFields}};

constexpr Field layerFields[] = {&sorted, &decoration};
constexpr Field tileFields[] = {&boxX,    &boxY,    &boxZ,        &boxOffsetX, &boxOffsetY,
                                &boxes,   &slices,  &attachments, &flags,      &drawsAbove,
                                &vehicle, &heading, &pitch,       &density,    &scatter};

constexpr Field lightFields[] = {&lightRadius, &lightColour};
constexpr Field trackFields[] = {&elevations, &gauge, &cornerRadius, &overgrowth, &overgrowTime};
constexpr Field trainFields[] = {&trainTrack, &wagons, &trainSpeed};

constexpr ObjectKind kinds[] = {
    {classes::light,
     "Light",
     "Brightens its surroundings after dark.",
     Shape::Point,
     Colour::rgb(0xffd45e),
     {},
     lightFields},
    {classes::track, "Track",
     "Rails for trains. They go round a closed track, and to and fro on an open one.",
     Shape::Polyline, Colour::rgb(0xb8a48c), groundViews, trackFields},
    {classes::train, "Train", "Runs on a track while playing. It starts with its front here.",
     Shape::Point, Colour::rgb(0xe0704a), groundViews, trainFields},
};

} // namespace

const Vocabulary& drawingVocabulary() {
    static constexpr Vocabulary words{levelGroups, layerFields, tileFields, kinds};
    return words;
}

} // namespace stile
