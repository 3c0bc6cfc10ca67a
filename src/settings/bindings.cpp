#include "settings/bindings.hpp"

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_keyboard.h>
#include <SDL3/SDL_mouse.h>

#include <algorithm>
#include <array>
#include <format>

namespace neonhold {
namespace {

constexpr std::array<std::string_view, 5> kMouseButtons{"Left", "Middle", "Right", "4", "5"};  // From SDL's 1.

Control key(int scancode) { return {ControlKind::key, scancode}; }
Control mouse(int button) { return {ControlKind::mouse_button, button}; }
Control pad(int button) { return {ControlKind::pad_button, button}; }
Control trigger(int axis) { return {ControlKind::pad_trigger, axis}; }

std::vector<ActionInfo> describe_actions() {
  std::vector<ActionInfo> actions{
      {Action::forward, "forward", "Forward"},
      {Action::left, "left", "Left"},
      {Action::back, "back", "Back"},
      {Action::right, "right", "Right"},
      {Action::jump, "jump", "Jump"},
      {Action::sprint, "sprint", "Sprint"},
      {Action::crouch, "crouch", "Crouch"},
      {Action::fire, "fire", "Fire"},
      {Action::alt, "secondary", "Secondary fire"},
      {.action = Action::emp, .key = "emp", .label = "EMP", .in_bastion = false},
      {.action = Action::swap, .key = "swap", .label = "Swap rigs", .in_swarm = false},
      {.action = Action::grab, .key = "grab", .label = "Grab, climb, use", .in_swarm = false},
      {.action = Action::next_weapon, .key = "next_weapon", .label = "Next weapon", .in_bastion = false},
      {.action = Action::previous_weapon, .key = "previous_weapon", .label = "Previous weapon", .in_bastion = false},
      {.action = Action::last_weapon, .key = "last_weapon", .label = "Last weapon", .in_bastion = false},
  };
  for (int slot = 1; slot <= kBoundSlots; ++slot) {
    actions.push_back({slot_action(slot), std::format("weapon_{}", slot), std::format("Weapon {}", slot), true, false});
  }
  return actions;
}

/// A few of SDL's keys have no name, or share one with an earlier key.
std::string key_spelling(int code) {
  const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
  return SDL_GetScancodeFromName(name) == code ? name : std::format("Key {}", code);
}

}  // namespace

const std::vector<ActionInfo>& all_actions() {
  static const std::vector<ActionInfo> actions = describe_actions();
  return actions;
}

const ActionInfo& info_of(Action action) { return all_actions()[static_cast<std::size_t>(action)]; }

bool is_reserved(Control control) {
  return std::ranges::contains(
      std::array{key(SDL_SCANCODE_ESCAPE), key(SDL_SCANCODE_PAUSE), key(SDL_SCANCODE_F1), key(SDL_SCANCODE_F3),
                 key(SDL_SCANCODE_F11), pad(SDL_GAMEPAD_BUTTON_START), pad(SDL_GAMEPAD_BUTTON_GUIDE)},
      control);
}

std::string spelling_of(Control control) {
  const int code = control.code;
  switch (control.kind) {
    case ControlKind::key: return key_spelling(code);
    case ControlKind::mouse_button: return "Mouse " + std::string(kMouseButtons.at(code - 1));
    case ControlKind::wheel: return code > 0 ? "Wheel Up" : "Wheel Down";
    case ControlKind::pad_button: return "Pad " + std::string(SDL_GetGamepadStringForButton(SDL_GamepadButton(code)));
    case ControlKind::pad_trigger: return "Pad " + std::string(SDL_GetGamepadStringForAxis(SDL_GamepadAxis(code)));
  }
  return {};
}

std::vector<Control> all_controls() {
  std::vector<Control> controls{{ControlKind::wheel, 1},
                                {ControlKind::wheel, -1},
                                trigger(SDL_GAMEPAD_AXIS_LEFT_TRIGGER),
                                trigger(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER)};
  for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_ENDCALL; ++code) controls.push_back(key(code));
  for (int code = 1; code <= std::ssize(kMouseButtons); ++code) controls.push_back(mouse(code));
  for (int code = 0; code < SDL_GAMEPAD_BUTTON_COUNT; ++code) controls.push_back(pad(code));
  std::erase_if(controls, is_reserved);
  return controls;
}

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
      {Action::swap, key(SDL_SCANCODE_Q)},
      {Action::swap, key(SDL_SCANCODE_TAB)},
      {Action::grab, key(SDL_SCANCODE_E)},
      {Action::last_weapon, key(SDL_SCANCODE_Q)},
      {Action::next_weapon, {ControlKind::wheel, -1}},
      {Action::previous_weapon, {ControlKind::wheel, 1}},

      {Action::jump, pad(SDL_GAMEPAD_BUTTON_SOUTH)},
      {Action::crouch, pad(SDL_GAMEPAD_BUTTON_EAST)},
      {Action::emp, pad(SDL_GAMEPAD_BUTTON_WEST)},
      {Action::grab, pad(SDL_GAMEPAD_BUTTON_WEST)},
      {Action::last_weapon, pad(SDL_GAMEPAD_BUTTON_NORTH)},
      {Action::swap, pad(SDL_GAMEPAD_BUTTON_NORTH)},
      {Action::sprint, pad(SDL_GAMEPAD_BUTTON_LEFT_STICK)},
      {Action::next_weapon, pad(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER)},
      {Action::previous_weapon, pad(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER)},
      {Action::fire, trigger(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER)},
      {Action::alt, trigger(SDL_GAMEPAD_AXIS_LEFT_TRIGGER)},
  };
  for (int slot = 1; slot <= kBoundSlots; ++slot) {
    bindings.push_back({slot_action(slot), key(SDL_SCANCODE_1 + slot - 1)});
  }
  std::ranges::stable_sort(bindings, {}, &Binding::action);
  return bindings;
}

std::vector<Control> controls_of(const Bindings& bindings, Action action, std::optional<bool> gamepad) {
  std::vector<Control> controls;
  for (const auto& [bound, control] : bindings) {
    if (bound == action && (!gamepad || control.on_gamepad() == *gamepad)) controls.push_back(control);
  }
  return controls;
}

void rebind(Bindings& bindings, Action action, const std::vector<Control>& controls) {
  std::erase_if(bindings, [&](const Binding& binding) { return binding.action == action; });
  for (const Control control : controls) {
    if (!std::ranges::contains(bindings, Binding{action, control})) bindings.push_back({action, control});
  }
  std::ranges::stable_sort(bindings, {}, &Binding::action);
}

std::vector<Action> conflicts_of(const Bindings& bindings, Binding binding) {
  const ActionInfo& own = info_of(binding.action);
  std::vector<Action> others;
  for (const auto& [action, control] : bindings) {
    const bool meet = (own.in_swarm && info_of(action).in_swarm) || (own.in_bastion && info_of(action).in_bastion);
    if (action != binding.action && control == binding.control && meet) others.push_back(action);
  }
  return others;
}

}  // namespace neonhold
