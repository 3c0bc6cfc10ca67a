#pragma once

#include <chrono>

#include "app/session.hpp"
#include "app/swapchain.hpp"
#include "app/window.hpp"
#include "audio/audio.hpp"
#include "input/controls.hpp"
#include "input/menu_input.hpp"
#include "input/tick_clock.hpp"
#include "screens/screens.hpp"
#include "ui/timings.hpp"

namespace neonhold {

/// The frame loop: wait for an image, read the input, run the ticks that are due, draw one View.
class Client {
 public:
  Client(const Content& content, const RunOptions& options, std::optional<PixelSize> size,
         std::optional<Quality> quality);

  /// Starts `mode`, or else the title screen, and returns when the player quits.
  void run(EventQueue& events, std::optional<ModeId> mode);

 private:
  using Clock = std::chrono::steady_clock;

  void start_run(ModeId mode);
  void start_backdrop();
  void frame(EventQueue& events);
  void handle(const SDL_Event& event);
  void follow_screen();
  void apply_settings();
  /// Returns how many ticks it ran.
  int simulate(double seconds);
  void take_view();
  void draw(const Swapchain::Frame& frame);
  [[nodiscard]] Viewpoint viewpoint() const;
  void log_state() const;

  const Content& content_;
  Window window_;
  gpu::Device device_;
  Swapchain swapchain_;
  Session session_;
  Audio audio_;
  Settings settings_;
  Settings applied_;
  Screens screens_;
  Screen followed_ = Screen::title;
  Controls controls_;
  MenuReader menu_reader_;
  TickClock tick_clock_;
  Timings timings_;
  Clock::time_point last_frame_;
  std::int64_t frames_drawn_ = 0;
  gpu::Size size_drawn_;
  bool on_gamepad_ = false;
  bool logging_ = false;
  bool done_ = false;
};

}  // namespace neonhold
