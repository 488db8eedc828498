#include "widgets/session/gamepad.h"

#include <SDL.h>

namespace stile {
namespace {

/// A stick at rest reads a little off centre.
constexpr double deadZone = 0.2;

Input inputOf(SDL_GameController* pad) {
    const auto axis = [pad](SDL_GameControllerAxis which) {
        return SDL_GameControllerGetAxis(pad, which) / 32767.0;
    };
    const auto button = [pad](SDL_GameControllerButton which) {
        return static_cast<double>(SDL_GameControllerGetButton(pad, which));
    };
    const Vec2 tilt{axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)};
    const Vec2 cross{
        button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - button(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
        button(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - button(SDL_CONTROLLER_BUTTON_DPAD_UP)};
    const Vec2 stick =
        normalised(tilt) * std::clamp((length(tilt) - deadZone) / (1 - deadZone), 0.0, 1.0);
    // In hundredths, a saved run stays short and readable.
    return {cross == Vec2{} ? rounded(stick * 100) / 100 : cross,
            button(SDL_CONTROLLER_BUTTON_A) != 0};
}

} // namespace

Input readGamepad() {
    [[maybe_unused]] static const int started = [] {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }();
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        SDL_GameController* pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        if (!pad && SDL_IsGameController(index))
            pad = SDL_GameControllerOpen(index);
        if (const Input input = pad ? inputOf(pad) : Input{}; input != Input{})
            return input;
    }
    return {};
}

} // namespace stile
