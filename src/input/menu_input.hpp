#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/math.hpp"

union SDL_Event;

namespace neonhold {

enum class MenuKey : std::uint8_t {
  up,
  down,
  left,
  right,
  accept,
  back,       // Closes a menu.
  pause,      // Opens or closes the pause menu.
  interrupt,  // The player cannot be playing: the window lost the focus, or the gamepad is gone.
  restart,
  timings,
  fullscreen,
  point,
  click,
};

struct MenuInput {
  MenuKey key = MenuKey::accept;
  Vec2 pointer;  // For `point` and `click`: 0 to 1 across and down the window.
};

/// Turns events into what menus understand, whatever the device.
class MenuReader {
 public:
  /// `window_size` is in the units of mouse events.
  std::optional<MenuInput> read(const SDL_Event& event, Vec2 window_size);

 private:
  std::optional<MenuKey> read_key(const SDL_Event& event);
  std::optional<MenuKey> read_stick(int axis, int value);

  std::array<bool, 2> stick_pushed_{};  // A stick moves one step for each push.
};

}  // namespace neonhold
