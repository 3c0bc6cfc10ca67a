#include "input/bindings.hpp"

#include <SDL3/SDL_events.h>

#include <array>
#include <cstdlib>

namespace neonhold {
namespace {

std::string key_name(SDL_Scancode scancode) {
  if (scancode == SDL_SCANCODE_LSHIFT) return "Shift";
  if (scancode == SDL_SCANCODE_LCTRL) return "Ctrl";
  if (scancode == SDL_SCANCODE_ESCAPE) return "Esc";
  if (scancode == SDL_SCANCODE_RETURN) return "Enter";
  const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode, SDL_KMOD_NONE, true));
  return name.empty() ? spelling_of({ControlKind::key, scancode}) : name;
}

std::string mouse_button_name(int button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return "Left click";
    case SDL_BUTTON_RIGHT: return "Right click";
    case SDL_BUTTON_MIDDLE: return "Middle click";
    default: return "Mouse " + std::to_string(button);
  }
}

bool is_playstation(SDL_GamepadType type) { return type >= SDL_GAMEPAD_TYPE_PS3 && type <= SDL_GAMEPAD_TYPE_PS5; }

std::string pad_button_name(SDL_GamepadButton button, SDL_GamepadType type) {
  constexpr std::array kLabels{"", "A", "B", "X", "Y", "Cross", "Circle", "Square", "Triangle"};  // As SDL's enum.
  if (const auto label = SDL_GetGamepadButtonLabelForType(type, button)) return kLabels.at(label);
  switch (button) {
    case SDL_GAMEPAD_BUTTON_LEFT_SHOULDER: return is_playstation(type) ? "L1" : "LB";
    case SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER: return is_playstation(type) ? "R1" : "RB";
    case SDL_GAMEPAD_BUTTON_LEFT_STICK: return "L3";
    case SDL_GAMEPAD_BUTTON_RIGHT_STICK: return "R3";
    case SDL_GAMEPAD_BUTTON_START: return is_playstation(type) ? "Options" : "Start";
    case SDL_GAMEPAD_BUTTON_BACK: return is_playstation(type) ? "Share" : "Back";
    case SDL_GAMEPAD_BUTTON_DPAD_UP: return "D-pad up";
    case SDL_GAMEPAD_BUTTON_DPAD_DOWN: return "D-pad down";
    case SDL_GAMEPAD_BUTTON_DPAD_LEFT: return "D-pad left";
    case SDL_GAMEPAD_BUTTON_DPAD_RIGHT: return "D-pad right";
    default: return SDL_GetGamepadStringForButton(button);
  }
}

std::string trigger_name(int axis, SDL_GamepadType type) {
  return std::string(axis == SDL_GAMEPAD_AXIS_LEFT_TRIGGER ? "L" : "R") + (is_playstation(type) ? "2" : "T");
}

}  // namespace

std::string name_of(Control control, GamepadId pad) {
  const SDL_GamepadType type = pad == 0 ? SDL_GAMEPAD_TYPE_STANDARD : SDL_GetGamepadTypeForID(pad);
  switch (control.kind) {
    case ControlKind::key: return key_name(static_cast<SDL_Scancode>(control.code));
    case ControlKind::mouse_button: return mouse_button_name(control.code);
    case ControlKind::wheel: return control.code > 0 ? "Wheel up" : "Wheel down";
    case ControlKind::pad_button: return pad_button_name(static_cast<SDL_GamepadButton>(control.code), type);
    case ControlKind::pad_trigger: return trigger_name(control.code, type);
  }
  return {};
}

std::string control_name(const Bindings& bindings, Action action, bool gamepad, GamepadId pad) {
  if (gamepad && action <= Action::right) return "Left stick";
  const std::vector<Control> controls = controls_of(bindings, action, gamepad);
  return controls.empty() ? "" : name_of(controls.front(), pad);
}

std::optional<GamepadId> device_of(const SDL_Event& event) {
  constexpr int kFirmPush = SDL_JOYSTICK_AXIS_MAX / 2;  // A stick at rest also sends small movements.
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_DOWN: return 0;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN: return event.gbutton.which;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
      return std::abs(event.gaxis.value) > kFirmPush ? std::optional(event.gaxis.which) : std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace neonhold
