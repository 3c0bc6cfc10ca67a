#pragma once

#include <memory>
#include <optional>

#include "app/options.hpp"
#include "core/math.hpp"
#include "gpu/resources.hpp"
#include "settings/settings.hpp"

struct SDL_Window;
union SDL_Event;

namespace neonhold {

/// Starts SDL's event queue, on which SIGINT and SIGTERM arrive from then on as requests to quit.
class EventQueue {
 public:
  EventQueue();
  ~EventQueue();
  EventQueue(const EventQueue&) = delete;
  EventQueue& operator=(const EventQueue&) = delete;

  /// False when none is waiting. Gamepads are opened as they are plugged in.
  bool next(SDL_Event& event);
};

class Window {
 public:
  /// With no size it fills most of the screen. Throws UserError if there is no display.
  explicit Window(std::optional<PixelSize> size);

  /// For a device that presents to this window.
  [[nodiscard]] gpu::DeviceOptions device_options() const;
  /// In pixels. Empty while nothing of it can be seen.
  [[nodiscard]] std::optional<gpu::Size> visible_size() const;
  /// In the units of mouse events.
  [[nodiscard]] Vec2 size() const;

  void set_display(DisplayMode mode);
  /// Turns typing into text events, by way of any input method.
  void take_text(bool on);
  /// Hides the pointer and reports the mouse's raw movement.
  void capture_mouse(bool on);
  [[nodiscard]] bool mouse_captured() const;

 private:
  std::shared_ptr<SDL_Window> window_;
};

}  // namespace neonhold
