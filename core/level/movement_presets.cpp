#include "core/level/level.h"
#include "core/level/movement_fields.h"

namespace stile {

std::span<const MovementPreset> movementPresets() {
    static constexpr MovementPreset presets[] = {
        {"Tight", "Starts, stops and turns at once.", 50, 10, 0.9, 0.32, 0.35, 0.08},
        {"Floaty", "Glides to a stop and hangs in the air.", 10, 1, 0.6, 0.55, 0.6, 0.15},
        {"Heavy", "Slow to get going, quick to fall.", 9, 2, 0.25, 0.28, 0.7, 0.05},
    };
    return presets;
}

void applyPreset(Level& level, const MovementPreset& preset) {
    Properties& settings = level.properties;
    fields::acceleration.set(settings, preset.acceleration);
    fields::damping.set(settings, preset.damping);
    if (viewOf(level) != View::Side)
        return;
    if (const double height = fields::jumpHeight.get(settings, level); height > 0)
        fields::gravity.set(settings,
                            std::ceil(2 * height / (preset.secondsToApex * preset.secondsToApex)));
    fields::airControl.set(settings, preset.airControl);
    fields::jumpCut.set(settings, preset.jumpCut);
    fields::coyoteTime.set(settings, preset.coyoteTime);
}

} // namespace stile
