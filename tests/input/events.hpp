#pragma once

#include <SDL3/SDL_events.h>

namespace neonhold::testing {

inline SDL_Event key_event(SDL_Scancode scancode, bool down, bool repeat = false) {
  return {.key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, .scancode = scancode, .repeat = repeat}};
}

inline SDL_Event mouse_button_event(Uint8 button, bool down) {
  return {.button = {.type = down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP, .button = button}};
}

inline SDL_Event motion_event(float right, float down) {
  return {.motion = {.type = SDL_EVENT_MOUSE_MOTION, .xrel = right, .yrel = down}};
}

inline SDL_Event wheel_event(int notches) { return {.wheel = {.type = SDL_EVENT_MOUSE_WHEEL, .integer_y = notches}}; }

inline SDL_Event pad_button_event(SDL_GamepadButton button, bool down) {
  return {.gbutton = {.type = down ? SDL_EVENT_GAMEPAD_BUTTON_DOWN : SDL_EVENT_GAMEPAD_BUTTON_UP,
                      .button = static_cast<Uint8>(button)}};
}

inline SDL_Event axis_event(SDL_GamepadAxis axis, float value) {
  return {.gaxis = {.type = SDL_EVENT_GAMEPAD_AXIS_MOTION,
                    .axis = static_cast<Uint8>(axis),
                    .value = static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX)}};
}

}  // namespace neonhold::testing
