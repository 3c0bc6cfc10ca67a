#include "input/menu_input.hpp"

#include <SDL3/SDL_clipboard.h>
#include <SDL3/SDL_events.h>

#include <memory>
#include <utility>

namespace neonhold {
namespace {

constexpr float kFirstRepeat = 0.4F;  // s
constexpr float kRepeat = 0.09F;      // s
constexpr int kPush = SDL_JOYSTICK_AXIS_MAX * 2 / 3;

std::optional<MenuKey> arrow_of(SDL_Scancode scancode) {
  switch (scancode) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return MenuKey::up;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return MenuKey::down;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A: return MenuKey::left;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D: return MenuKey::right;
    case SDL_SCANCODE_PAGEUP: return MenuKey::scroll_up;
    case SDL_SCANCODE_PAGEDOWN: return MenuKey::scroll_down;
    default: return std::nullopt;
  }
}

std::optional<MenuKey> meaning_of(const SDL_KeyboardEvent& key) {
  switch (key.scancode) {
    case SDL_SCANCODE_RETURN: return (key.mod & SDL_KMOD_ALT) != 0 ? MenuKey::fullscreen : MenuKey::accept;
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE: return MenuKey::accept;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_PAUSE: return MenuKey::pause;
    case SDL_SCANCODE_BACKSPACE:
    case SDL_SCANCODE_DELETE: return MenuKey::erase;
    case SDL_SCANCODE_Q: return MenuKey::previous_tab;
    case SDL_SCANCODE_E: return MenuKey::next_tab;
    case SDL_SCANCODE_R: return MenuKey::restart;
    case SDL_SCANCODE_F1: return MenuKey::director;
    case SDL_SCANCODE_F3: return MenuKey::timings;
    case SDL_SCANCODE_F11: return MenuKey::fullscreen;
    default: return arrow_of(key.scancode);
  }
}

std::optional<MenuKey> meaning_of(const SDL_GamepadButtonEvent& button) {
  switch (button.button) {
    case SDL_GAMEPAD_BUTTON_DPAD_UP: return MenuKey::up;
    case SDL_GAMEPAD_BUTTON_DPAD_DOWN: return MenuKey::down;
    case SDL_GAMEPAD_BUTTON_DPAD_LEFT: return MenuKey::left;
    case SDL_GAMEPAD_BUTTON_DPAD_RIGHT: return MenuKey::right;
    case SDL_GAMEPAD_BUTTON_SOUTH: return MenuKey::accept;
    case SDL_GAMEPAD_BUTTON_EAST: return MenuKey::back;
    case SDL_GAMEPAD_BUTTON_WEST: return MenuKey::erase;
    case SDL_GAMEPAD_BUTTON_LEFT_SHOULDER: return MenuKey::previous_tab;
    case SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER: return MenuKey::next_tab;
    case SDL_GAMEPAD_BUTTON_START: return MenuKey::pause;
    default: return std::nullopt;
  }
}

std::optional<MenuInput> read_mouse(const SDL_Event& event, Vec2 window_size) {
  const bool left = event.button.button == SDL_BUTTON_LEFT;
  const Vec2 clicked = Vec2(event.button.x, event.button.y) / window_size;
  switch (event.type) {
    case SDL_EVENT_MOUSE_MOTION:
      if (event.motion.xrel == 0 && event.motion.yrel == 0) return std::nullopt;  // It was put there, and not moved.
      return MenuInput{MenuKey::point, Vec2(event.motion.x, event.motion.y) / window_size};
    case SDL_EVENT_MOUSE_BUTTON_UP: return left ? std::optional(MenuInput{MenuKey::release, clicked}) : std::nullopt;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
      if (event.button.button == SDL_BUTTON_RIGHT) return MenuInput{MenuKey::erase};
      return left ? std::optional(MenuInput{MenuKey::click, clicked}) : std::nullopt;
    case SDL_EVENT_MOUSE_WHEEL:
      if (event.wheel.integer_y == 0) return std::nullopt;
      return MenuInput{event.wheel.integer_y > 0 ? MenuKey::scroll_up : MenuKey::scroll_down};
    default: return std::nullopt;
  }
}

/// Letters arrive as text events, so no key but these means anything.
std::optional<MenuInput> read_typing(const SDL_KeyboardEvent& key) {
  if (key.key == SDLK_V && (key.mod & SDL_KMOD_CTRL) != 0) {
    const std::unique_ptr<char, decltype(&SDL_free)> pasted(SDL_GetClipboardText(), SDL_free);
    return MenuInput{.key = MenuKey::text, .text = pasted.get()};
  }
  const auto meaning = meaning_of(key);
  if (meaning == MenuKey::erase) return MenuInput{MenuKey::erase};
  if (meaning == MenuKey::pause && !key.repeat) return MenuInput{MenuKey::back};
  const bool enter = meaning == MenuKey::accept && key.scancode != SDL_SCANCODE_SPACE;
  return enter && !key.repeat ? std::optional(MenuInput{MenuKey::submit}) : std::nullopt;
}

std::optional<Control> pressed_in(const SDL_Event& event) {
  if (event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat) return Control{ControlKind::key, event.key.scancode};
  if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN) return Control{ControlKind::mouse_button, event.button.button};
  if (event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN) return Control{ControlKind::pad_button, event.gbutton.button};
  if (event.type == SDL_EVENT_MOUSE_WHEEL && event.wheel.integer_y != 0) {
    return Control{ControlKind::wheel, event.wheel.integer_y > 0 ? 1 : -1};
  }
  const bool trigger = event.type == SDL_EVENT_GAMEPAD_AXIS_MOTION && event.gaxis.axis > SDL_GAMEPAD_AXIS_RIGHTY;
  if (trigger && event.gaxis.value > kPush) return Control{ControlKind::pad_trigger, event.gaxis.axis};
  return std::nullopt;
}

}  // namespace

std::string menu_key_name(MenuKey key, Device device, GamepadId pad) {
  const auto either = [&](int scancode, std::optional<int> button) {
    if (device == Device::desk) return name_of({ControlKind::key, scancode});
    return device == Device::gamepad && button ? name_of({ControlKind::pad_button, *button}, pad) : "";
  };
  switch (key) {
    case MenuKey::accept: return either(SDL_SCANCODE_RETURN, SDL_GAMEPAD_BUTTON_SOUTH);
    case MenuKey::submit: return either(SDL_SCANCODE_RETURN, SDL_GAMEPAD_BUTTON_START);
    case MenuKey::back: return either(SDL_SCANCODE_ESCAPE, SDL_GAMEPAD_BUTTON_EAST);
    case MenuKey::pause: return either(SDL_SCANCODE_ESCAPE, SDL_GAMEPAD_BUTTON_START);
    case MenuKey::erase: return either(SDL_SCANCODE_BACKSPACE, SDL_GAMEPAD_BUTTON_WEST);
    case MenuKey::previous_tab: return either(SDL_SCANCODE_Q, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER);
    case MenuKey::next_tab: return either(SDL_SCANCODE_E, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
    case MenuKey::restart: return either(SDL_SCANCODE_R, std::nullopt);
    default: return {};
  }
}

std::optional<MenuInput> MenuReader::read(const SDL_Event& event, Vec2 window_size, Listening listening) {
  if (const auto control = listening == Listening::binding ? pressed_in(event) : std::nullopt) {
    if (std::ranges::contains(all_controls(), *control)) return MenuInput{.key = MenuKey::control, .control = *control};
  }
  if (listening == Listening::text) {
    if (event.type == SDL_EVENT_TEXT_INPUT) return MenuInput{.key = MenuKey::text, .text = event.text.text};
    if (event.type == SDL_EVENT_KEY_DOWN) return read_typing(event.key);
  }
  if (auto input = read_mouse(event, window_size)) return input;
  return read_key(event).transform([](MenuKey key) { return MenuInput{key}; });
}

std::optional<MenuInput> MenuReader::repeat(float seconds) {
  repeats_in_ -= seconds;
  if (!held_ || repeats_in_ > 0) return std::nullopt;
  repeats_in_ = kRepeat;
  return MenuInput{*held_};
}

std::optional<MenuKey> MenuReader::read_key(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
      if (event.key.repeat) return event.key.scancode == repeating_ ? arrow_of(event.key.scancode) : std::nullopt;
      repeating_ = event.key.scancode;
      return meaning_of(event.key);
    case SDL_EVENT_WINDOW_FOCUS_LOST:
    case SDL_EVENT_WINDOW_MINIMIZED: return MenuKey::interrupt;
    default: break;
  }
  const auto key = read_pad(event);
  if (key) {
    held_ = *key <= MenuKey::right ? key : std::nullopt;
    repeats_in_ = kFirstRepeat;
  }
  return key;
}

std::optional<MenuKey> MenuReader::read_pad(const SDL_Event& event) {
  if (event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN) return meaning_of(event.gbutton);
  if (event.type == SDL_EVENT_GAMEPAD_AXIS_MOTION) return read_stick(event.gaxis.axis, event.gaxis.value);
  if (event.type == SDL_EVENT_GAMEPAD_BUTTON_UP || event.type == SDL_EVENT_GAMEPAD_REMOVED) held_.reset();
  return std::nullopt;
}

std::optional<MenuKey> MenuReader::read_stick(int axis, int value) {
  constexpr int kRest = SDL_JOYSTICK_AXIS_MAX / 3;
  if (axis > SDL_GAMEPAD_AXIS_LEFTY) return std::nullopt;
  if (std::abs(value) < kRest && std::exchange(stick_pushed_[axis], false)) held_.reset();
  if (std::abs(value) < kPush || std::exchange(stick_pushed_[axis], true)) return std::nullopt;
  if (axis == SDL_GAMEPAD_AXIS_LEFTX) return value < 0 ? MenuKey::left : MenuKey::right;
  return value < 0 ? MenuKey::up : MenuKey::down;
}

void MenuReader::forget() {
  held_.reset();
  repeating_ = 0;
}

}  // namespace neonhold
