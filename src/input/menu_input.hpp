#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/math.hpp"
#include "input/bindings.hpp"

namespace neonhold {

/// What the player is using, which decides how prompts name things.
enum class Device : std::uint8_t { desk, gamepad, headset };

enum class MenuKey : std::uint8_t {
  up,
  down,
  left,
  right,
  accept,
  back,       // Closes a menu.
  pause,      // Opens or closes the pause menu.
  interrupt,  // The player cannot be playing: the window lost the focus, or the gamepad is gone.
  erase,
  previous_tab,
  next_tab,
  scroll_up,
  scroll_down,
  restart,
  director,
  timings,
  fullscreen,
  point,
  click,
  release,  // Of the pointer's button.
  text,     // These two come only while a page listens for text.
  submit,
  control,  // Only while a page listens for a binding.
};

struct MenuInput {
  MenuKey key = MenuKey::accept;
  Vec2 pointer;      // For `point` and `click`: 0 to 1 across and down the window or panel.
  std::string text;  // For `text`, in UTF-8.
  Control control;   // For `control`.
};

/// What the device calls the key that means `key`, for those that prompts show. Empty if it has none.
std::string menu_key_name(MenuKey key, Device device, GamepadId pad = 0);

/// What a page wants keys to mean.
enum class Listening : std::uint8_t { menu, text, binding };

/// Turns events into what menus understand, whatever the device.
class MenuReader {
 public:
  /// `window_size` is in the units of mouse events.
  std::optional<MenuInput> read(const SDL_Event& event, Vec2 window_size, Listening listening = Listening::menu);
  /// Call it once a frame. A direction that is held on a gamepad repeats, as a key does.
  std::optional<MenuInput> repeat(float seconds);
  /// What is held now does not repeat: forward, still held from the fight, must not scroll a menu.
  void forget();

 private:
  std::optional<MenuKey> read_key(const SDL_Event& event);
  std::optional<MenuKey> read_pad(const SDL_Event& event);
  std::optional<MenuKey> read_stick(int axis, int value);

  std::array<bool, 2> stick_pushed_{};  // A stick moves one step for each push.
  int repeating_ = 0;                   // The scancode that may.
  std::optional<MenuKey> held_;
  float repeats_in_ = 0;  // s
};

}  // namespace neonhold
