#include "input/bindings.hpp"

#include <SDL3/SDL.h>

#include <cstdlib>

namespace neonhold {
namespace {

Control key(int scancode) { return {ControlKind::key, scancode}; }
Control mouse(int button) { return {ControlKind::mouse_button, button}; }
Control pad(int button) { return {ControlKind::pad_button, button}; }

std::string key_name(SDL_Scancode scancode) {
  if (scancode == SDL_SCANCODE_LSHIFT) return "Shift";
  if (scancode == SDL_SCANCODE_LCTRL) return "Ctrl";
  return SDL_GetKeyName(SDL_GetKeyFromScancode(scancode, SDL_KMOD_NONE, true));
}

std::string mouse_button_name(int button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return "Left click";
    case SDL_BUTTON_RIGHT: return "Right click";
    default: return "Mouse " + std::to_string(button);
  }
}

std::string pad_button_name(SDL_GamepadButton button) {
  switch (button) {
    case SDL_GAMEPAD_BUTTON_LEFT_SHOULDER: return "LB";
    case SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER: return "RB";
    case SDL_GAMEPAD_BUTTON_LEFT_STICK: return "L3";
    default: return {static_cast<char>(SDL_toupper(*SDL_GetGamepadStringForButton(button)))};  // A, B, X or Y.
  }
}

std::string name_of(Control control) {
  switch (control.kind) {
    case ControlKind::key: return key_name(static_cast<SDL_Scancode>(control.code));
    case ControlKind::mouse_button: return mouse_button_name(control.code);
    case ControlKind::wheel: return "Wheel";
    case ControlKind::pad_button: return pad_button_name(static_cast<SDL_GamepadButton>(control.code));
    case ControlKind::pad_trigger: return control.code == SDL_GAMEPAD_AXIS_LEFT_TRIGGER ? "LT" : "RT";
  }
  return {};
}

}  // namespace

Bindings default_bindings() {
  Bindings bindings{
      {Action::forward, key(SDL_SCANCODE_W)},
      {Action::left, key(SDL_SCANCODE_A)},
      {Action::back, key(SDL_SCANCODE_S)},
      {Action::right, key(SDL_SCANCODE_D)},
      {Action::forward, key(SDL_SCANCODE_UP)},
      {Action::left, key(SDL_SCANCODE_LEFT)},
      {Action::back, key(SDL_SCANCODE_DOWN)},
      {Action::right, key(SDL_SCANCODE_RIGHT)},
      {Action::jump, key(SDL_SCANCODE_SPACE)},
      {Action::sprint, key(SDL_SCANCODE_LSHIFT)},
      {Action::crouch, key(SDL_SCANCODE_LCTRL)},
      {Action::crouch, key(SDL_SCANCODE_C)},
      {Action::fire, mouse(SDL_BUTTON_LEFT)},
      {Action::alt, mouse(SDL_BUTTON_RIGHT)},
      {Action::emp, key(SDL_SCANCODE_E)},
      {Action::emp, mouse(SDL_BUTTON_MIDDLE)},
      {Action::last_weapon, key(SDL_SCANCODE_Q)},
      {Action::next_weapon, {ControlKind::wheel, -1}},
      {Action::previous_weapon, {ControlKind::wheel, 1}},

      {Action::jump, pad(SDL_GAMEPAD_BUTTON_SOUTH)},
      {Action::crouch, pad(SDL_GAMEPAD_BUTTON_EAST)},
      {Action::emp, pad(SDL_GAMEPAD_BUTTON_WEST)},
      {Action::last_weapon, pad(SDL_GAMEPAD_BUTTON_NORTH)},
      {Action::sprint, pad(SDL_GAMEPAD_BUTTON_LEFT_STICK)},
      {Action::next_weapon, pad(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER)},
      {Action::previous_weapon, pad(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER)},
      {Action::fire, {ControlKind::pad_trigger, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER}},
      {Action::alt, {ControlKind::pad_trigger, SDL_GAMEPAD_AXIS_LEFT_TRIGGER}},
  };
  for (int slot = 1; slot <= kBoundSlots; ++slot)
    bindings.push_back({slot_action(slot), key(SDL_SCANCODE_1 + slot - 1)});
  return bindings;
}

std::string control_name(const Bindings& bindings, Action action, bool gamepad) {
  for (const Binding& binding : bindings) {
    if (binding.action == action && binding.control.on_gamepad() == gamepad) return name_of(binding.control);
  }
  return {};
}

std::optional<bool> is_from_gamepad(const SDL_Event& event) {
  constexpr int kFirmPush = SDL_JOYSTICK_AXIS_MAX / 2;  // A stick at rest also sends small movements.
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_DOWN: return false;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN: return true;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
      return std::abs(event.gaxis.value) > kFirmPush ? std::optional(true) : std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace neonhold
