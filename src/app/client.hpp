#pragma once

#include <chrono>

#include "app/desk_pilot.hpp"
#include "app/shell.hpp"
#include "app/swapchain.hpp"
#include "app/window.hpp"
#include "ui/timings.hpp"

namespace neonhold {

/// The window's loop round a Shell: wait for an image, read the input, run the ticks that are due, draw one View.
class Client {
 public:
  Client(const Content& content, const RunOptions& options, std::optional<PixelSize> size);

  [[nodiscard]] Shell& shell() { return shell_; }
  void frame(EventQueue& events);
  /// What NEONHOLD_LOG prints after each frame.
  [[nodiscard]] std::string state();

 private:
  using Clock = std::chrono::steady_clock;

  void keep_to_cap();
  void handle(const SDL_Event& event);
  void follow_desktop(const SDL_Event& event);
  void handle_gamepad(const SDL_Event& event);
  void follow_shell();
  void draw(const Swapchain::Frame& frame);

  Window window_;
  gpu::Device device_;
  Swapchain swapchain_;
  Profile profile_;
  DeskPilot pilot_;
  Shell shell_;
  MenuReader menu_reader_;
  Timings timings_;
  DisplayMode display_ = DisplayMode::window;
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point next_frame_;  // Under a frame cap.
  std::int64_t frames_drawn_ = 0;
  gpu::Size size_drawn_;
  bool logging_ = false;
};

}  // namespace neonhold
