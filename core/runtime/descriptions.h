#pragma once

#include "core/level/flat_layers.h"
#include "core/play/simulation.h"
#include "stile/types.h"

/// Core's values as the public structs. Texts point into the level that they describe.
namespace stile::runtime {

StileLevel describeLevel(const Level& level);
StileObject describeObject(const Level& level, const FlatLayer& layer, const Object& object);
/// A name may go on into a class or a list, as "door.key" and "loot.0" do.
StileValue describeProperty(PropertyView properties, std::string_view name);
StilePose describePose(const Pose& pose);
StileEvent describeEvent(const Event& event);

} // namespace stile::runtime
