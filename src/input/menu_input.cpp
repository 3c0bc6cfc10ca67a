#include "input/menu_input.hpp"

#include <SDL3/SDL_events.h>

#include <utility>

namespace neonhold {
namespace {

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
    default: return std::nullopt;
  }
}

std::optional<MenuKey> meaning_of(const SDL_KeyboardEvent& key) {
  if (const auto arrow = arrow_of(key.scancode)) {
    const bool sideways = *arrow == MenuKey::left || *arrow == MenuKey::right;
    return key.repeat && !sideways ? std::nullopt : arrow;  // Forward, still held from the fight, must not scroll.
  }
  if (key.repeat) return std::nullopt;
  switch (key.scancode) {
    case SDL_SCANCODE_RETURN: return (key.mod & SDL_KMOD_ALT) != 0 ? MenuKey::fullscreen : MenuKey::accept;
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE: return MenuKey::accept;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_PAUSE: return MenuKey::pause;
    case SDL_SCANCODE_R: return MenuKey::restart;
    case SDL_SCANCODE_F3: return MenuKey::timings;
    case SDL_SCANCODE_F11: return MenuKey::fullscreen;
    default: return std::nullopt;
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
    case SDL_GAMEPAD_BUTTON_START: return MenuKey::pause;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<MenuInput> MenuReader::read(const SDL_Event& event, Vec2 window_size) {
  if (event.type == SDL_EVENT_MOUSE_MOTION) {
    return MenuInput{MenuKey::point, Vec2(event.motion.x, event.motion.y) / window_size};
  }
  if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN && event.button.button == SDL_BUTTON_LEFT) {
    return MenuInput{MenuKey::click, Vec2(event.button.x, event.button.y) / window_size};
  }
  return read_key(event).transform([](MenuKey key) { return MenuInput{key}; });
}

std::optional<MenuKey> MenuReader::read_key(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN: return meaning_of(event.key);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN: return meaning_of(event.gbutton);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: return read_stick(event.gaxis.axis, event.gaxis.value);
    case SDL_EVENT_WINDOW_FOCUS_LOST:
    case SDL_EVENT_WINDOW_MINIMIZED:
    case SDL_EVENT_GAMEPAD_REMOVED: return MenuKey::interrupt;
    default: return std::nullopt;
  }
}

std::optional<MenuKey> MenuReader::read_stick(int axis, int value) {
  constexpr int kPush = SDL_JOYSTICK_AXIS_MAX * 2 / 3;
  constexpr int kRest = SDL_JOYSTICK_AXIS_MAX / 3;
  if (axis > SDL_GAMEPAD_AXIS_LEFTY) return std::nullopt;
  if (std::abs(value) < kRest) stick_pushed_[axis] = false;
  if (std::abs(value) < kPush || std::exchange(stick_pushed_[axis], true)) return std::nullopt;
  if (axis == SDL_GAMEPAD_AXIS_LEFTX) return value < 0 ? MenuKey::left : MenuKey::right;
  return value < 0 ? MenuKey::up : MenuKey::down;
}

}  // namespace neonhold
